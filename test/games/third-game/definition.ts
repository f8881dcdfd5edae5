// Treasure: dig on a small grid until you find it. It is the least that a game needs.
import * as v from 'valibot';
import {gridOf, samePoint} from '../../../source/engine/grid.js';
import {createRandom, pick} from '../../../source/engine/random.js';
import {POINT, SOLO} from '../../../source/engine/schema.js';
import {summarize} from '../../../source/engine/scoring.js';

const gridFor = ({small}) => gridOf(small ? 2 : 5);

function referee(options, treasure) {
	const holes = [];
	const isFound = () => holes.some(hole => samePoint(hole, treasure));
	return {
		toMove: () => (isFound() ? [] : [0]),
		play: (_seat, cell) => holes.push(cell),
		view: (_seat, isRevealed) => ({
			size: gridFor(options).size,
			holes: [...holes],
			isFound: isFound(),
			treasure: isRevealed ? treasure : undefined,
		}),
		turns: () => holes.length,
	};
}

export const TREASURE = {
	name: 'treasure',
	title: 'Treasure',
	goal: 'Dig until you find it',
	handout: {menuKey: 'T'},
	options: [{name: 'small', help: 'Dig on four cells'}],
	menu: {modes: [{label: 'Treasure', detail: 'Dig until you find it', choices: {}}]},
	rules: {
		deal: ({small = false}, seed) => ({options: {small}, layout: pick(gridFor({small}).cells, createRandom(seed))}),
		listChoices: ({options}) => options,
		referee,
		grid: gridFor,
	},
	wording: {
		formatTitle: () => 'Treasure',
		describeProgress: ({holes, isFound}) => `${isFound ? 'found' : 'not found'} in ${holes.length} holes`,
	},
	stored: {
		current: v.object({
			players: SOLO,
			options: v.strictObject({small: v.boolean()}),
			layout: v.object(POINT),
			moves: v.array(v.object(POINT)),
		}),
	},
	scoring: {
		layoutKey: ({x, y}) => `${x} ${y}`,
		scoreOf: ({holes}) => ({category: 'all', isWon: true, holes: holes.length}),
		statisticsOf: ({ranked, unranked}) => ({games: ranked.length, unranked, holes: ranked.map(score => score.holes)}),
		tableOf: statistics => ({
			title: 'Treasure',
			summary: summarize(statistics, [`holes ${statistics.holes}`]),
			chart: {title: 'Holes', bars: []},
		}),
	},
};

import {expect, test} from 'vitest';
import {Match} from '../../../source/engine/match.js';
import {newRecord} from '../../../source/engine/record.js';
import {playersOf} from '../../../source/engine/seating.js';
import {createPlayer} from '../../../source/games/battleboats/players.js';
import {randomLayout} from '../../../source/games/battleboats/rules/random-layout.js';
import {createRandom, DEFAULT_FLEET, suggestShot} from '../../../source/index.js';
import {PANEL, playMatch, startLevel} from '../../bench/sparring.js';
import {gameOf, shot} from '../../support/deal.js';
import {boat} from '../../support/screens.js';

const against = (name, games) =>
	playMatch([startLevel('expert'), PANEL.find(bot => bot.name === name).start()], games, 'test');

const recordFor = (seed, choices = {}) => newRecord(gameOf('battleboats'), {versus: 'expert', ...choices}, seed);

/** Plays a person's fleets against expert in turn, each game knowing those before it. Gives the last. */
async function playPerson(fleets, choicesAt = () => ({})) {
	const finished = [];
	const endings = [];
	for (const [index, boats] of fleets.entries()) {
		const match = new Match(recordFor(`game ${index}`, choicesAt(index)));
		const [, expert] = playersOf(match.record, finished);
		const person = {move: view => (view.isPlacing ? {kind: 'place', boats} : shot(suggestShot(view.enemy)))};
		await match.run([person, {move: expert.move}]);
		finished.unshift({players: match.record.players, revealedTo: seat => match.view(seat, true)});
		endings.push({view: match.view(1, true), remark: expert.leave(match.view(1, true))});
	}
	return endings.at(-1);
}

const FIXED = randomLayout(DEFAULT_FLEET, createRandom('fixed'));

test('expert learns a fixed fleet', () => {
	for (const {enemy} of against('One fixed fleet', 8).slice(4)) expect(enemy.turns).toBeLessThanOrEqual(20);
});

test('expert varies its own fleet, even against a player who always searches alike', () => {
	const scanner = ({layout: {boats}}) => ({
		move: ({isPlacing, enemy: {turns}}) =>
			isPlacing ? {kind: 'place', boats} : shot({x: turns % 10, y: Math.floor(turns / 10)}),
	});
	const views = playMatch([startLevel('expert'), scanner], 40, 'test').slice(10);
	expect(views.every(({outcome}) => outcome === 'won')).toBe(true);
	for (const index of DEFAULT_FLEET.keys())
		expect(new Set(views.map(({home}) => JSON.stringify(home.boats[index]))).size).toBeGreaterThan(10);
});

test.each([
	{size: 8},
	{size: 15, fleet: [6, 5, 4, 3, 2], apart: true, salvo: true},
	{fleet: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1], apart: true, again: true},
	{size: 8, fleet: [2, 2, 2, 2, 2, 2, 2, 2, 2, 2], salvo: true},
	{fleet: [1]},
])('expert plays legally, and wastes no shot, under %j', rules => {
	for (const {enemy} of playMatch([startLevel('expert'), startLevel('expert')], 5, 'test', rules))
		expect(enemy.fired).toBe(enemy.shots.length);
});

test('expert keeps boats that flags placed', () => {
	const record = recordFor('test', {boat: ['0,0,3,h', '5,5,2,v']});
	expect(createPlayer('expert', record, []).move({isPlacing: true}).boats).toEqual(record.layout.boats);
});

test('expert learns from finished games, but only those on the same size of board', async () => {
	const fleets = new Array(5).fill(FIXED);
	const learned = await playPerson(fleets);
	expect(learned.view.enemy.turns).toBeLessThanOrEqual(20);
	expect(learned.remark).toBe('Expert noticed that your boats go back to the same places.');
	const resized = await playPerson(fleets, index => (index < 4 ? {size: '11'} : {}));
	expect(resized.remark).toBe('Expert has seen too few of your fleets to know your habits.');
});

test('expert stops reading a long history', () => {
	let read = 0;
	function* endless() {
		for (; ; read++) yield {players: ['keyboard']};
	}
	createPlayer('expert', recordFor('test'), endless());
	expect(read).toBeLessThanOrEqual(200);
});

test('expert remarks on a habit, and invents none', async () => {
	const onEdges = [0, 1, 2, 3].map(at => [
		boat(at, 0, 5, 'h'),
		boat(at, 9, 4, 'h'),
		boat(0, 2 + at, 3, 'v'),
		boat(9, at, 3, 'v'),
		boat(9, 8 - (at % 2), 2, 'v'),
	]);
	expect((await playPerson(onEdges)).remark).toBe('Expert noticed that your boats keep to the edges.');
	const random = [...'abcdef'].map(seed => randomLayout(DEFAULT_FLEET, createRandom(seed)));
	expect((await playPerson(random)).remark).toBe('Expert has found no habit in where you hide.');
});

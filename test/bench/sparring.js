// Opponents for expert, and a match between any two contestants. They share none of expert's learning.
import {importInternals} from '../support/internals.js';

const {cellsOf, clash, createRandom, DEFAULT_FLEET, pick, placementsOf, randomLayout, referee, startLevel} =
	await importInternals(
		'engine/random',
		'games/battleboats/players',
		...['fleet', 'placement', 'random-layout', 'referee'].map(file => `games/battleboats/rules/${file}`),
	);

export {startLevel};

/** Plays a match, with turns at starting. Gives the first contestant's last view of each game. One alone only shoots. */
export function playMatch(contestants, games, seed, rules = {}) {
	return Array.from({length: games}, (_, game) => {
		const seats = contestants.length === 2 && {seats: 2, ...(game % 2 === 1 && {first: 1})};
		const options = {fleet: DEFAULT_FLEET, ...rules, ...seats};
		const deals = contestants.map((_, seat) => {
			const own = `${seed} ${game} ${seat}`;
			return {options, seed: own, aids: [], layout: {boats: randomLayout(options.fleet, createRandom(own), options)}};
		});
		const players = contestants.map((start, seat) => start(deals[seat]));
		const judge = referee(options, deals[0].layout);
		for (let [seat] = judge.toMove(); seat !== undefined; [seat] = judge.toMove())
			judge.play(seat, players[seat].move(judge.view(seat, false)));
		for (const [seat, player] of players.entries()) player.leave?.(judge.view(seat, true));
		return judge.view(0, true);
	});
}

const indexOf = ({x, y}) => 10 * y + x;
const indexesOf = boat => cellsOf(boat).map(indexOf);
const sumOver = (cells, values) => cells.reduce((sum, cell) => sum + values[cell], 0);
const touches = (boat, boats) => boats.some(other => other !== boat && clash(boat, other, {apart: true}));
const isOnEdge = ({x, y, vertical}) => [0, 9].includes(vertical ? x : y);

/** Places each boat in turn, anywhere that `allows` it. */
const placing = allows => random =>
	DEFAULT_FLEET.reduce((boats, length) => {
		const free = placementsOf(length).filter(boat => !boats.some(other => clash(boat, other, {})));
		const liked = free.filter(boat => allows(boat, boats));
		return boats.concat(pick(liked.length > 0 ? liked : free, random));
	}, []);

const anywhere = random => randomLayout(DEFAULT_FLEET, random);
const apart = placing((boat, boats) => !touches(boat, boats));
const touching = placing(touches);
const edges = placing(isOnEdge);
const centre = placing(boat => cellsOf(boat).every(({x, y}) => Math.min(x, y) > 1 && Math.max(x, y) < 8));
const oneOf = count => random => anywhere(createRandom(`fleet ${Math.floor(random() * count)}`));

/** Takes the fleet, of 100 drawn, whose cells have been shot least. */
function leastShot(draw) {
	return (random, {shotAt}) =>
		Array.from({length: 100}, () => draw(random))
			.map(boats => ({boats, heat: sumOver(boats.flatMap(indexesOf), shotAt)}))
			.reduce((best, next) => (next.heat < best.heat ? next : best)).boats;
}

const PLACES = [0, 1, 2, 3, 4, 5].map(length =>
	length ? placementsOf(length).map(boat => [boat, indexesOf(boat)]) : [],
);

/** Counts placements, weighted by where the opponent's boats have lain and by how often they have touched. */
function learnedShot({shots, sunk, fleet}, {hidAt, games, touched}, random) {
	const marks = new Array(100).fill('unshot');
	for (const shot of shots) marks[indexOf(shot)] = shot.result;
	for (const cell of sunk.flatMap(indexesOf)) marks[cell] = 'miss';
	const afloat = [...fleet];
	for (const {length} of sunk) afloat.splice(afloat.indexOf(length), 1);
	const scores = new Array(100).fill(0);
	for (const [boat, cells] of afloat.flatMap(length => PLACES[length])) {
		if (cells.some(cell => marks[cell] === 'miss')) continue;
		const habit = (1 + sumOver(cells, hidAt) / cells.length) ** 2 / (1 + 0.17 * games) ** 2;
		const contact = touches(boat, sunk) ? (touched + 1) / (1.8 * games + 1) : 1;
		const weight = habit * contact * 100 ** cells.filter(cell => marks[cell] === 'hit').length;
		for (const cell of cells) scores[cell] += weight;
	}
	const noisy = scores.map((score, cell) => (marks[cell] === 'unshot' ? score * (1 + 0.05 * random()) : -1));
	const best = noisy.indexOf(Math.max(...noisy));
	return {kind: 'shot', x: best % 10, y: Math.floor(best / 10)};
}

/** A contestant that hides by `place`, and shoots as a level does or by what it has learned. */
function bot(place, {aim = 'hard', decay = 1} = {}) {
	return () => {
		const memory = {played: 0, games: 0, touched: 0, shotAt: new Array(100).fill(0), hidAt: new Array(100).fill(0)};
		return game => {
			const random = createRandom(`${game.seed} sparring`);
			const level = aim === 'learned' ? undefined : startLevel(aim)(game);
			return {
				move(view) {
					if (view.isPlacing) return {kind: 'place', boats: place(random, memory)};
					return level ? level.move(view) : learnedShot(view.enemy, memory, random);
				},
				leave({enemy: {boats}, home}) {
					memory.played++;
					memory.games = decay * memory.games + 1;
					memory.touched = decay * memory.touched + boats.filter(boat => touches(boat, boats)).length;
					for (const name of ['shotAt', 'hidAt']) memory[name] = memory[name].map(count => decay * count);
					for (const shot of home.shots) memory.shotAt[indexOf(shot)]++;
					for (const cell of boats.flatMap(indexesOf)) memory.hidAt[cell]++;
				},
			};
		};
	};
}

const HABITS = [edges, oneOf(1), centre, apart, touching];
const changing = (random, {played}) => HABITS[Math.floor(played / 50) % HABITS.length](random);

/** Each opponent, and the share of games that expert should win against it. `start` makes a fresh contestant. */
export const PANEL = [
	{name: 'One fixed fleet', target: 0.7, start: bot(oneOf(1))},
	{name: 'Ten fixed fleets', target: 0.7, start: bot(oneOf(10))},
	{name: 'Boats along the edges', target: 0.7, start: bot(edges)},
	{name: 'Boats never touching', target: 0.7, start: bot(apart)},
	{name: 'Boats always touching', target: 0.7, start: bot(touching)},
	{name: 'A new habit every 50 games', target: 0.6, start: bot(changing)},
	{name: 'Hides where it was shot least', target: 0.6, start: bot(leastShot(anywhere), {decay: 0.95})},
	{name: 'Learns where you hide', target: 0.6, start: bot(anywhere, {aim: 'learned', decay: 0.95})},
	{name: 'Learns both, and keeps its boats apart', target: 0.6, start: bot(leastShot(apart), {aim: 'learned'})},
	{name: 'Hard', target: 0.6, start: () => startLevel('hard')},
];

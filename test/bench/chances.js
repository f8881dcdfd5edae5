// Compares `hitChances` with an enumerator that shares no code with it, on positions from several sizes, fleets and
// ways of playing. Positions too open to enumerate are checked by symmetry.

import {battleboats, createRandom, DEFAULT_FLEET, hitChances, suggestShot} from '../../dist/index.js';
import {enumerateChances, largestGap} from '../support/enumerate.js';
import {medianWithin, report} from './report.js';

const FLEETS = [DEFAULT_FLEET, [4, 3, 3, 2, 2, 2, 1, 1, 1, 1], Array(10).fill(2), [3, 3, 2, 2, 1, 1, 1, 1]];

/** On 8×8 apart, the ten-boat fleets are too crowded, and these stand in. */
const SMALL_FLEETS = [DEFAULT_FLEET, [2, 2, 1, 1, 1, 1, 1, 1, 1], Array(7).fill(2), [3, 3, 2, 2, 1, 1, 1, 1]];

const WATERS = [8, 10, 15].flatMap(size => [false, true].map(apart => ({size, apart})));

/** The most tries at placing a boat that one enumeration may take. */
const LIMIT = 1e7;

const nameOf = ({size, apart}) => `${size}×${size} ${apart ? 'apart' : 'touching'}`;

function shuffledCells(size, random) {
	const cells = Array.from({length: size * size}, (_, cell) => ({x: cell % size, y: Math.floor(cell / size)}));
	return cells
		.map(cell => ({cell, rank: random()}))
		.sort((a, b) => a.rank - b.rank)
		.map(({cell}) => cell);
}

/** Every view of a game but the last. A `sparing` player shoots at random, but not at a boat's first cell. */
function viewsOf(options, seed, player) {
	const random = createRandom(seed);
	const layout = battleboats.deal(options, random);
	const match = battleboats.start(options, layout);
	const isSpared = ({x, y}) => player === 'sparing' && layout.boats.some(boat => boat.x === x && boat.y === y);
	const cells = shuffledCells(options.size, random).filter(cell => !isSpared(cell));
	const views = [];
	while (!match.isOver() && views.length < cells.length) {
		views.push(match.view());
		match.play(player === 'solver' ? suggestShot(match.view()) : cells[views.length - 1]);
	}
	return views;
}

/** The gap in the earliest view, counting back from the end in threes, that can be enumerated. It has the most layouts. */
function gapInGame(views) {
	let earliest;
	for (let turn = views.length - 1; turn >= 0; turn -= 3) {
		const truth = enumerateChances(views[turn], LIMIT);
		if (!truth) break;
		earliest = {truth, view: views[turn]};
	}
	return largestGap(hitChances(earliest.view), earliest.truth);
}

function benchEnumerated(waters) {
	const fleets = waters.size === 8 && waters.apart ? SMALL_FLEETS : FLEETS;
	const gaps = fleets.flatMap(fleet =>
		['solver', 'random', 'sparing'].map(player =>
			gapInGame(viewsOf({...waters, fleet}, `chances ${nameOf(waters)} ${fleet} ${player}`, player)),
		),
	);
	const worst = Math.max(...gaps);
	report(
		`\`hitChances\` against enumeration, ${nameOf(waters)}`,
		`worst cell ${worst.toFixed(4)}`,
		'at most 0.01',
		worst <= 0.01,
	);
	return gaps;
}

/** Where ten 1-cell boats may touch, every unshot cell is like every other, however the misses lie. */
function gapForOnes(size, misses) {
	const shots = shuffledCells(size, createRandom(`ones ${misses}`))
		.slice(0, misses)
		.map(cell => ({...cell, result: 'miss'}));
	const chances = hitChances({size, fleet: Array(10).fill(1), shots, sunk: []});
	const truth = chances.map(row => row.map(() => 10 / (size * size - misses)));
	for (const {x, y} of shots) truth[y][x] = 0;
	return largestGap(chances, truth);
}

/** One hit spoils the symmetry that `hitChances` would use. The mirrored view must still get the mirrored map. */
function gapInMirror(waters) {
	const fleet = FLEETS[waters.size === 8 && waters.apart ? 3 : 1];
	const chancesAfter = x => hitChances({...waters, fleet, shots: [{x, y: 2, result: 'hit'}], sunk: []});
	return largestGap(
		chancesAfter(1),
		chancesAfter(waters.size - 2).map(row => row.toReversed()),
	);
}

export function benchChances() {
	const sampled = WATERS.flatMap(benchEnumerated).filter(gap => gap > 1e-9);
	report(`Worst cell of each of the ${sampled.length} positions that needed sampling`, medianWithin(sampled, 4));

	const ones = Math.max(...[8, 10, 15].flatMap(size => [0, 5, 30].map(misses => gapForOnes(size, misses))));
	report('`hitChances` for ten 1-cell boats', `worst cell ${ones.toFixed(4)}`, 'at most 0.01', ones <= 0.01);
	const mirrored = Math.max(...WATERS.map(gapInMirror));
	report(
		'`hitChances` against its mirror image',
		`worst cell ${mirrored.toFixed(4)}`,
		'at most 0.01',
		mirrored <= 0.01,
	);

	const empty = hitChances({fleet: DEFAULT_FLEET, shots: [], sunk: []});
	report(
		'`hitChances`, empty board',
		`corner ${empty[0][0].toFixed(4)}, centre ${empty[4][4].toFixed(4)}`,
		'within 0.01 of 0.0800 and 0.2136',
		Math.abs(empty[0][0] - 0.08) <= 0.01 && Math.abs(empty[4][4] - 0.2136) <= 0.01,
	);
}

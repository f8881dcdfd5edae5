// Checks each level's puzzles with test/support/exhaustive.js, which shares no code with the generator, and times deals
// and keys. Deals are timed in one process; a new process deals more slowly, until V8 has optimised the solver.

import {setTimeout as sleep} from 'node:timers/promises';
import {allSolutions} from '../support/exhaustive.js';
import {PROGRAM, scratch} from '../support/program.js';
import {followHints, internals, rowsOf} from '../support/puzzle.js';
import {LOOKS, startIn} from './looks.js';
import {median, report, reportRatio} from './report.js';
import {lap, measureIdle, measureStockKey, timeStart} from './speed.js';
import {Subject} from './subject.js';

const {LEVELS, deduce, generate, referee} = internals;
const [PUZZLES, ROUNDS] = [1000, 11];
const SEEDS = Array.from({length: PUZZLES}, (_, index) => `bench-${index}`);

const percentile99 = values => values.toSorted((a, b) => a - b)[Math.ceil(0.99 * values.length) - 1];

function checkLevel(level) {
	const easier = LEVELS[LEVELS.indexOf(level) - 1];
	const counts = {
		'exactly one solution': 0,
		'solved by hints alone': 0,
		...(easier && {[`too hard for ${easier}'s steps`]: 0}),
	};
	const clues = [];
	for (const seed of SEEDS) {
		const view = followHints(referee({level}, generate(level, seed)));
		const solutions = allSolutions(view.board.puzzle);
		counts['exactly one solution'] += Number(solutions.length === 1);
		counts['solved by hints alone'] += Number(view.isSolved && rowsOf(view).join() === solutions[0]?.join());
		if (easier) counts[`too hard for ${easier}'s steps`] += Number(deduce(view.board, easier).includes('clear'));
		clues.push(view.board.puzzle.clues.length);
	}
	for (const [figure, count] of Object.entries(counts))
		report(`${level}: ${figure}`, `${count} of ${PUZZLES}`, 'all', count === PUZZLES);
	report(`${level}: given cells`, `${Math.min(...clues)} to ${Math.max(...clues)}, median ${median(clues)}`);
}

const startPuzzle = ({look, size}, {env, seed = 'bench', nodeFlags = []} = {}) =>
	new Subject([...nodeFlags, PROGRAM, 'puzzle', '--level', 'hard', '--seed', seed, '--look', look], env, size);

/** Deals and starts take turns, so that both meet the same load on the machine. */
async function measureDeals() {
	const env = {XDG_CACHE_HOME: scratch()};
	const [deals, starts, puzzleStarts] = [[], [], []];
	for (const start of [startIn, startPuzzle]) await timeStart(start(LOOKS.text, {env}));
	for (const [index, seed] of SEEDS.entries()) {
		const startedAt = performance.now();
		generate('hard', seed);
		deals.push(performance.now() - startedAt);
		if (index % 10 !== 0) continue;
		starts.push(await timeStart(startIn(LOOKS.text, {env})));
		puzzleStarts.push(await timeStart(startPuzzle(LOOKS.text, {env, seed})));
	}
	const spread = times => `median ${median(times).toFixed(0)} ms, 99th percentile ${percentile99(times).toFixed(0)} ms`;
	const share = deals.filter(ms => ms <= median(starts)).length / PUZZLES;
	report("The program's start, on Battleboats", spread(starts));
	report('Dealing a hard puzzle', spread(deals));
	report('Hard puzzles dealt within the median start', `${(100 * share).toFixed(1)}%`, 'at least 99%', share >= 0.99);
	report('A start on a hard puzzle, with its deal in a new process', spread(puzzleStarts));
}

async function measureKeys(look) {
	const rounds = {move: [], key: [], mark: [], stock: []};
	for (let round = 0; round < ROUNDS; round++) {
		const subject = startPuzzle(look);
		await subject.timeTo('Target');
		await sleep(200);
		// Take the lesson's steps, and then go to the top left.
		await subject.press('\r\r\r\r\x1b[H\x1b[5~', 400);
		const [moves, marks] = [[], []];
		for (const key of lap(4)) moves.push(await subject.press(key));
		for (const key of 'wbwbwbwb') marks.push(await subject.press(key));
		await subject.stop();
		rounds.move.push(median(moves.map(({bytes}) => bytes)));
		rounds.key.push(median(moves.map(({ms}) => ms)));
		rounds.mark.push(median(marks.map(({ms}) => ms)));
		rounds.stock.push(await measureStockKey());
	}
	const {name, atMost} = look;
	const against = {unit: 'ms', baseline: 'stock Ink', atMost: atMost.key};
	report(
		`${name}: bytes for a cursor move`,
		median(rounds.move),
		`at most ${atMost.move}`,
		median(rounds.move) <= atMost.move,
	);
	reportRatio(`${name}: key to painted frame`, rounds.key, rounds.stock, against);
	report(`${name}: a mark, saved and painted`, `${median(rounds.mark).toFixed(1)} ms`);
}

export async function benchPuzzle() {
	await measureDeals();
	for (const look of Object.values(LOOKS)) await measureKeys(look);
	const {bytes, wakes} = await measureIdle(LOOKS.small, startPuzzle, ['t', 'y']);
	report(
		'Idle for 10 s, with the clock running',
		`${bytes} bytes, ${wakes} wake-ups`,
		'40 bytes a second',
		bytes <= 400,
	);
	for (const level of LEVELS) checkLevel(level);
}

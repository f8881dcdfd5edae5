// Mean turns on uniform layouts of the default fleet. On other boards the solver and placement counting play the same
// layouts. Scout's hint plays every layout, and a full search confirms that no strategy wins more.

import {battleboats, createRandom, DEFAULT_FLEET, paintball, suggestShot} from '../../dist/index.js';
import {importInternals} from '../support/internals.js';
import {countScoutWins} from '../support/scout.js';
import {benchChances} from './chances.js';
import {countingShot} from './counting.js';
import {meanWithin, medianWithin, report} from './report.js';

function turnsOf(shoot, first, count, waters = {}) {
	const options = {...waters, fleet: DEFAULT_FLEET};
	return Array.from({length: count}, (_, index) => {
		const seed = `bench-${first + index}`;
		const match = battleboats.start(options, battleboats.deal(options, createRandom(seed)));
		while (!match.isOver()) match.play(shoot(match.view(), seed));
		return match.view().shots.length;
	});
}

/** The two differ by about 1%, and it takes this many layouts to tell them apart. */
const LAYOUTS = 10_000;

const RIVALRIES = [
	{name: '10×10 apart', waters: {apart: true}},
	{name: '8×8', waters: {size: 8}},
	{name: '15×15', waters: {size: 15}},
];

function benchAgainstCounting() {
	for (const {name, waters} of RIVALRIES) {
		const [ours, theirs] = [suggestShot, countingShot].map(shoot => turnsOf(view => shoot(view), 0, LAYOUTS, waters));
		const saved = meanWithin(theirs.map((turns, index) => turns - ours[index]));
		report(
			`Turns saved on plain counting, ${name}, ${LAYOUTS.toLocaleString('en')} layouts`,
			`${saved.text}; ${meanWithin(ours).text} against ${meanWithin(theirs).text}`,
			'more than its margin',
			saved.mean > saved.margin,
		);
	}
}

function benchTurns(computerShot) {
	const [turns, seconds] = [[], []];
	for (let batch = 0; batch < 80; batch++) {
		const startedAt = performance.now();
		turns.push(...turnsOf(view => suggestShot(view), 500 * batch, 500));
		seconds.push((performance.now() - startedAt) / 1000);
	}
	const {mean, text} = meanWithin(turns);
	report('Mean turns of `suggestShot`, 40,000 layouts', text, 'at most 44.0', mean <= 44);
	const slowest = Math.max(...seconds);
	report(
		'Seconds for 500 whole games',
		`${medianWithin(seconds)}; slowest ${slowest.toFixed(2)}`,
		'at most 30',
		slowest <= 30,
	);
	for (const level of ['hard', 'normal', 'easy']) {
		report(
			`Mean turns of ${level}, 10,000 layouts`,
			meanWithin(turnsOf((view, seed) => computerShot(level, view, seed), 0, 10_000)).text,
		);
	}
}

function benchScout({finish, planScout, searchScout}) {
	const wins = countScoutWins(paintball, view => finish(planScout(view)));
	report(
		'Scout wins by the hint, all 9,900 layouts',
		`${wins} (${(wins / 99).toFixed(1)}%), exact`,
		'at least 90%',
		wins >= 8910,
	);
	// By symmetry, one eighth of the field stands for all of it.
	const best = finish(searchScout({scout: true, tries: 3, moves: []}, ({x, y}) => x < 5 && y <= x)).wins;
	report('The most that any play wins', `${best}, exact`, 'no more than the hint', best <= wins);
}

export async function benchSolver() {
	const internals = await importInternals(
		'games/battleboats/solver/computer',
		'games/paintball/solver/hint',
		'engine/coroutine',
	);
	benchChances();
	benchAgainstCounting();
	benchTurns(internals.computerShot);
	benchScout(internals);
}

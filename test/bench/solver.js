import {buildSync} from 'esbuild';
import {battleboats, createRandom, DEFAULT_FLEET, hitChances, paintball, suggestShot} from '../../dist/index.js';
import {enumerateChances, largestGap} from '../support/enumerate.js';
import {ROOT} from '../support/program.js';
import {CELLS, countScoutWins} from '../support/scout.js';
import {meanWithin, medianWithin, report} from './report.js';

/** The parts of the source that the library does not export. */
function importInternals() {
	const contents = ['games/battleboats/computer', 'games/paintball/hint', 'engine/work']
		.map(file => `export * from './source/${file}.js';`)
		.join('');
	const [{text}] = buildSync({
		stdin: {contents, resolveDir: ROOT},
		bundle: true,
		format: 'esm',
		write: false,
	}).outputFiles;
	return import(`data:text/javascript,${encodeURIComponent(text)}`);
}

const matchOf = (fleet, seed) => battleboats.start({fleet}, battleboats.deal({fleet}, createRandom(seed)));

function turnsOf(shoot, first, count) {
	return Array.from({length: count}, (_, index) => {
		const seed = `bench-${first + index}`;
		const match = matchOf(DEFAULT_FLEET, seed);
		while (!match.isOver()) match.play(shoot(match.view(), seed));
		return match.view().shots.length;
	});
}

function benchTurns(computerShot) {
	const [turns, seconds] = [[], []];
	for (let batch = 0; batch < 80; batch++) {
		const startedAt = performance.now();
		turns.push(...turnsOf(view => suggestShot(view), 500 * batch, 500));
		seconds.push((performance.now() - startedAt) / 1000);
	}
	const {mean, text} = meanWithin(turns);
	report('Mean turns of `suggestShot`, 40,000 layouts', text, 'at most 44.2', mean <= 44.2);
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

/** The first position of a game that is small enough to enumerate, which is the one most likely to need sampling. */
function gapInGame(fleet, seed, isScattered) {
	const match = matchOf(fleet, seed);
	const random = createRandom(`${seed} shots`);
	for (;;) {
		const truth = enumerateChances(match.view(), 2e8);
		if (truth) return largestGap(hitChances(match.view()), truth);
		match.play(isScattered ? CELLS[Math.floor(random() * 100)] : suggestShot(match.view()));
	}
}

function benchChances() {
	const fleets = [
		DEFAULT_FLEET,
		DEFAULT_FLEET,
		DEFAULT_FLEET,
		[6, 6, 6, 2],
		[4, 4, 4, 4, 4],
		[4, 3, 3, 2, 2, 2, 1, 1, 1, 1],
	];
	const gaps = Array.from({length: 120}, (_, index) =>
		gapInGame(fleets[(index >> 1) % fleets.length], `chances-${index}`, index % 2 === 1),
	);
	const sampled = gaps.filter(gap => gap > 1e-9);
	const worst = Math.max(...gaps);
	const spread = `worst ${worst.toFixed(4)}; median ${medianWithin(sampled, 4)} in the ${sampled.length} that needed sampling`;
	report("`hitChances` against enumeration, each of 120 positions' worst cell", spread, 'at most 0.02', worst <= 0.02);

	const empty = hitChances({fleet: DEFAULT_FLEET, shots: [], sunk: []});
	const isClose = Math.abs(empty[0][0] - 0.08) <= 0.02 && Math.abs(empty[4][4] - 0.2136) <= 0.02;
	report(
		'`hitChances`, empty board',
		`corner ${empty[0][0].toFixed(4)}, centre ${empty[4][4].toFixed(4)}`,
		'within 0.02 of 0.0800 and 0.2136',
		isClose,
	);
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
	const internals = await importInternals();
	benchTurns(internals.computerShot);
	benchChances();
	benchScout(internals);
}

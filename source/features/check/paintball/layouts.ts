// The checks `random`, `distinct` and `hidden`, which look at many layouts.

import {formatPoint, type Point, samePoint} from '../../../engine/grid.js';
import {createRandom} from '../../../engine/random.js';
import {FIELD} from '../../../games/paintball/rules/field.js';
import {Intent} from '../../../games/paintball/rules/rules.js';
import {PASSED, type Verdict} from '../assignment.js';
import type {Chance} from '../program.js';
import {type Dialogue, stepsOf} from './dialogue.js';
import {Guesser} from './guesses.js';
import {readNumbers} from './messages.js';
import {locate, PEOPLE, type Sighting, type Survey} from './people.js';

/** The chance for a program's nth run, as if it were started at an unrelated time. */
export function chanceFor(run: number | string): Chance {
	return {seed: 2 ** 30 + Math.floor(createRandom(`run ${run}`)() * 2 ** 29)};
}

/** After this many layouts, a fair program has missed some row or column with a chance of 40 × 0.9^150, or 1 in 180,000. */
const MAX_LAYOUTS = 150;

/** Before those, this many layouts are searched only on the few cells that lie in the most rows and columns not yet seen. */
const [QUICK_LAYOUTS, QUICK_CELLS] = [120, 9];

/** The layouts that are searched whole. */
const WHOLE_LAYOUTS = 8;

/** Two values for `rand`. Whether taken modulo 9, 10 or 11 or scaled, each gives a coordinate on the field. */
const [A, B] = [27_720 * 27_000 + 3, 27_720 * 50_000 + 6];

/**
 * Seeds for which mt19937, mt19937_64 and default_random_engine start with the same coordinate four times. Each engine
 * has one for uniform_int_distribution and one for `% 10`.
 */
const COLLIDING_SEEDS = [1_000_021_283, 1_000_008_935, 1_000_008_743, 1_000_001_243, 1_000_003_461, 1_000_004_291];

/** Runs in which both people are first drawn on one cell, in any order of drawing. Waiting for that would take too long. */
const COLLISIONS: readonly Chance[] = [
	...[[A], [A, B], [A, A, B, B]].map((pattern, run) => ({
		...chanceFor(run),
		draws: Array.from({length: 12}, (_, index) => pattern[index % pattern.length] ?? A),
	})),
	...COLLIDING_SEEDS.map(seed => ({seed, draws: [seed, seed, seed, seed]})),
];

const lacksSomeone = ({opponent, partner}: Sighting): boolean => !opponent || !partner;

function linesOf(person: string, {x, y}: Point): string[] {
	return [`the ${person} is never in column ${x}`, `the ${person} is never in row ${y}`];
}

/** Looks at more layouts than those `seen`, until each person has been in every row and column. */
async function checkCoverage(
	dialogue: Dialogue,
	known: Survey,
	seen: readonly Sighting[],
	guesser: Guesser,
): Promise<Verdict> {
	const lines = new Map(FIELD.cells.map(cell => [cell, PEOPLE.flatMap(person => linesOf(person, cell))]));
	const unseen = new Set(PEOPLE.flatMap(person => FIELD.cells.flatMap(cell => linesOf(person, cell))));
	const searchUnseen = async (run: number): Promise<Sighting> => {
		const likely = guesser.canGuess && run < QUICK_LAYOUTS ? await guesser.guess(chanceFor(run)) : FIELD.cells;
		const cells = likely
			.map(cell => ({cell, worth: lines.get(cell)?.filter(line => unseen.has(line)).length ?? 0}))
			.filter(({worth}) => worth > 0)
			.sort((a, b) => b.worth - a.worth)
			.slice(0, run < QUICK_LAYOUTS ? QUICK_CELLS : undefined)
			.map(({cell}) => cell);
		return locate(dialogue, known, chanceFor(run), cells);
	};
	const note = (sighting: Sighting): void => {
		for (const person of PEOPLE)
			for (const line of sighting[person] ? linesOf(person, sighting[person]) : []) unseen.delete(line);
	};
	seen.forEach(note);
	for (let run = WHOLE_LAYOUTS; unseen.size > 0 && run < QUICK_LAYOUTS + MAX_LAYOUTS; run += 4)
		(await Promise.all([run, run + 1, run + 2, run + 3].map(searchUnseen))).forEach(note);
	if (unseen.size === 0) return PASSED;
	const actual = `In ${MAX_LAYOUTS} games, ${[...unseen].slice(0, 4).join(', ')}${unseen.size > 4 ? ', and so on' : ''}. Check the range of the random numbers.`;
	return {status: 'failed', expected: 'Each person can be in any row and column from 0 to 9.', actual};
}

const NEEDS_WHOLE_FIELD: Verdict = {
	status: 'unknown',
	actual: 'This can be checked once every location from 0 0 to 9 9 is taken. See `off-board`.',
};

/** The verdict of `random`, if the layouts that were searched whole already show a fault. */
function findRandomFault(known: Survey, whole: readonly Sighting[], isOffField: boolean): Verdict | undefined {
	const fixed = PEOPLE.find(person => new Set(whole.map(sighting => JSON.stringify(sighting[person]))).size === 1);
	if (fixed) {
		const actual = `The ${fixed} was at ${formatPoint(known[fixed].cell)} in every game. Is the generator seeded, as with srand?`;
		return {status: 'failed', expected: 'Games started at different times have different layouts.', actual};
	}
	if (known.refused.length > 0) return NEEDS_WHOLE_FIELD;
	if (!isOffField) return undefined;
	const actual = 'In some games, one of them is on no cell from 0 0 to 9 9. Check the range of the random numbers.';
	return {status: 'failed', expected: 'Both people are on the field.', actual};
}

async function describeCollision(dialogue: Dialogue, chance: Chance, sighting: Sighting): Promise<Verdict> {
	const expected = 'When both people are drawn on one cell, the partner is drawn again until they differ.';
	if (sighting.fault)
		return {status: 'failed', expected, actual: (await dialogue.program.explain(sighting.fault)).sentence};
	const cell = sighting.shared ?? sighting.opponent ?? sighting.partner;
	if (!cell) return {status: 'unknown', actual: 'In one game, neither person could be found.'};
	const games = await dialogue.playAll(
		chance,
		Object.values(Intent).map(intent => dialogue.move(cell, intent)),
	);
	const actual = `Both were at ${formatPoint(cell)}. Here are O and P at that cell, in two runs with the same random numbers.`;
	return {
		status: 'failed',
		expected,
		actual,
		steps: games.flatMap((game, run) => [{output: `--- Run ${run + 1} ---`}, ...stepsOf(game)]),
	};
}

/** Notes a program that, in every layout, prints someone's two numbers or marks them on a board before the game ends. */
async function checkHidden(dialogue: Dialogue, known: Survey, whole: readonly Sighting[]): Promise<Verdict> {
	const games = [];
	for (const [run, sighting] of whole.slice(0, WHOLE_LAYOUTS).entries()) {
		const people = PEOPLE.flatMap(person => sighting[person] ?? []);
		const probe = known.probes.find(({cell}) => !people.some(person => samePoint(person, cell))) ?? known.empty;
		const transcript = await dialogue.play(chanceFor(run), dialogue.move(probe.cell, Intent.OPPONENT));
		const lines = transcript.replies.flatMap(({text}) => text.split('\n'));
		// A line of many numbers is a board's heading.
		const numbers = ` ${lines
			.map(readNumbers)
			.filter(({length}) => length < 9)
			.flat()
			.join(' ')} `;
		const isPrinted = people.some(({x, y}) => numbers.includes(` ${x} ${y} `) || numbers.includes(` ${y} ${x} `));
		const board = lines
			.filter(line => !/\p{L}{3}/u.test(line))
			.join()
			.replace(/\d/g, '');
		if (people.length > 0) games.push({transcript, isPrinted, board});
	}
	const isDrawn = new Set(games.map(({board}) => board)).size > WHOLE_LAYOUTS / 2;
	if (!games[0] || !(isDrawn || games.every(({isPrinted}) => isPrinted))) return PASSED;
	const actual = 'It shows where someone is hidden. If that was for testing, take it out.';
	return {status: 'note', actual, steps: stepsOf(games[0].transcript)};
}

export async function* checkLayouts(dialogue: Dialogue, known: Survey): AsyncGenerator<readonly [string, Verdict]> {
	const guesser = new Guesser(dialogue);
	await guesser.learn(known.chance, {opponent: known.opponent.cell, partner: known.partner.cell});
	const searchWhole = async (chance: Chance): Promise<Sighting> => {
		const guessed = await locate(dialogue, known, chance, await guesser.guess(chance));
		return lacksSomeone(guessed) ? locate(dialogue, known, chance, FIELD.cells) : guessed;
	};
	const search = (chances: readonly Chance[]): Promise<Sighting[]> => Promise.all(chances.map(searchWhole));
	const runs = (count: number, first = 0): Chance[] => Array.from({length: count}, (_, run) => chanceFor(first + run));
	// These are searched one at a time, since each teaches the guesser.
	const whole: Sighting[] = [];
	for (const chance of runs(WHOLE_LAYOUTS)) {
		const sighting = await searchWhole(chance);
		whole.push(sighting);
		await guesser.learn(chance, sighting);
	}
	const forced = await search(COLLISIONS);
	yield ['hidden', await checkHidden(dialogue, known, whole)];
	// Someone who cannot be found is off the field, or hidden under the other. Only the first is common by chance.
	const isPartial = known.refused.length > 0;
	if (!isPartial && [...forced, ...whole].some(lacksSomeone))
		whole.push(...(await search(runs(4 * WHOLE_LAYOUTS, WHOLE_LAYOUTS))));
	const isOffField =
		isPartial || whole.filter(sighting => lacksSomeone(sighting) && !sighting.shared && !sighting.fault).length > 3;
	const chances = [...COLLISIONS, ...runs(whole.length)];
	const sightings = [...forced, ...whole];
	const index = sightings.findIndex(
		sighting => sighting.shared || sighting.fault || (lacksSomeone(sighting) && !isOffField),
	);
	const [chance, collision] = [chances[index], sightings[index]];
	const otherwise = isPartial && forced.some(lacksSomeone) ? NEEDS_WHOLE_FIELD : PASSED;
	yield ['distinct', chance && collision ? await describeCollision(dialogue, chance, collision) : otherwise];
	yield ['random', findRandomFault(known, whole, isOffField) ?? (await checkCoverage(dialogue, known, whole, guesser))];
}

import {Problem} from '../../../engine/problem.js';
import {BATTLEBOATS} from '../../../games/battleboats/definition.js';
import {BOARD_SIZE} from '../../../games/battleboats/rules/board-options.js';
import {cellsOf} from '../../../games/battleboats/rules/placement.js';
import {type Assignment, type Context, PASSED, type Sources, type Verdict} from '../assignment.js';
import {type Chance, isFault, type Program} from '../program.js';
import {fileNamed, IS_SOURCE} from '../sources.js';
import {answerIn, blame, describe, findDifference, type Run, repliesTo} from './compare.js';
import driver from './driver.cpp';
import {type Call, checkOf, Model, parseBoats} from './model.js';
import {boatScripts, gameScripts, NEW_BOARD, PLACEMENTS} from './scripts.js';

const RULES = {
	intersects: 'Two boats intersect when they share a cell.',
	placement: 'Boats are placed at random, on the board, and never overlap.',
	getBoat: 'getBoat gives the boat on a cell, or nullptr.',
	hit: 'hit marks the segment on that cell, if the boat covers it.',
	isHit: 'isHit is true only where the boat has been hit.',
	isSunk: 'isSunk is true once every segment has been hit.',
	shot: 'shot hits a boat, and is true only for a boat that was not yet shot there.',
	turns: 'Every shot counts as a turn, even a repeat or one off the board.',
	isRevealed: 'isRevealed is true for a cell that was shot, and false off the board.',
	getBoatsSunk: 'getBoatsSunk counts the boats that are sunk.',
};

/** The functions that each one usually calls. While one of those is wrong, a wrong answer proves nothing. */
const RELIES_ON: Readonly<Record<string, readonly string[]>> = {
	isHit: ['hit'],
	isSunk: ['hit', 'isHit'],
	shot: ['getBoat', 'hit', 'isHit', 'isRevealed'],
	isRevealed: ['getBoat'],
	getBoatsSunk: ['getBoat', 'hit', 'isHit', 'isSunk', 'shot'],
};

const CHANCES = Array.from({length: 48}, (_, run) => ({seed: 1_700_000_000 + 48_271_003 * run}));

/** Judges how varied the layouts are. They are already known to be legal. */
async function checkVariety(program: Program, runs: readonly Run[]): Promise<Verdict> {
	const answers: string[] = [];
	// A constructor may seed from the clock, and then it is only runs that differ.
	for (const run of runs) {
		const replies = await repliesTo(program, run);
		answers.push(...replies.filter((_, index) => run.calls[index] === NEW_BOARD).map(answerIn));
	}
	if (new Set(answers).size === 1)
		return {status: 'failed', expected: 'Boards differ from game to game.', actual: 'Every board had the same layout.'};
	const boats = answers.flatMap(parseBoats);
	const cells = boats.flatMap(cellsOf);
	const reachesEdge = (vertical: boolean): boolean =>
		boats.some(boat => boat.vertical === vertical && (vertical ? boat.y : boat.x) + boat.length === BOARD_SIZE);
	const oddity = [
		new Set(boats.map(boat => boat.vertical)).size === 1 && 'Every boat lies the same way.',
		!(reachesEdge(true) && reachesEdge(false)) && 'Boats never end on the last row or column.',
		!(cells.some(({x}) => x === 0) && cells.some(({y}) => y === 0)) && 'Boats never use the first row or column.',
	].find(Boolean);
	return oddity ? {status: 'note', actual: `${oddity} That is legal, but makes them easier to find.`} : PASSED;
}

async function* checkClasses(program: Program): AsyncGenerator<readonly [string, Verdict]> {
	const failed = new Set<string>();
	const blockedBy = (id: string): Verdict => ({status: 'unknown', actual: `This can be checked once ${id} is right.`});

	/** Runs one check's scripts, and stops at the first difference that is this check's own fault. */
	async function verdictOf(id: string, runs: readonly Run[]): Promise<Verdict> {
		const matters = ([name]: Call): boolean => checkOf(name) === id || checkOf(name) === 'isHit';
		let verdict = PASSED;
		for (const run of runs) {
			const difference = await findDifference(program, run, matters);
			if (!difference) continue;
			const crashedIn = isFault(difference.reply)
				? checkOf((await program.explain(difference.reply)).method ?? '')
				: '';
			const culprit = await blame(program, difference);
			const suspect = [crashedIn, ...(RELIES_ON[id] ?? [])].find(other => failed.has(other));
			if (culprit === id && !suspect) return describe(program, difference);
			// A wrong `isHit` hides nothing here, since the second opinion has shown that the hit was made.
			if (suspect || culprit !== 'isHit' || id !== 'hit') verdict = blockedBy(suspect ?? culprit);
		}
		return verdict;
	}

	async function* checkEach(runs: Record<string, readonly Run[]>): AsyncGenerator<readonly [string, Verdict]> {
		for (const [id, own] of Object.entries(runs)) {
			const verdict = await verdictOf(id, own);
			if (verdict.status === 'failed') failed.add(id);
			yield [id, verdict];
		}
	}
	const withChance = (chance: Chance, scripts: Record<string, Call[][]>): Record<string, Run[]> =>
		Object.fromEntries(Object.entries(scripts).map(([id, all]) => [id, all.map(calls => ({chance, calls}))]));

	yield* checkEach(withChance({seed: 1}, boatScripts()));
	const placements = CHANCES.map(chance => ({chance, calls: PLACEMENTS}));
	// A wrong `intersects` may let boats overlap on only a few boards, so legal ones prove nothing either.
	const placed = failed.has('intersects') ? blockedBy('intersects') : await verdictOf('placement', placements);
	yield ['placement', placed === PASSED ? await checkVariety(program, placements) : placed];
	// The game's checks need one legal layout, which a faulty constructor may still give now and then.
	for (const chance of CHANCES) {
		const [reply] = await repliesTo(program, {chance, calls: [NEW_BOARD]});
		if (!reply || isFault(reply)) break;
		if (new Model().answer(NEW_BOARD, answerIn(reply)) !== answerIn(reply)) continue;
		return yield* checkEach(withChance(chance, gameScripts(parseBoats(answerIn(reply)))));
	}
	for (const id of Object.keys(gameScripts([]))) yield [id, blockedBy('placement')];
}

async function* check({driver}: Context): AsyncGenerator<readonly [string, Verdict]> {
	if (driver) yield* checkClasses(driver);
}

const CLASSES = ['BattleBoat', 'BattleBoatBoard', 'BattleBoatsGame'];

function entryFiles(sources: Sources): string[] | Problem | undefined {
	const wanted = CLASSES.flatMap(name => [`${name}.h`, `${name}.cpp`]);
	const missing = wanted.filter(name => !fileNamed(sources, name));
	if (missing.length === wanted.length) return undefined;
	if (missing.length > 0)
		return new Problem(`It lacks ${missing.join(', ')}. Check a folder that holds all three classes.`);
	return wanted.flatMap(name => fileNamed(sources, name) ?? []).filter(name => IS_SOURCE.test(name));
}

/** An integer constant that a class declares but never defines. Visual Studio links those, and g++ does not. */
const UNDEFINED_CONSTANT =
	/\b(static\s+const|const\s+static)\b(?=\s+(unsigned|int|short|long|size_t|std::size_t)\b[\w\s]{0,200}[={][^(;]{0,200};)/g;

function adapt(text: string, name: string): string {
	return IS_SOURCE.test(name)
		? text.replace(/\bvoid(?=\s+main\s*\()/, 'int')
		: text.replace(UNDEFINED_CONSTANT, 'static constexpr');
}

/** Visual Studio's own headers include these, so a solution written there may not. */
const LENIENT = [
	'-fpermissive',
	...['algorithm', 'cstdlib', 'ctime', 'cmath', 'stdexcept'].flatMap(name => ['-include', name]),
];

export const assignment: Assignment = {
	game: BATTLEBOATS,
	rules: RULES,
	byHand: [
		'The game asks whether to show the board, and shows it only after Y.',
		'The hidden board is printed before each turn.',
		'Each shot prints miss, hit or sunk, and the last reports the turns.',
		'The comments, and how the code is organised.',
	],
	entryFiles,
	dialects: [['-std=gnu++17'], ['-std=gnu++17', ...LENIENT], ['-std=gnu++2a', ...LENIENT]],
	driver,
	adapt,
	check,
};

// The checks of the three classes, made through the driver.
import {BOARD_SIZE} from '../../../games/battleboats/rules/board-options.js';
import {cellsOf} from '../../../games/battleboats/rules/placement.js';
import {PASSED, type Verdict} from '../assignment.js';
import {type Chance, isFault, type Program} from '../program.js';
import {answerIn, blame, describe, findDifference, findLackingMember, type Run, repliesTo} from './compare.js';
import {type Call, checkOf, Model, parseBoats} from './model.js';
import {boatScripts, gameScripts, NEW_BOARD, PLACEMENTS} from './scripts.js';

/** The functions that each one usually calls. While one of those is wrong, a wrong answer proves nothing. */
const RELIES_ON: Readonly<Record<string, readonly string[]>> = {
	isHit: ['hit'],
	isSunk: ['hit', 'isHit'],
	shot: ['getBoat', 'hit', 'isHit', 'isRevealed'],
	isRevealed: ['getBoat'],
	getBoatsSunk: ['getBoat', 'hit', 'isHit', 'isSunk', 'shot'],
};

export const blockedBy = (id: string): Verdict => ({
	status: 'unknown',
	actual: `This can be checked once ${id} is right.`,
});

/** Shots are planned in one run and fired in another, so both must have the same layout. */
export const UNREPEATABLE: Verdict = {
	status: 'unknown',
	actual: 'Its layout cannot be repeated. Its chance must come from rand, the clock or random_device.',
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

export async function* checkClasses(program: Program): AsyncGenerator<readonly [string, Verdict]> {
	const failed = new Set<string>();

	/** Runs one check's scripts, and stops at the first difference that is this check's own fault. */
	async function verdictOf(id: string, runs: readonly Run[]): Promise<Verdict> {
		const matters = ([name]: Call): boolean => checkOf(name) === id || checkOf(name) === 'isHit';
		let verdict = PASSED;
		for (const run of runs) {
			const difference = await findDifference(program, run, matters);
			if (!difference) continue;
			const member = findLackingMember(difference.reply);
			if (member)
				return {status: 'unknown', actual: `This check needs the starter's ${member}, which the classes lack.`};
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
	let otherwise = blockedBy('placement');
	for (const chance of CHANCES) {
		const [reply] = await repliesTo(program, {chance, calls: [NEW_BOARD]});
		if (!reply || isFault(reply)) break;
		if (new Model().answer(NEW_BOARD, answerIn(reply)) !== answerIn(reply)) continue;
		const [again = reply] = await repliesTo(program, {chance, calls: [NEW_BOARD]});
		if (answerIn(again) === answerIn(reply))
			return yield* checkEach(withChance(chance, gameScripts(parseBoats(answerIn(reply)))));
		otherwise = UNREPEATABLE;
		break;
	}
	for (const id of Object.keys(gameScripts([]))) yield [id, otherwise];
}

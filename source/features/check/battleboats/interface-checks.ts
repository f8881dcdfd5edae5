// The checks of the whole program: its debug question, boards, results and ending.
import {formatPoint, gridOf, type Point} from '../../../engine/grid.js';
import {BOARD_SIZE} from '../../../games/battleboats/rules/board-options.js';
import {cellsOf, covers, formatPlacement, type Placement} from '../../../games/battleboats/rules/placement.js';
import {PASSED, type Verdict} from '../assignment.js';
import {findQuestion} from '../conversation.js';
import {isFault} from '../program.js';
import {describeBoat} from './compare.js';
import {checkDebug} from './debug-check.js';
import {findNewSentences, findWrongResult, readTurnCounts, showsCheatBoard, showsFogBoard} from './judges.js';
import {Model} from './model.js';
import {CHANCE, type Game, type Played, PROBE, play, type Turn, toScript} from './play.js';
import {readShot} from './spy.js';

const GRID = gridOf(BOARD_SIZE);

/** A verdict, and the other checks whose bugs could have caused it. */
export type Finding = Verdict & {readonly suspects?: readonly string[]};

const MARKS = ['getBoat', 'hit', 'isHit', 'isRevealed', 'shot'];
const SINKING = [...MARKS, 'isSunk', 'getBoatsSunk'];

/** A game of ordinary shots, and one with repeats and shots off the board. Their lengths match no other count in them. */
function planGames(boats: readonly Placement[]): [ordinary: Point[], odd: Point[]] {
	const water = GRID.cells.filter(cell => !boats.some(boat => covers(boat, cell)));
	const misses = [...water.slice(-6), ...water.slice(0, 7)];
	const offBoard = [
		{x: -1, y: 0},
		{x: 10, y: 3},
		{x: 4, y: 10},
		{x: 5, y: -1},
	];
	const odd = [...misses.slice(0, 1), ...offBoard].flatMap((cell, index) => [...misses.slice(index, index + 1), cell]);
	const fleet = boats.flatMap(cellsOf);
	const [early, last] = [fleet.slice(0, -1), fleet.slice(-1)];
	return [
		[...misses.slice(0, 10), ...early, ...misses.slice(10), ...last],
		[...odd, ...early.reverse().flatMap(cell => [cell, cell]), ...last],
	];
}

/** A failure, with the game up to the turn that shows it. */
function fail({game, turns}: Played, turn: Turn | undefined, actual: string, suspects: readonly string[]): Finding {
	const model = new Model();
	model.answer(['board', ...game.boats.map(boat => boat.length)], game.boats.map(formatPlacement).join(';'));
	const opening = {output: turns[0]?.before.slice(-2000) ?? '', view: model.view()};
	const steps = turns.slice(0, turn ? turns.indexOf(turn) + 1 : 0).map(({cell, text}) => {
		if (GRID.has(cell)) model.answer(['game.shot', cell.x, cell.y], '');
		return {
			input: formatPoint(cell),
			output: text.slice(-2000),
			view: model.view(),
			cell: GRID.has(cell) ? cell : undefined,
		};
	});
	return {
		status: 'failed',
		actual,
		layout: game.boats.map(describeBoat).join('; '),
		steps: [opening, ...steps],
		suspects,
	};
}

/** Why a game stopped short, for the checks that needed the rest of it. */
function explainStop({turns}: Played): Finding {
	const question = findQuestion(turns.at(-1)?.text ?? '').slice(0, 80);
	const actual = `The checker could not go on after "${question}". Answer it in blindshot checkoff.`;
	return {status: 'unknown', actual, suspects: [...SINKING, 'results', 'ending']};
}

async function findCrash(played: Played, suspects: readonly string[]): Promise<Finding | undefined> {
	const last = played.turns.at(-1);
	if (!last || !isFault(last.reply)) return undefined;
	return fail(played, last, (await played.game.conversation.program.explain(last.reply)).sentence, suspects);
}

function checkFog(played: Played, mode = ''): Finding {
	for (const [index, {before, earlier}] of played.turns.entries()) {
		// The starter's tests may have printed boards of their own.
		const text = index === 0 ? (before.split(/\bpassed\b/i).at(-1) ?? '') : before;
		if (showsFogBoard(text, earlier, played.game.boats)) continue;
		const [wrong, suspects] = showsFogBoard(text, earlier)
			? [`The fog board before turn ${index + 1} does not mark the hits and misses so far`, MARKS]
			: [`There was no fog board before turn ${index + 1}`, index === 0 || text.includes('~~~') ? ['isRevealed'] : []];
		const hasStrayed = played.turns.slice(0, index).some(turn => !turn.hasLanded);
		return fail(played, played.turns[index - 1], `${wrong}${mode}.`, hasStrayed ? [...suspects, 'results'] : suspects);
	}
	return played.turns.length > 1 || played.isComplete ? PASSED : explainStop(played);
}

async function checkEnding(played: Played): Promise<Finding> {
	const {game, turns, isComplete} = played;
	const last = turns.at(-1);
	const earlier = turns.slice(0, -1).map(turn => turn.text);
	const suspects = turns.every(turn => turn.hasLanded) ? SINKING : [...SINKING, 'results'];
	if (!last) return explainStop(played);
	if (!isComplete) {
		const farewell = /\b(win|won|congrat\w+|game over|again|another game)\b/;
		const hasEnded =
			last.reply.state === 'ended' || findNewSentences(last.text, earlier).some(each => farewell.test(each));
		return hasEnded ? fail(played, last, 'The game ended while a boat was afloat.', suspects) : explainStop(played);
	}
	const crash = await findCrash(played, suspects);
	if (crash) return crash;
	const {lines} = toScript(game, [...last.earlier, last.cell]);
	// The count may wait behind "Press Enter" or "Play again?".
	const sequels = [game.format(PROBE), [''], ['n'], ['no']].map(more => ({chance: CHANCE, lines: [...lines, ...more]}));
	const [extraShot = [], ...answered] = (await game.conversation.runAll(sequels)).map(replies =>
		replies.slice(lines.length + 1),
	);
	if (extraShot.some(reply => JSON.stringify(readShot(reply)?.boats) === JSON.stringify(game.boats)))
		return fail(played, last, 'It took another shot after the last boat had sunk.', suspects);
	const texts = [last.text, ...answered.map(([reply]) => reply?.text ?? '')];
	const counts = texts.flatMap(text => readTurnCounts(text, earlier));
	if (counts.includes(turns.length)) return PASSED;
	const said = counts.length > 0 ? `it reported ${counts[0]}` : 'it reported no number';
	return fail(played, last, `The game took ${turns.length} turns, and ${said}.`, [...suspects, 'turns']);
}

async function checkResults(ordinary: Played, odd: Played, ending: Finding): Promise<Finding> {
	// A crash after the last shot belongs to the ending.
	for (const played of [ordinary, odd]) {
		const crash = !played.isComplete && (await findCrash(played, SINKING));
		if (crash) return crash;
	}
	const wrong = findWrongResult([...ordinary.turns, ...odd.turns]);
	if (wrong) {
		const {exchange: turn, said} = wrong;
		const instead = said ? `it said ${said}` : 'it did not say so, or says the same after every shot';
		const actual = `The shot at ${formatPoint(turn.cell)} should give ${turn.result}, and ${instead}.`;
		return fail(ordinary.turns.includes(turn) ? ordinary : odd, turn, actual, SINKING);
	}
	if (!ordinary.turns.some(({result}) => result === 'sunk')) return explainStop(ordinary);
	if (ending.status !== 'passed')
		return ordinary.isComplete || ending.status === 'failed' ? PASSED : explainStop(ordinary);
	const counted = await checkEnding(odd);
	if (counted.status !== 'failed') return counted;
	return {...counted, expected: 'A repeat and a shot off the board are misses, and each takes a turn.'};
}

/** Plays the game with and without debug mode. `results` and `ending` come first, since `fog` may suffer from them. */
export async function checkInterface(found: Game): Promise<Record<string, Finding>> {
	const {conversation, format, probed} = found;
	const [opening] = await conversation.run(toScript(found, []));
	const isSwapped = probed.x === PROBE.y && probed.y === PROBE.x;
	const question = findQuestion(opening?.text ?? '');
	const asksRowFirst = isSwapped && /\b(row|y)\b/i.test(question) && !/\b(col|x\b)/i.test(question);
	const {verdict, ...modes} = await checkDebug(found);
	const playIn = (game: Game, plan: 0 | 1): Promise<Played> =>
		play(isSwapped ? {...game, format: ({x, y}) => format({x: y, y: x})} : game, planGames(game.boats)[plan]);
	const [ordinary, odd] = [await playIn(modes.plain, 0), await playIn(modes.plain, 1)];
	const ending = await checkEnding(ordinary);
	const results =
		asksRowFirst || (probed.x === PROBE.x && probed.y === PROBE.y)
			? await checkResults(ordinary, odd, ending)
			: fail(ordinary, undefined, `Typing ${formatPoint(PROBE)} called shot(${probed.x}, ${probed.y}).`, ['shot']);
	const fogs = [
		checkFog(ordinary),
		modes.debug ? checkFog(await playIn(modes.debug, 0), ' in debug mode') : PASSED,
		results.status === 'passed' ? checkFog(odd) : PASSED,
	];
	const leak = ordinary.turns
		.slice(0, -1)
		.find(turn => showsCheatBoard(turn.text, ordinary.game.boats, [...turn.earlier, turn.cell]));
	// A game that ends too soon may reveal its board then.
	const suspects = ordinary.isComplete ? ['getBoat'] : SINKING;
	const debug =
		verdict === PASSED && leak
			? fail(ordinary, leak, 'It printed the cheat board outside debug mode.', ['isRevealed'])
			: {...verdict, suspects};
	return {
		results,
		ending,
		debug,
		fog: fogs.find(({status}) => status === 'failed') ?? fogs.find(each => each !== PASSED) ?? PASSED,
	};
}

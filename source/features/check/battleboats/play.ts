// Finds the way into a student's game, and plays it.
import {isDeepStrictEqual} from 'node:util';
import type {Point} from '../../../engine/grid.js';
import type {Placement} from '../../../games/battleboats/rules/placement.js';
import {
	type Answers,
	Conversation,
	findOpening,
	findQuestion,
	findRecurring,
	type Goal,
	suggestAnswers,
} from '../conversation.js';
import {type Program, type Reply, type Script, toQuestionKey} from '../program.js';
import {type Exchange, predictResult, showsCheatBoard} from './judges.js';
import {readShot, type Shot} from './spy.js';

export const CHANCE = {seed: 1_700_000_000};

/** Two locations that share no number, so that a program's own tests cannot seem to follow both. */
export const [PROBE, OTHER_PROBE] = [
	{x: 3, y: 7},
	{x: 6, y: 2},
];

/** The lines to type for a location. */
export type Format = (cell: Point) => string[];

const FORMATS: readonly Format[] = [({x, y}) => [`${x} ${y}`], ({x, y}) => [`${x}`, `${y}`]];

/** A game that waits for its first location. `probed` is where a shot typed as `PROBE` lands. */
export type Game = {
	readonly conversation: Conversation;
	readonly format: Format;
	readonly boats: readonly Placement[];
	readonly probed: Point;
	/** Whether a second run had the same layout. */
	readonly isRepeatable: boolean;
};

/** The game that the program is in after the script, if a location typed next reaches `shot`. It has the true layout. */
export async function probeGame(conversation: Conversation, {chance, lines}: Script): Promise<Game | undefined> {
	for (const format of FORMATS) {
		const fire = async (cell: Point): Promise<Shot | undefined> => {
			const typed = [...lines, ...format(cell)];
			return readShot((await conversation.run({chance, lines: typed}))[typed.length]);
		};
		const first = await fire(PROBE);
		const second = first && (await fire(OTHER_PROBE));
		if (!first || !second || first.cell.x === second.cell.x || first.cell.y === second.cell.y) continue;
		const isRepeatable = isDeepStrictEqual(first.boats, second.boats);
		return {conversation, format, boats: first.boats, probed: first.cell, isRepeatable};
	}
	return undefined;
}

export const ASKS_FOR_FLEET = /how (many|long|big)|(number|amount|#) of|leng[ht]|size/i;

/**
 * A fleet takes many answers in a row, so each has few candidates, and those in the prompt's own range come first.
 * At other questions, the starter's tests come last.
 */
function suggestFleet(text: string): string[] {
	const question = findQuestion(text);
	if (!ASKS_FOR_FLEET.test(question) || /y\/n|\byes\b/i.test(question))
		return suggestAnswers(text).sort((a, b) => Number(/test/i.test(a)) - Number(/test/i.test(b)));
	const [, low = 1, high = 10] = /(\d+) ?(?:-|to|and) ?(\d+)\D*$/.exec(text.slice(-200)) ?? [];
	const fits = (size: number): number => Number(size >= Number(low) && size <= Number(high));
	const [best, ...others] = [3, 2, 4, 5, 1, 6, 10].sort((a, b) => fits(b) - fits(a));
	const sentinel = /(-?\w+)\W+(?:to|when) (?:stop|finish|done|end)/.exec(question)?.slice(1) ?? [];
	return [best, ...sentinel, ...others, '3 3 3'].map(String);
}

/** Tries 3 at every question, and 1 only where words follow it, as in a menu. */
function suggestLargerFleet(text: string): string[] {
	return ['3', ...suggestFleet(text).filter(answer => answer !== '1' || /\b1\W{1,4}[a-z]/i.test(text))];
}

export const countCells = ({boats}: Game): number => boats.reduce((sum, {length}) => sum + length, 0);

/** Whether a hit, a sinking and the end of the game can all be told apart with this fleet. */
const isVaried = ({boats}: Game): boolean => boats.length > 1 && boats.some(({length}) => length > 1);

/** Gets past the program's menus and set-up, with a person's answers if they lead to the game. */
export async function findGame(program: Program, given?: Answers): Promise<Game | undefined> {
	let game: Game | undefined;
	const hasBegun: Goal = async conversation => {
		game = await probeGame(conversation, {chance: CHANCE, lines: []});
		return game !== undefined;
	};
	if (!given || !(await hasBegun(new Conversation(program, given))))
		await findOpening(program, CHANCE, hasBegun, suggestFleet);
	const first = game;
	if (!first || isVaried(first)) return first;
	// A question about the fleet that was not known as one has been answered with 1.
	const isLarger: Goal = async conversation =>
		(await hasBegun(conversation)) && countCells(game as Game) > countCells(first);
	return (await findOpening(program, CHANCE, isLarger, suggestLargerFleet)) ? game : first;
}

/** One shot. `before` is the output that led up to it, and `hasLanded` is whether `shot` was called for that cell. */
export type Turn = Exchange & {
	readonly cell: Point;
	readonly earlier: readonly Point[];
	readonly before: string;
	readonly reply: Reply;
	readonly hasLanded: boolean;
};

/** The turns that the program took, which are fewer than the shots if it stopped or asked something else. */
export type Played = {readonly game: Game; readonly turns: readonly Turn[]; readonly isComplete: boolean};

export const toScript = ({format}: Game, cells: readonly Point[]): Script => ({
	chance: CHANCE,
	lines: cells.flatMap(format),
});

async function takeTurns(game: Game, cells: readonly Point[]): Promise<Turn[]> {
	const replies = await game.conversation.run(toScript(game, cells));
	const size = game.format(PROBE).length;
	const findKey = (text = ''): string => toQuestionKey(findQuestion(text));
	const turns: Turn[] = [];
	for (const [index, cell] of cells.entries()) {
		const own = replies.slice(index * size + 1, (index + 1) * size + 1);
		const [before = '', reply, earlier] = [turns.at(-1)?.text ?? replies[0]?.text, own.at(-1), cells.slice(0, index)];
		const shot = readShot(reply);
		const hasLanded = JSON.stringify(shot) === JSON.stringify({cell: {x: cell.x, y: cell.y}, boats: game.boats});
		const text = own.map(each => each.text).join('\n');
		// An interface may answer a repeat or a shot off the board by itself.
		const wasAsked = findKey(before) === findKey(replies[0]?.text) || (!shot && /\bmiss/i.test(text));
		if (!reply || !(hasLanded || wasAsked)) break;
		turns.push({cell, earlier, before, text, reply, hasLanded, result: predictResult(game.boats, earlier, cell)});
	}
	return turns;
}

/** Fires the shots, and finds the answer to each question that comes between them. Outside debug mode, it asks for no cheat board. */
export async function play(game: Game, cells: readonly Point[], questions = 4): Promise<Played> {
	const turns = await takeTurns(game, cells);
	const last = turns.at(-1);
	const played = {game, turns, isComplete: turns.length === cells.length};
	if (played.isComplete || last?.reply.state !== 'waiting' || questions === 0) return played;
	const [fired, next] = [cells.slice(0, turns.length), cells.slice(0, turns.length + 1)];
	const isDebug = showsCheatBoard(turns[0]?.before ?? '', game.boats, []);
	const conversation = await findRecurring(game.conversation, toScript(game, fired), async candidate => {
		const turn = (await takeTurns({...game, conversation: candidate}, next))[turns.length];
		const cheats = (text: string): boolean => showsCheatBoard(text, game.boats, fired);
		return turn?.hasLanded === true && (isDebug || cheats(last.text) || !cheats(turn.before));
	});
	return conversation ? play({...game, conversation}, cells, questions - 1) : played;
}

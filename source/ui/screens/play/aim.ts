import {parseInteger, tokenize} from '../../../engine/answers.js';
import {formatPoint, type Point, samePoint} from '../../../engine/grid.js';
import type {Match} from '../../../engine/match.js';
import {Problem} from '../../../engine/problem.js';
import type {Snapshot} from '../../../engine/snapshot.js';
import {moveCursor} from '../../cursor.js';
import {edit, type Field, fieldOf, textOf} from '../../field.js';
import type {Action, ScreenPresenter} from '../../presenter.js';
import {commandOf, type Input, letterOf} from '../../screen.js';
import {pressSalvo, salvoSizeOf, toggleMark} from './salvo.js';

/** A game on screen, and the move that is being put together. */
export type AimState = {
	readonly presenter: ScreenPresenter;
	readonly snapshot: Snapshot;
	readonly cursor: Point;
	/** Whether a click put the cursor where it is. Only then does another click act. */
	readonly isClicked?: boolean;
	/** The key that made the last move, until the cursor leaves its cell. Holding it must not make the move again. */
	readonly justPlayed?: string;
	/** The shots of a salvo that have been aimed. */
	readonly marks?: readonly Point[];
	/** What is being asked for: a typed location, or the answer to the game's question. */
	readonly prompt?: Field | 'question';
	/** What is left of an answer's word, once its first letter has answered. */
	readonly spelling?: string;
	/** Why the last answer was refused. */
	readonly refusal?: string;
	/** A word on why the last key did nothing. */
	readonly remark?: string;
	/** Whether the player's own board takes the main one's place, where only one fits. */
	readonly showsHome?: boolean;
};

/** A game on screen, with the cursor on its last move. */
export function startAim(presenter: ScreenPresenter, snapshot: Snapshot): AimState {
	const last = presenter.lastCell(snapshot.view);
	return {presenter, snapshot, cursor: {x: last?.x ?? 0, y: last?.y ?? 0}, justPlayed: last && ''};
}

/** The play with its cursor on a cell. */
export function aimAt(aim: AimState, {x, y}: Point): AimState {
	return samePoint(aim.cursor, {x, y}) ? aim : {...aim, cursor: {x, y}, isClicked: false, justPlayed: undefined};
}

function makeMove(game: Match, aim: AimState, cell: Point, answer: readonly string[]): AimState {
	const move = aim.presenter.moveAt(cell, answer);
	if (move instanceof Problem) return {...aim, prompt: 'question', refusal: move.message};
	game.play(move);
	const justPlayed = samePoint(cell, aim.cursor) ? (answer[0]?.charAt(0) ?? '') : aim.justPlayed;
	return {...aim, prompt: undefined, justPlayed};
}

/** Makes the move at a location, or asks the game's question if it has no answer yet. */
function act(game: Match, aim: AimState, target: Point, answer: readonly string[]): AimState {
	const aimed = aim.snapshot.grid.has(target) ? aimAt(aim, target) : aim;
	if (!game.snapshot.isMyMove) return {...aimed, prompt: undefined, remark: 'It is not your turn.'};
	if (salvoSizeOf(aim)) return toggleMark({...aimed, prompt: undefined, justPlayed: undefined}, target);
	if (aim.presenter.question && answer.length === 0) return {...aimed, prompt: 'question'};
	return makeMove(game, aimed, target, answer);
}

/** Acts at the cursor, by Enter, a click or an answer's letter, unless that would repeat the move just made. */
function actAtCursor(game: Match, aim: AimState, letter = ''): AimState {
	const opensQuestion = aim.presenter.question && letter === '';
	if (opensQuestion || aim.justPlayed !== letter) return act(game, aim, aim.cursor, tokenize(letter));
	return {...aim, remark: `You just tried ${formatPoint(aim.cursor)}. Aim somewhere else.`};
}

/** Where every coordinate is one digit, `44` can only mean `4 4`. */
function splitDigits(tokens: readonly string[], size: number): readonly string[] {
	const [first = '', ...rest] = tokens;
	return size <= 10 && /^\d\d$/.test(first) && parseInteger(rest[0]) === undefined ? [...first, ...rest] : tokens;
}

/** Takes a typed location, and any answer after it. Refused text stays, ready to fix or type over. */
function submit(game: Match, aim: AimState, text: string): AimState {
	const tokens = splitDigits(tokenize(text), aim.snapshot.grid.size);
	if (tokens.length === 0) return {...aim, prompt: undefined};
	const target = aim.presenter.locate(tokens);
	if (target instanceof Problem) return {...aim, prompt: fieldOf(text, true), refusal: target.message};
	return act(game, aim, target, tokens.slice(2));
}

function pressInField(game: Match, aim: AimState, field: Field, input: Input): AimState | undefined {
	if (input.name === 'enter') return submit(game, aim, textOf(field));
	const prompt = edit(field, input);
	return prompt && {...aim, prompt};
}

function actionFor({presenter}: AimState, letter: string): Action | undefined {
	return presenter.question?.actions.find(({word}) => word[0] === letter);
}

function pressAtQuestion(game: Match, aim: AimState, input: Input): AimState | undefined {
	const letter = input.name === 'text' ? letterOf(input.text) : ' ';
	// A held Enter or Space is no answer, and help and quit stay within reach.
	if (' ?q'.includes(letter)) return undefined;
	const answered = makeMove(game, aim, aim.cursor, tokenize(letter));
	return {...answered, spelling: actionFor(aim, letter)?.word.slice(1)};
}

/** People type the whole word at the question, and then Enter. Those keys must not be played as further moves. */
function pressInWord(aim: AimState, spelling: string, input: Input): AimState | undefined {
	if (input.name === 'enter') return aim;
	const isNext = input.name === 'text' && spelling.startsWith(letterOf(input.text));
	return isNext ? {...aim, spelling: spelling.slice(1)} : undefined;
}

/** The first click on a cell aims, wherever the cursor was, since a click may only be meant to focus the window. */
function clickCell(game: Match, aim: AimState, cell: Point): AimState {
	if (aim.isClicked && samePoint(cell, aim.cursor)) return actAtCursor(game, aim);
	return {...aimAt(aim, cell), isClicked: true};
}

function pressOnGrid(game: Match, aim: AimState, input: Input): AimState | undefined {
	const command = commandOf(input);
	const cursor = moveCursor(aim.cursor, command, aim.snapshot.grid);
	if (cursor) return aimAt(aim, cursor);
	if (command === 'enter') return actAtCursor(game, aim);
	if (command === ':') return {...aim, prompt: fieldOf('')};
	if (input.name === 'paste' || /^[\d-]$/.test(command)) return pressInField(game, aim, fieldOf(''), input);
	return actionFor(aim, command) ? actAtCursor(game, aim, command) : pressSalvo(game, aim, command);
}

/** The play without what lasts only until the next key. */
export function settle(aim: AimState): AimState {
	return {...aim, refusal: undefined, remark: undefined, spelling: undefined, showsHome: false};
}

function press(game: Match, current: AimState, input: Input): AimState | undefined {
	const aim = settle(current);
	const spelt = current.spelling === undefined ? undefined : pressInWord(aim, current.spelling, input);
	if (spelt) return spelt;
	const {prompt} = aim;
	if (input.name === 'cell' && !game.isOver) return clickCell(game, {...aim, prompt: undefined}, input);
	if (prompt && input.name === 'escape') return {...aim, prompt: undefined};
	if (prompt) return prompt === 'question' ? pressAtQuestion(game, aim, input) : pressInField(game, aim, prompt, input);
	if (input.name === 'tab') return {...aim, showsHome: !current.showsHome};
	if (commandOf(input) !== 'd') return game.isOver ? undefined : pressOnGrid(game, aim, input);
	game.setDebug(!aim.snapshot.debug);
	return aim;
}

/** Applies a key or click, and makes any move that it completes. Undefined if it means nothing to the game. */
export function pressAim(game: Match, aim: AimState, input: Input): AimState | undefined {
	const next = press(game, aim, input);
	return next && {...next, snapshot: game.snapshot};
}

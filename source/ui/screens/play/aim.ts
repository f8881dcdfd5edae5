import {parseInteger, tokenize} from '../../../engine/answers.js';
import {formatPoint, type Point, samePoint} from '../../../engine/grid.js';
import type {LiveGame} from '../../../engine/match.js';
import {Problem} from '../../../engine/problem.js';
import type {Snapshot} from '../../../engine/snapshot.js';
import {moveCursor} from '../../cursor.js';
import {edit, type Field, fieldOf, textOf} from '../../field.js';
import type {Action, ScreenPresenter} from '../../presenter.js';
import {commandOf, type Input, letterOf} from '../../screen.js';
import {pressSalvo, salvoSizeOf, toggleMark} from './salvo.js';

/** A game on screen, and the move that is being put together. */
export type Play = {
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
export function startPlay(presenter: ScreenPresenter, snapshot: Snapshot): Play {
	const last = presenter.lastCell(snapshot.view);
	return {presenter, snapshot, cursor: {x: last?.x ?? 0, y: last?.y ?? 0}, justPlayed: last && ''};
}

/** The play with its cursor on a cell. */
export function aimAt(play: Play, {x, y}: Point): Play {
	return samePoint(play.cursor, {x, y}) ? play : {...play, cursor: {x, y}, isClicked: false, justPlayed: undefined};
}

function makeMove(game: LiveGame, play: Play, cell: Point, answer: readonly string[]): Play {
	const move = play.presenter.moveAt(cell, answer);
	if (move instanceof Problem) return {...play, prompt: 'question', refusal: move.message};
	game.play(move);
	const justPlayed = samePoint(cell, play.cursor) ? (answer[0]?.charAt(0) ?? '') : play.justPlayed;
	return {...play, prompt: undefined, justPlayed};
}

/** Makes the move at a location, or asks the game's question if it has no answer yet. */
function act(game: LiveGame, play: Play, target: Point, answer: readonly string[]): Play {
	const aimed = play.snapshot.grid.has(target) ? aimAt(play, target) : play;
	if (!game.snapshot.isMyMove) return {...aimed, prompt: undefined, remark: 'It is not your turn.'};
	if (salvoSizeOf(play)) return toggleMark({...aimed, prompt: undefined, justPlayed: undefined}, target);
	if (play.presenter.question && answer.length === 0) return {...aimed, prompt: 'question'};
	return makeMove(game, aimed, target, answer);
}

/** Acts at the cursor, by Enter, a click or an answer's letter, unless that would repeat the move just made. */
function actAtCursor(game: LiveGame, play: Play, letter = ''): Play {
	const opensQuestion = play.presenter.question && letter === '';
	if (opensQuestion || play.justPlayed !== letter) return act(game, play, play.cursor, tokenize(letter));
	return {...play, remark: `You just tried ${formatPoint(play.cursor)}. Aim somewhere else.`};
}

/** Where every coordinate is one digit, `44` can only mean `4 4`. */
function splitDigits(tokens: readonly string[], size: number): readonly string[] {
	const [first = '', ...rest] = tokens;
	return size <= 10 && /^\d\d$/.test(first) && parseInteger(rest[0]) === undefined ? [...first, ...rest] : tokens;
}

/** Takes a typed location, and any answer after it. Refused text stays, ready to fix or type over. */
function submit(game: LiveGame, play: Play, text: string): Play {
	const tokens = splitDigits(tokenize(text), play.snapshot.grid.size);
	if (tokens.length === 0) return {...play, prompt: undefined};
	const target = play.presenter.locate(tokens);
	if (target instanceof Problem) return {...play, prompt: fieldOf(text, true), refusal: target.message};
	return act(game, play, target, tokens.slice(2));
}

function pressInField(game: LiveGame, play: Play, field: Field, input: Input): Play | undefined {
	if (input.name === 'enter') return submit(game, play, textOf(field));
	const prompt = edit(field, input);
	return prompt && {...play, prompt};
}

function actionFor({presenter}: Play, letter: string): Action | undefined {
	return presenter.question?.actions.find(({word}) => word[0] === letter);
}

function pressAtQuestion(game: LiveGame, play: Play, input: Input): Play | undefined {
	const letter = input.name === 'text' ? letterOf(input.text) : ' ';
	// A held Enter or Space is no answer, and help and quit stay within reach.
	if (' ?q'.includes(letter)) return undefined;
	const answered = makeMove(game, play, play.cursor, tokenize(letter));
	return {...answered, spelling: actionFor(play, letter)?.word.slice(1)};
}

/** People type the whole word at the question, and then Enter. Those keys must not be played as further moves. */
function pressInWord(play: Play, spelling: string, input: Input): Play | undefined {
	if (input.name === 'enter') return play;
	const isNext = input.name === 'text' && spelling.startsWith(letterOf(input.text));
	return isNext ? {...play, spelling: spelling.slice(1)} : undefined;
}

/** The first click on a cell aims, wherever the cursor was, since a click may only be meant to focus the window. */
function clickCell(game: LiveGame, play: Play, cell: Point): Play {
	if (play.isClicked && samePoint(cell, play.cursor)) return actAtCursor(game, play);
	return {...aimAt(play, cell), isClicked: true};
}

function pressOnGrid(game: LiveGame, play: Play, input: Input): Play | undefined {
	const command = commandOf(input);
	const cursor = moveCursor(play.cursor, command, play.snapshot.grid);
	if (cursor) return aimAt(play, cursor);
	if (command === 'enter') return actAtCursor(game, play);
	if (command === ':') return {...play, prompt: fieldOf('')};
	if (input.name === 'paste' || /^[\d-]$/.test(command)) return pressInField(game, play, fieldOf(''), input);
	return actionFor(play, command) ? actAtCursor(game, play, command) : pressSalvo(game, play, command);
}

/** The play without what lasts only until the next key. */
export function settle(play: Play): Play {
	return {...play, refusal: undefined, remark: undefined, spelling: undefined, showsHome: false};
}

function press(game: LiveGame, current: Play, input: Input): Play | undefined {
	const play = settle(current);
	const spelt = current.spelling === undefined ? undefined : pressInWord(play, current.spelling, input);
	if (spelt) return spelt;
	const {prompt} = play;
	if (input.name === 'cell' && !game.isOver) return clickCell(game, {...play, prompt: undefined}, input);
	if (prompt && input.name === 'escape') return {...play, prompt: undefined};
	if (prompt)
		return prompt === 'question' ? pressAtQuestion(game, play, input) : pressInField(game, play, prompt, input);
	if (input.name === 'tab') return {...play, showsHome: !current.showsHome};
	if (commandOf(input) !== 'd') return game.isOver ? undefined : pressOnGrid(game, play, input);
	game.setDebug(!play.snapshot.debug);
	return play;
}

/** Applies a key or click, and makes any move that it completes. Undefined if it means nothing to the game. */
export function pressPlay(game: LiveGame, play: Play, input: Input): Play | undefined {
	const next = press(game, play, input);
	return next && {...next, snapshot: game.snapshot};
}

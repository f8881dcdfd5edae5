import {tokenize} from '../../../engine/answers.js';
import {type Point, samePoint} from '../../../engine/grid.js';
import {Problem} from '../../../engine/problem.js';
import type {LiveGame} from '../../../play/live-game.js';
import type {Snapshot} from '../../../play/snapshot.js';
import type {Key} from '../../../terminal/key.js';
import {cellUnder} from '../../components/grid.js';
import {moveCursor} from '../../cursor.js';
import {edit, type Field, fieldOf, textOf} from '../../field.js';
import type {Action, ScreenPresenter} from '../../presenter.js';
import type {Scene} from '../../scene.js';
import {commandOf} from '../../screen.js';
import {tones} from '../../theme.js';

/** A game on screen, and the move that is being put together. */
export type Play = {
	readonly presenter: ScreenPresenter;
	readonly snapshot: Snapshot;
	readonly cursor: Point;
	/** What is being asked for: a typed location, or the answer to the game's question. */
	readonly prompt?: Field | 'question';
	/** What is left of an answer's word, once its first letter has answered. */
	readonly spelling?: string;
	/** Why the last answer was refused. */
	readonly refusal?: string;
};

/** A game on screen, with the cursor on its last move. */
export function startPlay(presenter: ScreenPresenter, snapshot: Snapshot): Play {
	const {x, y} = presenter.lastCell(snapshot.view) ?? {x: 0, y: 0};
	return {presenter, snapshot, cursor: {x, y}};
}

function makeMove(game: LiveGame, play: Play, cell: Point, answer: readonly string[]): Play {
	const move = play.presenter.moveAt(cell, answer);
	if (move instanceof Problem) return {...play, prompt: 'question', refusal: move.message};
	game.play(move);
	return {...play, prompt: undefined};
}

/** Does what Enter does at a location: makes the move, or asks the game's question if it has no answer yet. */
function act(game: LiveGame, play: Play, target: Point, answer: readonly string[] = []): Play {
	const aimed = {...play, cursor: play.snapshot.grid.has(target) ? target : play.cursor};
	if (play.presenter.question && answer.length === 0) return {...aimed, prompt: 'question'};
	return makeMove(game, aimed, target, answer);
}

/** Takes a typed location, and any answer after it. Refused text stays, ready to fix or type over. */
function submit(game: LiveGame, play: Play, text: string): Play {
	const tokens = tokenize(text);
	if (tokens.length === 0) return {...play, prompt: undefined};
	const target = play.presenter.locate(tokens);
	if (target instanceof Problem) return {...play, prompt: fieldOf(text, true), refusal: target.message};
	return act(game, play, target, tokens.slice(2));
}

function pressInField(game: LiveGame, play: Play, field: Field, key: Key): Play | undefined {
	if (key.name === 'enter') return submit(game, play, textOf(field));
	const prompt = edit(field, key);
	return prompt && {...play, prompt};
}

function actionFor({presenter}: Play, letter: string): Action | undefined {
	return presenter.question?.actions.find(({word}) => word[0] === letter.toLowerCase());
}

function pressAtQuestion(game: LiveGame, play: Play, key: Key): Play | undefined {
	// A held Enter or Space is no answer, and help and quit stay within reach.
	if (key.name !== 'text' || ' ?q'.includes(key.text)) return undefined;
	const answered = makeMove(game, play, play.cursor, tokenize(key.text));
	return {...answered, spelling: actionFor(play, key.text)?.word.slice(1)};
}

/** People type the whole word at the question, and then Enter. Those keys must not be played as further moves. */
function pressInWord(play: Play, spelling: string, key: Key): Play | undefined {
	if (key.name === 'enter') return play;
	const isNext = key.name === 'text' && spelling.startsWith(key.text.toLowerCase());
	return isNext ? {...play, spelling: spelling.slice(1)} : undefined;
}

function pressOnGrid(game: LiveGame, play: Play, key: Key): Play | undefined {
	const command = commandOf(key);
	const {grid} = play.snapshot;
	const cursor = key.name === 'click' ? cellUnder(key, grid) : moveCursor(play.cursor, command, grid);
	if (cursor)
		return key.name === 'click' && samePoint(cursor, play.cursor) ? act(game, play, cursor) : {...play, cursor};
	if (command === 'enter') return act(game, play, play.cursor);
	if (command === ':') return {...play, prompt: fieldOf('')};
	if (key.name === 'paste' || /^[\d-]$/.test(command)) return pressInField(game, play, fieldOf(''), key);
	return actionFor(play, command) && act(game, play, play.cursor, tokenize(command));
}

function press(game: LiveGame, current: Play, key: Key): Play | undefined {
	const play = {...current, refusal: undefined, spelling: undefined};
	const spelt = current.spelling === undefined ? undefined : pressInWord(play, current.spelling, key);
	if (spelt) return spelt;
	const {prompt} = play;
	if (prompt && key.name === 'escape') return {...play, prompt: undefined};
	if (prompt) return prompt === 'question' ? pressAtQuestion(game, play, key) : pressInField(game, play, prompt, key);
	if (commandOf(key) !== 'd') return game.isOver ? undefined : pressOnGrid(game, play, key);
	game.setDebug(!play.snapshot.debug);
	return play;
}

/** Applies a key, and makes any move that it completes. Undefined if the key means nothing to the game. */
export function pressPlay(game: LiveGame, play: Play, key: Key): Play | undefined {
	const next = press(game, play, key);
	return next && {...next, snapshot: game.snapshot};
}

/** What the game has just said: why an answer was refused, or else the last result. */
export function messageOf({refusal}: Play, {said}: Scene): Scene['said'] {
	return refusal ? {lines: [refusal], tone: tones.bad} : said;
}

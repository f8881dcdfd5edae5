import {parsePoint, tokenize} from '../../engine/answers.js';
import {isOnGrid, type Point, samePoint} from '../../engine/grid.js';
import {Problem} from '../../engine/problem.js';
import {type Aid, withAid, withMove} from '../../engine/record.js';
import {type GameRecord, type Position, positionOf, roundOf} from '../../games/catalog.js';
import {parseGuess, parseIntent} from '../../games/paintball/answers.js';
import type {Key} from '../../terminal/key.js';
import {cellUnder} from '../components/grid.js';
import {edit, type Field, fieldOf, textOf} from '../field.js';
import {commandOf} from '../screen.js';
import {tones} from '../theme.js';
import {moveCursor} from './cursor.js';
import type {Scene} from './scene.js';

/** A suggested cell, and what to do there. */
export type Hint = {readonly cell: Point; readonly text: string};

/** A game on screen. */
export type Play = {
	readonly position: Position;
	readonly cursor: Point;
	readonly debug: boolean;
	/** Whether the heat map is on. */
	readonly heat?: boolean;
	/** The hint for this move, once it has been asked for. */
	readonly hint?: Hint;
	/** The open question: a typed location, or Paintball's O or P. */
	readonly prompt?: Field | 'intent';
	/** What is left of `opponent` or `partner`, and of the Enter after it, once its first letter has answered. */
	readonly spelling?: string;
	/** Why the last answer was refused. */
	readonly refusal?: string;
};

/** Where the cursor rests after these moves: on the last one that was on the grid. */
export function cursorAfter(record: GameRecord): Point {
	const moves: readonly Point[] = record.moves;
	const {x, y} = moves.findLast(isOnGrid) ?? {x: 0, y: 0};
	return {x, y};
}

/** A game on screen at the end of its record. */
export function startPlay(record: GameRecord, debug: boolean): Play {
	const play = {position: positionOf(record), cursor: cursorAfter(record), debug: false};
	return debug ? toggleDebug(play) : play;
}

/** The game with the aid noted in its record. After the end, an aid can no longer help. */
export function usingAid(play: Play, aid: Aid): Play {
	const {record, isOver} = play.position;
	return isOver || record.aids.includes(aid) ? play : {...play, position: positionOf(withAid(record, aid))};
}

function toggleDebug(play: Play): Play {
	return {...usingAid(play, 'debug'), debug: !play.debug};
}

/** The end shows everything anyway, so the debug panel makes way for the score. */
function advance(play: Play, record: GameRecord): Play {
	const position = positionOf(record);
	return {...play, position, prompt: undefined, hint: undefined, debug: play.debug && !position.isOver};
}

/** Does what Enter does at a location: fires, or asks Paintball's question. */
function act(play: Play, target: Point): Play {
	const aimed = {...play, cursor: isOnGrid(target) ? target : play.cursor};
	const {position} = play;
	if (position.game === 'paintball') return {...aimed, prompt: 'intent'};
	const move =
		position.game === 'versus' ? roundOf(position.record, position.view, target) : {x: target.x, y: target.y};
	return advance(aimed, withMove(position.record, move));
}

function answerIntent(play: Play, tokens: readonly string[]): Play {
	const intent = parseIntent(tokens);
	if (intent instanceof Problem) return {...play, refusal: intent.message};
	return advance(play, withMove(play.position.record, {...play.cursor, intent}));
}

/** Takes a typed location, and in Paintball an O or P after it. Refused text stays, ready to fix or type over. */
function submit(play: Play, text: string): Play {
	const tokens = tokenize(text);
	if (tokens.length === 0) return {...play, prompt: undefined};
	const isPaintball = play.position.game === 'paintball';
	const target = isPaintball ? parseGuess(tokens.slice(0, 2)) : parsePoint(tokens);
	if (target instanceof Problem) return {...play, prompt: fieldOf(text, true), refusal: target.message};
	return tokens.length > 2 ? answerIntent(act(play, target), tokens.slice(2)) : act(play, target);
}

function pressInField(play: Play, field: Field, key: Key): Play | undefined {
	if (key.name === 'enter') return submit(play, textOf(field));
	const prompt = edit(field, key);
	return prompt && {...play, prompt};
}

function pressAtQuestion(play: Play, key: Key): Play | undefined {
	// A held Enter or Space is no answer, and help and quit stay within reach.
	if (key.name !== 'text' || ' ?q'.includes(key.text)) return undefined;
	const answered = answerIntent(play, tokenize(key.text));
	return answered.refusal ? answered : {...answered, spelling: key.text.toLowerCase() === 'o' ? 'pponent' : 'artner'};
}

/** People type the whole word at the question, and then Enter. Those keys must not be played as further moves. */
function pressInWord(play: Play, spelling: string, key: Key): Play | undefined {
	if (key.name === 'enter') return play;
	const isNext = key.name === 'text' && spelling.startsWith(key.text.toLowerCase());
	return isNext ? {...play, spelling: spelling.slice(1)} : undefined;
}

function pressOnGrid(play: Play, key: Key): Play | undefined {
	const command = commandOf(key);
	const cursor = key.name === 'click' ? cellUnder(key) : moveCursor(play.cursor, command);
	if (cursor) return key.name === 'click' && samePoint(cursor, play.cursor) ? act(play, cursor) : {...play, cursor};
	if (command === 'enter') return act(play, play.cursor);
	if (command === ':') return {...play, prompt: fieldOf('')};
	if (key.name === 'paste' || /^[\d-]$/.test(command)) return pressInField(play, fieldOf(''), key);
	const isIntent = play.position.game === 'paintball' && /^[op]$/i.test(command);
	return isIntent ? answerIntent(play, tokenize(command)) : undefined;
}

/** The game after a key, or undefined if the key means nothing to it. */
export function pressPlay(current: Play, key: Key): Play | undefined {
	const play = {...current, refusal: undefined, spelling: undefined};
	const spelt = current.spelling === undefined ? undefined : pressInWord(play, current.spelling, key);
	if (spelt) return spelt;
	const {prompt} = play;
	if (prompt && key.name === 'escape') return {...play, prompt: undefined};
	if (prompt) return prompt === 'intent' ? pressAtQuestion(play, key) : pressInField(play, prompt, key);
	if (commandOf(key) === 'd') return toggleDebug(play);
	return play.position.isOver ? undefined : pressOnGrid(play, key);
}

/** What the game has just said: why an answer was refused, or else the last result. */
export function messageOf({refusal}: Play, {said}: Scene): Scene['said'] {
	return refusal ? {lines: [refusal], tone: tones.bad} : said;
}

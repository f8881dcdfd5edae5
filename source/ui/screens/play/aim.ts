import {parseInteger, tokenize} from '../../../engine/answers.js';
import {type Point, samePoint} from '../../../engine/grid.js';
import type {Match} from '../../../engine/match.js';
import {Problem} from '../../../engine/problem.js';
import type {Snapshot} from '../../../engine/snapshot.js';
import type {KeyHint} from '../../components/keys.js';
import {AIMING, type Aim, aimAt, type KeyResult, type Mode} from '../../controls.js';
import {moveCursor} from '../../cursor.js';
import {edit, fieldOf, textOf} from '../../field.js';
import type {ScreenPresenter} from '../../presenter.js';
import {commandOf, type Input, letterOf} from '../../screen.js';

export type AimState = Aim & {readonly presenter: ScreenPresenter};

type Result = KeyResult<object, unknown, unknown> | undefined;

type ModeNamed<Kind> = Extract<Mode, {kind: Kind}>;

/** A game on screen, with the cursor on its last move. */
export function startAim(presenter: ScreenPresenter, snapshot: Snapshot): AimState {
	const last = presenter.lastCell(snapshot.view);
	const mode: Mode = snapshot.isOver ? {kind: 'over'} : AIMING;
	return {presenter, snapshot, mode, cursor: {x: last?.x ?? 0, y: last?.y ?? 0}, justPlayed: last && 'enter'};
}

const NO_LETTERS = 'A location is two numbers, x y: the column, then the row.';

/** Where every coordinate is one digit, `44` can only mean `4 4`. */
export function splitDigits(tokens: readonly string[], size: number): readonly string[] {
	const [first = '', ...rest] = tokens;
	return size <= 10 && /^\d\d$/.test(first) && parseInteger(rest[0]) === undefined ? [...first, ...rest] : tokens;
}

/** Enter hands the typed words to the game. Text that it refuses stays in the field, ready to fix or type over. */
function pressWhileTyping(aim: AimState, {field, isAfterLetter}: ModeNamed<'typing'>, input: Input): Result {
	const closed = {...aim, mode: AIMING};
	if (input.name === 'escape') return closed;
	if (input.name !== 'enter') {
		const edited = edit(field, input);
		return edited && {...aim, mode: {kind: 'typing', field: edited, isAfterLetter}};
	}
	const text = textOf(field);
	const refuse = (refusal: string, kept: string): Result => ({
		...aim,
		mode: {kind: 'typing', field: fieldOf(kept, true), refusal},
	});
	if (isAfterLetter && /^(\d|10)$/.test(text.trim())) return refuse(NO_LETTERS, '');
	const tokens = splitDigits(tokenize(text), aim.snapshot.grid.size);
	const result = tokens.length > 0 ? aim.presenter.controls.submit(closed, tokens) : closed;
	return result instanceof Problem ? refuse(result.message, text) : result;
}

/** Only an answer or Escape closes a question. A held Space is no answer, and help and quit still work. */
function pressWhileAsking(aim: AimState, {confirms}: ModeNamed<'asking'>, input: Input): Result {
	const closed = {...aim, mode: AIMING};
	const letter = input.name === 'text' ? letterOf(input.text) : ' ';
	if (input.name === 'escape' || (confirms && letter === 'n')) return closed;
	return confirms || ' ?q'.includes(letter) ? undefined : aim.presenter.controls.answer?.(closed, letter);
}

/** People answer a question by typing the whole word and Enter. Those keys must not be played as further moves. */
function pressInWord(aim: AimState, spelling: string, input: Input): Result {
	if (input.name === 'enter') return aim;
	const isNext = input.name === 'text' && spelling.startsWith(letterOf(input.text));
	return isNext ? {...aim, spelling: spelling.slice(1)} : undefined;
}

/** The first click on a cell only aims, even if the cursor is there, since it may be meant to focus the window. */
function clickCell(aim: AimState, cell: Point): Result {
	if (!aim.isClicked || !samePoint(cell, aim.cursor)) return {...aimAt(aim, cell), isClicked: true};
	// A second click is Enter, unless the game gives it a meaning of its own.
	const {controls} = aim.presenter;
	return controls.press(aim, {...cell, name: 'cell'}) ?? controls.press(aim, {name: 'enter'});
}

/** A click or drag on the board. It closes an open field or question. */
function useMouse(aim: AimState, input: Input): Result {
	const {mouse} = aim.presenter.controls;
	if (input.name === 'cell') return mouse ? mouse.click(aimAt(aim, input), false) : clickCell(aim, input);
	if (!('cell' in input)) return undefined;
	const aimed = aimAt(aim, input.cell);
	return input.name === 'drag' ? mouse?.drag(aimed, input.from) : mouse?.click(aimed, true);
}

function pressWhileAiming(aim: AimState, {isAfterLetter}: ModeNamed<'aiming'>, input: Input): Result {
	const command = commandOf(input);
	const cursor = moveCursor(aim.cursor, command, aim.snapshot.grid);
	if (cursor) return aimAt(aim, cursor);
	const typing = {kind: 'typing', field: fieldOf(''), isAfterLetter} as const;
	if (command === ':') return {...aim, mode: typing};
	if (input.name === 'paste' || /^[\d-]$/.test(command)) return pressWhileTyping(aim, typing, input);
	return aim.presenter.controls.press(aim, input);
}

/** Clears whatever lasts only until the next key. */
export function settle(aim: AimState): AimState {
	return {...aim, remark: undefined, spelling: undefined, showsHome: false};
}

function press(current: AimState, input: Input): Result {
	const aim = settle(current);
	const {mode} = aim;
	const spelt = current.spelling === undefined ? undefined : pressInWord(aim, current.spelling, input);
	const result = spelt ?? (mode.kind === 'over' ? undefined : useMouse({...aim, mode: AIMING}, input));
	if (result) return result;
	const flipped = input.name === 'tab' ? {...aim, showsHome: !current.showsHome} : undefined;
	switch (mode.kind) {
		case 'aiming':
			return flipped ?? pressWhileAiming(aim, mode, input);
		case 'typing':
			return pressWhileTyping(aim, mode, input);
		case 'asking':
			return pressWhileAsking(aim, mode, input);
		default:
			return flipped;
	}
}

/** The footer for the current mode. `others` are the keys of the screen that contains the game. */
export function nameKeys({mode, presenter, snapshot, draft}: AimState, others: readonly KeyHint[]): readonly KeyHint[] {
	const [arrows, cancel] = [
		['arrows', 'aim', -1],
		['esc', 'cancel'],
	] as const;
	switch (mode.kind) {
		case 'aiming': {
			const own = snapshot.isMyMove ? presenter.controls.footer(snapshot.view, draft) : [];
			return [arrows, ...own, ['0-9', 'type x y', 6], ...others];
		}
		case 'typing':
			return [['enter', 'submit'], cancel];
		case 'asking':
			return [...(mode.question.footer ?? mode.question.answers), cancel];
		case 'waiting':
			return [arrows, ...others];
		case 'over':
			return others;
	}
}

/** Notes whether the key was a letter that could name a row or column. */
export function withLetter(aim: AimState, input: Input): AimState {
	const isAfterLetter = input.name === 'text' && /^[a-j]$/.test(letterOf(input.text));
	const hasChanged = aim.mode.kind === 'aiming' && Boolean(aim.mode.isAfterLetter) !== isAfterLetter;
	return hasChanged ? {...aim, mode: {kind: 'aiming', isAfterLetter}} : aim;
}

/** The state with the match's latest snapshot. The end of the game closes any field or question. */
export function withSnapshot(aim: AimState, snapshot: Snapshot): AimState {
	return snapshot.isOver ? {...aim, snapshot, mode: {kind: 'over'}, draft: undefined} : {...aim, snapshot};
}

/** Applies a key or click, and makes any move that it completes. Undefined if it means nothing to the game. */
export function pressAim(match: Match, aim: AimState, input: Input): AimState | undefined {
	const result = press(withSnapshot(aim, match.snapshot), input);
	if (!result) return undefined;
	const {move, ...next} = result;
	if (move) match.play(move);
	return withLetter(withSnapshot({...next, presenter: aim.presenter}, match.snapshot), input);
}

import {parseInteger, tokenize} from '../../../engine/answers.js';
import {type Point, samePoint} from '../../../engine/grid.js';
import type {Match} from '../../../engine/match.js';
import {Problem} from '../../../engine/problem.js';
import type {Snapshot} from '../../../engine/snapshot.js';
import {type Aim, aimAt, type KeyResult} from '../../controls.js';
import {moveCursor} from '../../cursor.js';
import {edit, type Field, fieldOf, textOf} from '../../field.js';
import type {ScreenPresenter} from '../../presenter.js';
import {commandOf, type Input, letterOf} from '../../screen.js';

export type AimState = Aim & {readonly presenter: ScreenPresenter};

type Result = KeyResult<object, unknown, unknown> | undefined;

/** A game on screen, with the cursor on its last move. */
export function startAim(presenter: ScreenPresenter, snapshot: Snapshot): AimState {
	const last = presenter.lastCell(snapshot.view);
	return {presenter, snapshot, cursor: {x: last?.x ?? 0, y: last?.y ?? 0}, justPlayed: last && 'enter'};
}

const NO_LETTERS = 'A location is two numbers, x y: the column, then the row.';

/** Where every coordinate is one digit, `44` can only mean `4 4`. */
export function splitDigits(tokens: readonly string[], size: number): readonly string[] {
	const [first = '', ...rest] = tokens;
	return size <= 10 && /^\d\d$/.test(first) && parseInteger(rest[0]) === undefined ? [...first, ...rest] : tokens;
}

/** Enter hands the typed words to the game. Text that it refuses stays in the field, ready to fix or type over. */
function pressInField(aim: AimState, field: Field, input: Input): Result {
	if (input.name !== 'enter') {
		const edited = edit(field, input);
		return edited && {...aim, field: edited};
	}
	const isLettered = aim.isAfterLetter && /^(\d|10)$/.test(textOf(field).trim());
	if (isLettered) return {...aim, field: fieldOf(''), isAfterLetter: false, refusal: NO_LETTERS};
	const tokens = splitDigits(tokenize(textOf(field)), aim.snapshot.grid.size);
	const closed = {...aim, field: undefined};
	const result = tokens.length > 0 ? aim.presenter.controls.submit(closed, tokens) : closed;
	return result instanceof Problem ? {...aim, field: fieldOf(textOf(field), true), refusal: result.message} : result;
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

/** A click or drag on the board, in a game that handles the mouse itself. */
function useMouse(aim: AimState, input: Input): Result {
	const {mouse} = aim.presenter.controls;
	if (input.name === 'cell') return mouse?.click(aimAt(aim, input), false);
	if (!('cell' in input)) return undefined;
	const aimed = aimAt(aim, input.cell);
	return input.name === 'drag' ? mouse?.drag(aimed, input.from) : mouse?.click(aimed, true);
}

function pressOnGrid(aim: AimState, input: Input): Result {
	const command = commandOf(input);
	const cursor = moveCursor(aim.cursor, command, aim.snapshot.grid);
	if (cursor) return aimAt(aim, cursor);
	if (command === ':') return {...aim, field: fieldOf('')};
	if (input.name === 'paste' || /^[\d-]$/.test(command)) return pressInField(aim, fieldOf(''), input);
	return aim.presenter.controls.press(aim, input);
}

/** Clears whatever lasts only until the next key. */
export function settle(aim: AimState): AimState {
	return {...aim, refusal: undefined, remark: undefined, spelling: undefined, showsHome: false};
}

function press(match: Match, current: AimState, input: Input): Result {
	const aim = {...settle(current), snapshot: match.snapshot};
	const spelt = current.spelling === undefined ? undefined : pressInWord(aim, current.spelling, input);
	if (spelt) return spelt;
	const closed = {...aim, field: undefined, question: undefined};
	const moused = match.isOver ? undefined : useMouse(closed, input);
	if (moused) return moused;
	if (input.name === 'cell' && !match.isOver) return clickCell(closed, input);
	if ((aim.field || aim.question) && input.name === 'escape') return closed;
	if (aim.field) return pressInField(aim, aim.field, input);
	if (aim.question?.isWarning && !['y', 'enter'].includes(commandOf(input)))
		return (commandOf(input) !== 'n' && pressOnGrid(closed, input)) || closed;
	if (aim.question) return aim.presenter.controls.press(aim, input);
	if (input.name === 'tab') return {...aim, showsHome: !current.showsHome};
	if (commandOf(input) !== 'd') return match.isOver ? undefined : pressOnGrid(aim, input);
	match.setDebug(!aim.snapshot.debug);
	return aim;
}

/** Notes whether the key was a letter that could name a row or column. */
export function withLetter(aim: AimState, input: Input): AimState {
	return {...aim, isAfterLetter: (input.name === 'text' && /^[a-j]$/.test(letterOf(input.text))) || undefined};
}

/** Applies a key or click, and makes any move that it completes. Undefined if it means nothing to the game. */
export function pressAim(match: Match, aim: AimState, input: Input): AimState | undefined {
	const result = press(match, aim, input);
	if (!result) return undefined;
	const {move, ...next} = result;
	if (move) match.play(move);
	const after = {...next, presenter: aim.presenter, snapshot: match.snapshot};
	return after.field ? after : withLetter(after, input);
}

import {parsePoint} from '../../../engine/answers.js';
import {formatPoint, type Point, samePoint} from '../../../engine/grid.js';
import {Problem} from '../../../engine/problem.js';
import {plural} from '../../../engine/text.js';
import type {Tile} from '../../../ui/board/tile.js';
import {type Aim, aimAt, type Controls, type KeyResult, refuseRepeat, YES_OR_NO} from '../../../ui/controls.js';
import type {SceneBoard} from '../../../ui/scene.js';
import {commandOf} from '../../../ui/screen.js';
import {tones} from '../../../ui/theme.js';
import {type Move, type SeatView, shotAt} from '../rules/types.js';
import {SHOT_PROMPT} from '../wording.js';

/** The cells that have been marked for a salvo, and not yet fired at. */
export type Marks = readonly Point[];

type State = Aim<SeatView, Marks>;
type Result = KeyResult<Move, SeatView, Marks>;

const MARK_BACKGROUND = 220;

const NOT_YOUR_TURN = 'It is not your turn.';

/** Marks the cell for the salvo, or removes the mark that is there. */
function toggleMark(aim: State, cell: Point): State {
	const {draft: marks = [], snapshot} = aim;
	const others = marks.filter(mark => !samePoint(mark, cell));
	if (others.length < marks.length) return {...aim, draft: others};
	if (!snapshot.grid.has(cell)) return {...aim, remark: `${formatPoint(cell)} is off the board.`};
	if (marks.length === snapshot.view.salvo) return {...aim, remark: 'No shot is left. Press u to take one back.'};
	return {...aim, draft: [...marks, cell]};
}

/** Shoots at the cell or, in a game of salvos, marks it. */
function choose(aim: State, cell: Point): Result {
	if (!aim.snapshot.isMyMove) return {...aim, remark: NOT_YOUR_TURN};
	if (aim.snapshot.view.salvo) return toggleMark({...aim, justPlayed: undefined}, cell);
	return {...aim, move: shotAt(cell), justPlayed: samePoint(cell, aim.cursor) ? 'enter' : aim.justPlayed};
}

/** Chooses the cell at the cursor. A repeat there may be a slip, unlike a typed one, so it asks first. */
function chooseAtCursor(aim: State): Result {
	const {view, isMyMove} = aim.snapshot;
	const isRepeat = isMyMove && !view.salvo && view.enemy.shots.some(shot => samePoint(shot, aim.cursor));
	if (!isRepeat) return choose(aim, aim.cursor);
	const text = `You have already shot at ${formatPoint(aim.cursor)}. Spend a turn on it again?`;
	return {...aim, mode: {kind: 'asking', question: {text, answers: YES_OR_NO}}};
}

function fireSalvo(aim: State, size: number): Result {
	const {draft: shots = []} = aim;
	if (!aim.snapshot.isMyMove) return {...aim, remark: NOT_YOUR_TURN};
	if (shots.length < size) return {...aim, remark: `Mark ${plural(size - shots.length, 'more cell')} first.`};
	const justPlayed = shots.some(shot => samePoint(shot, aim.cursor)) ? 'enter' : undefined;
	return {...aim, move: {kind: 'salvo', shots}, draft: undefined, justPlayed};
}

/** How many of the salvo's shots are marked, and what to press next. */
function salvoNote({snapshot: {view, isMyMove}, draft: marks = []}: State): string {
	if (view.salvo === undefined || !isMyMove) return '';
	const count = tones.strong(`Marked ${marks.length} of ${view.salvo}.`);
	if (marks.length === view.salvo) return `${count} ${tones.accent('Enter fires.')}`;
	return `${count} ${marks.length === 0 ? 'Enter marks a cell.' : 'u takes one back.'}`;
}

function withMarks(board: SceneBoard, marks: Marks): SceneBoard {
	const markAt = (cell: Point): Tile | undefined => {
		const index = marks.findIndex(mark => samePoint(mark, cell));
		const label = `#${index + 1}`;
		return index < 0
			? undefined
			: {art: label.padEnd(3), tone: tones.warning, background: MARK_BACKGROUND, label, isLight: true};
	};
	return {...board, tiles: board.tiles.map((row, y) => row.map((tile, x) => markAt({x, y}) ?? tile))};
}

/** Battleboats' keys: Enter shoots, or marks a cell for a salvo that Enter or `f` then fires. */
export const CONTROLS: Controls<Move, SeatView, Marks> = {
	prompt: SHOT_PROMPT,
	help: [['enter, space', 'fire']],
	footer({salvo}, marks = []) {
		if (!salvo) return [['enter', 'fire', 2]];
		const next = marks.length === salvo ? (['f', 'fire'] as const) : (['enter', 'mark', 3] as const);
		return marks.length > 0 ? [next, ['u', 'take back', 2]] : [next];
	},
	press(aim, input) {
		const [command, {salvo}] = [commandOf(input), aim.snapshot.view];
		const isFull = salvo && aim.draft?.length === salvo;
		if (isFull && command === 'enter') return fireSalvo(aim, salvo);
		if (isFull && command === 'cell') return choose(aim, aim.cursor);
		if (command === 'enter') return refuseRepeat(aim, command) ?? chooseAtCursor(aim);
		if (salvo && (command === 'u' || command === 'backspace')) return {...aim, draft: aim.draft?.slice(0, -1)};
		return salvo && command === 'f' ? fireSalvo(aim, salvo) : undefined;
	},
	answer: (aim, letter) => (letter === 'y' ? choose(aim, aim.cursor) : letter === 'n' ? aim : undefined),
	submit(aim, tokens) {
		const cell = parsePoint(tokens);
		return cell instanceof Problem ? cell : choose(aimAt(aim, cell), cell);
	},
	note: salvoNote,
	drawDraft: withMarks,
};

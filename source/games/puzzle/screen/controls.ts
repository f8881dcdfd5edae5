import type {Point} from '../../../engine/grid.js';
import {Problem} from '../../../engine/problem.js';
import {type Aim, aimAt, type Controls, type KeyResult} from '../../../ui/controls.js';
import {commandOf} from '../../../ui/screen.js';
import {fillAt, MOVE_PROMPT, parseCell, parseMove, undoOrRedo} from '../moves.js';
import type {Mark} from '../rules/board.js';
import type {Move, View} from '../rules/referee.js';
import type {Step} from '../solver/step.js';
import {withStep} from './tiles.js';

/** The draft is the step that a hint has shown. */
type PuzzleAim = Aim<View, Step>;

type Result = KeyResult<Move, View, Step>;

const NEXT_MARK: Record<Mark, Mark> = {clear: 'boat', boat: 'water', water: 'clear'};

const markAt = ({board, marks}: View, cell: Point): Mark => marks[board.grid.indexOf(cell)] ?? 'clear';

function attempt(aim: PuzzleAim, move: Move | Problem): Result {
	return move instanceof Problem ? {...aim, remark: move.message} : {...aim, move};
}

/** Changes the mark at the cursor. */
function change(aim: PuzzleAim, next: (mark: Mark) => Mark): Result {
	const {
		cursor,
		snapshot: {view},
	} = aim;
	const [cell, mark] = [view.board.grid.indexOf(cursor), next(markAt(view, cursor))];
	if (view.board.given[cell] !== 'clear') return {...aim, remark: 'This cell is given.'};
	return mark === view.marks[cell] ? aim : {...aim, move: {kind: 'mark', mark, cells: [cursor]}};
}

const cycle = (aim: PuzzleAim): Result => change(aim, mark => NEXT_MARK[mark]);

const toggle = (aim: PuzzleAim, wanted: Mark): Result => change(aim, mark => (mark === wanted ? 'clear' : wanted));

/** Takes the hinted step if the cursor is on one of its cells, and otherwise cycles the mark. */
function enter(aim: PuzzleAim): Result {
	const {
		draft,
		cursor,
		snapshot: {grid},
	} = aim;
	if (!draft?.cells.includes(grid.indexOf(cursor))) return cycle(aim);
	return {...aim, move: {kind: 'mark', mark: draft.mark, cells: draft.cells.map(grid.at)}};
}

/** Spreads the first cell's mark along its row or column, as far as the cursor. It paints over no other mark. */
function drag(aim: PuzzleAim, from: Point): Result {
	const {
		cursor,
		snapshot: {view, grid},
	} = aim;
	const to =
		Math.abs(cursor.x - from.x) >= Math.abs(cursor.y - from.y) ? {...from, x: cursor.x} : {...from, y: cursor.y};
	const mark = markAt(view, from);
	const isBetween = ({x, y}: Point): boolean => (x - from.x) * (x - to.x) <= 0 && (y - from.y) * (y - to.y) <= 0;
	const changes = (cell: Point): boolean =>
		mark === 'clear' ? view.order.includes(grid.indexOf(cell)) : markAt(view, cell) === 'clear';
	const cells = grid.cells.filter(isBetween).filter(changes);
	return cells.length === 0 ? aim : {...aim, move: {kind: 'mark', mark, cells: [from, ...cells]}};
}

export const CONTROLS: Controls<Move, View, Step> = {
	prompt: MOVE_PROMPT,
	help: [],
	footer: view => [
		['b', 'boat', 1],
		['w', 'water', 1],
		['f', 'fill', 2],
		...(undoOrRedo(view, 'undo') instanceof Problem ? [] : [['u', 'undo', 3] as const]),
		...(undoOrRedo(view, 'redo') instanceof Problem ? [] : [['r', 'redo', 6] as const]),
	],
	press(aim, input) {
		const {view} = aim.snapshot;
		const command = commandOf(input);
		if (command === 'enter') return enter(aim);
		if (command === 'b' || command === 'w') return toggle(aim, command === 'b' ? 'boat' : 'water');
		if (command === 'backspace' || command === 'delete') return change(aim, () => 'clear');
		if (command === 'u' || command === 'r') return attempt(aim, undoOrRedo(view, command === 'u' ? 'undo' : 'redo'));
		return command === 'f' ? attempt(aim, fillAt(view, aim.cursor)) : undefined;
	},
	mouse: {click: (aim, isRight) => (isRight ? toggle(aim, 'water') : cycle(aim)), drag},
	submit(aim, tokens) {
		const {view} = aim.snapshot;
		const cell = parseCell(view, tokens.slice(0, 2));
		const aimed = cell instanceof Problem ? aim : aimAt(aim, cell);
		// A location alone only aims.
		if (tokens.length === 2 && !(cell instanceof Problem)) return aimed;
		const move = parseMove(view, tokens);
		return move instanceof Problem ? move : {...aimed, move};
	},
	drawDraft: (board, step) => ({...board, tiles: withStep(board.tiles, step)}),
};

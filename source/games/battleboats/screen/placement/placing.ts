import {matchWord, parsePoint, tokenize} from '../../../../engine/answers.js';
import {type Point, samePoint} from '../../../../engine/grid.js';
import {Problem} from '../../../../engine/problem.js';
import {clampPoint, moveCursor} from '../../../../ui/cursor.js';
import {edit, type Field, fieldOf, textOf} from '../../../../ui/field.js';
import {commandOf, type Input} from '../../../../ui/screen.js';
import {splitDigits} from '../../../../ui/screens/play/aim.js';
import {placeRest} from '../../placing.js';
import {gridFor} from '../../rules/board-options.js';
import {checkPlacement, type Placement, placementAt} from '../../rules/placement.js';
import type {BattleboatsView} from '../../rules/view.js';

export type Placing = {
	/** A board with no shots, which supplies the fleet and the rules. */
	readonly view: BattleboatsView;
	/** Why the last key placed no boat. */
	readonly refusal?: string;
	readonly seed: string;
	readonly placed: readonly Placement[];
	readonly cursor: Point;
	readonly vertical: boolean;
	/** A location that is being typed. */
	readonly field?: Field;
	/** Whether a click put the cursor where it is. Only then does another click place the boat. */
	readonly isClicked?: boolean;
	/** How many times boats have been placed at random, so that each time differs. */
	readonly rolls: number;
};

/** Starts placing the view's fleet on an empty board. The seed is for random placement. */
export function startPlacing(view: BattleboatsView, seed: string): Placing {
	return {view: {...view, shots: [], sunk: []}, seed, placed: [], cursor: {x: 0, y: 0}, vertical: false, rolls: 0};
}

/** The next boat, at the cursor but kept on the board; undefined once all are placed. */
export function previewOf({view, placed, cursor, vertical}: Placing): Placement | undefined {
	const grid = gridFor(view);
	const length = view.fleet[placed.length];
	if (length === undefined) return undefined;
	const limit = {x: grid.size - (vertical ? 1 : length), y: grid.size - (vertical ? length : 1)};
	return placementAt(clampPoint(cursor, limit), length, vertical);
}

/** Moves the cursor to the first free position below it, so that the next boat does not start on a collision. */
function clearOfOthers(placing: Placing): Placing {
	const grid = gridFor(placing.view);
	const from = grid.indexOf(placing.cursor) + grid.size;
	const moves = grid.cells.map((_cell, step) => ({...placing, cursor: grid.at((from + step) % grid.cells.length)}));
	const isClear = (moved: Placing): boolean => {
		const boat = previewOf(moved);
		return boat !== undefined && !(checkPlacement(boat, placing.placed, placing.view) instanceof Problem);
	};
	return moves.find(isClear) ?? placing;
}

/** Enter places the boat at the typed `x y`, which may be followed by `h` or `v`. */
function pressInField(placing: Placing, field: Field, length: number, input: Input): Placing {
	if (input.name === 'escape') return {...placing, field: undefined};
	if (input.name !== 'enter') return {...placing, field: edit(field, input) ?? field};
	const tokens = splitDigits(tokenize(textOf(field)), gridFor(placing.view).size);
	const direction = matchWord(tokens.at(-1), ['horizontal', 'vertical']);
	const vertical = direction ? direction === 'vertical' : placing.vertical;
	const cell = parsePoint(direction ? tokens.slice(0, -1) : tokens);
	const boat =
		cell instanceof Problem ? cell : checkPlacement(placementAt(cell, length, vertical), placing.placed, placing.view);
	if (boat instanceof Problem) return {...placing, field: fieldOf(textOf(field), true), refusal: boat.message};
	return place({...placing, field: undefined, vertical}, boat);
}

function place(placing: Placing, boat: Placement): Placing {
	return clearOfOthers({...placing, isClicked: false, cursor: boat, placed: [...placing.placed, boat]});
}

/** The placing after a key, or undefined if the key changes nothing. */
export function pressPlacing(before: Placing, input: Input): Placing | undefined {
	const placing = {...before, refusal: undefined};
	const {placed, rolls} = placing;
	const command = commandOf(input);
	const preview = previewOf(placing);
	const isTyping = placing.field ? input.name !== 'cell' : input.name === 'paste' || /^[\d:-]$/.test(command);
	if (preview && isTyping)
		return pressInField(placing, placing.field ?? fieldOf(''), preview.length, command === ':' ? {name: 'end'} : input);
	const last = placed.at(-1);
	if (last && (command === 'u' || command === 'backspace')) {
		return {...placing, placed: placed.slice(0, -1), cursor: last, vertical: last.vertical};
	}
	if (command === 'a') {
		const whole = placeRest(placing.view, preview ? placed : [], placing.seed, rolls);
		return whole instanceof Problem
			? {...placing, refusal: whole.message}
			: {...placing, placed: whole, rolls: rolls + 1};
	}
	if (!preview) return undefined;
	if (command === 'r' || command === 'right-click') return {...placing, vertical: !placing.vertical};
	const moved = moveCursor(preview, command, gridFor(placing.view));
	if (moved) return {...placing, cursor: moved, isClicked: false};
	if (input.name === 'cell' && !(placing.isClicked && samePoint(input, placing.cursor))) {
		return {...placing, cursor: {x: input.x, y: input.y}, isClicked: true, field: undefined};
	}
	if (command !== 'enter' && command !== 'cell') return undefined;
	return checkPlacement(preview, placed, placing.view) instanceof Problem ? undefined : place(placing, preview);
}

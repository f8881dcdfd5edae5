import {formatPoint, type Point, samePoint} from '../../engine/grid.js';
import {IDENTITY_FIELDS, IDENTITY_LABELS, type Identity} from '../../saves/profile.js';
import type {StepResult} from './runner.js';
import {readBanner, readShapes, type Scenario, type Step} from './scenario.js';

/** A cell read from a frame. `marks` holds a picture cell's colours, or a text cell's characters as one string. */
export type ParsedCell = Point & {readonly text: string; readonly marks: readonly string[]};

/** The visible cells of a board read from a frame. */
export type ParsedBoard = {readonly name: string; readonly cells: readonly ParsedCell[]};

/** The game's text and boards, read back from a rendered frame. It excludes the demo's captions. */
export type ParsedFrame = {
	/** The rows of the set-up form, or of the status and messages. */
	readonly words: readonly string[];
	readonly boards: readonly ParsedBoard[];
};

/** The game's real state, to compare the frame with. */
export type ActualState = {readonly identity: Identity; wasTried(cell: Point): boolean};

/** The step's expected output on the full screen, where the banner omits empty fields. */
export function expectedOf({look, expected, status = []}: Step, identity: Identity): string[] {
	const filled = IDENTITY_FIELDS.filter(field => identity[field]);
	if (look === 'banner') return [filled.map(field => IDENTITY_LABELS[field]).join(', ')];
	return [...expected, ...(status.length > 0 ? [`(${status.join(', ')})`] : [])];
}

function rowsOf({cells}: ParsedBoard): string[] {
	const rows: string[] = [];
	for (const {y, text} of cells) rows[y] = (rows[y] ?? '') + text;
	return rows;
}

/** Any board that shows a hidden boat counts as a cheat board, whatever its title. */
function readBoard({shapes, hiddenArt}: Scenario, look: string, {boards}: ParsedFrame): string {
	const board = boards.find(({name, cells}) =>
		look === 'cheat board' ? cells.some(({text}) => hiddenArt?.test(text)) : name === look,
	);
	return `${look}: ${readShapes(board && rowsOf(board), shapes)}`;
}

function readStep(scenario: Scenario, {look, status = []}: Step, parsed: ParsedFrame, identity: Identity): string[] {
	if (look === 'banner') return [readBanner(parsed.words, identity)];
	if (typeof look === 'string') return [readBoard(scenario, look, parsed)];
	const words = parsed.words.join(' ').replace(/\s+/g, ' ');
	const counts = status.map(count => new RegExp(`${count.split(' ')[0]} \\S+`).exec(words)?.[0] ?? 'nothing');
	return [
		...(words.match(look ?? scenario.messages) ?? ['no message']),
		...(counts.length > 0 ? [`(${counts.join(', ')})`] : []),
	];
}

/**
 * Reports a cell that should be marked but is not, or a hidden cell that is revealed. A cell counts as marked if it has
 * a colour or text that no empty, untried cell has, so this check does not depend on the art.
 */
function boardErrors({name, cells}: ParsedBoard, {shapes, isDebugOff}: Scenario, {wasTried}: ActualState): string[] {
	const isHidden = (cell: Point): boolean => shapes.flat().some(place => samePoint(place, cell));
	const isEmpty = (cell: Point): boolean => !isHidden(cell) && !wasTried(cell);
	const emptyMarks = new Set(cells.filter(isEmpty).flatMap(cell => cell.marks));
	const isMarked = ({marks}: ParsedCell): boolean => marks.some(mark => !emptyMarks.has(mark));
	const shouldBeMarked = (cell: Point): boolean => {
		if (name === 'cheat board') return isHidden(cell);
		return wasTried(cell) || (isHidden(cell) && !isDebugOff && name !== 'fog board');
	};
	if (cells.length === 0) return [`but the ${name} is missing`];
	const wrong = cells.find(cell => isMarked(cell) !== shouldBeMarked(cell));
	return wrong ? [`but the ${name} ${isMarked(wrong) ? 'gives away' : 'shows nothing at'} ${formatPoint(wrong)}`] : [];
}

/** Judges a step from its frame. Every board in the frame must also be correct. */
export function judgeParsedFrame(scenario: Scenario, step: Step, parsed: ParsedFrame, state: ActualState): StepResult {
	const expected = expectedOf(step, state.identity);
	const [fault] = parsed.boards.flatMap(board => boardErrors(board, scenario, state));
	const actual = [...readStep(scenario, step, parsed, state.identity), ...(fault ? [fault] : [])];
	return {expected, actual, isMatch: actual.join(' ') === expected.join(' ')};
}

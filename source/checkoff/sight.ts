import {formatPoint, type Point, samePoint} from '../engine/grid.js';
import {IDENTITY_FIELDS, IDENTITY_LABELS, type Identity} from '../profile/identity.js';
import type {StepResult} from './runner.js';
import {readBanner, readShapes, type Scenario, type Step} from './scenario.js';

/** A cell as it was drawn. Its inks are a picture's colours, or a text cell's three characters as one. */
export type SeenCell = Point & {readonly text: string; readonly inks: readonly string[]};

/** The cells of a board that were in view. */
export type SeenBoard = {readonly name: string; readonly cells: readonly SeenCell[]};

/** What a frame shows of the game, without the demo's own captions. */
export type Sight = {
	/** The rows of the set-up form, or of the status and messages. */
	readonly words: readonly string[];
	readonly boards: readonly SeenBoard[];
};

/** What the game should have drawn, beyond the step's own expectation. */
export type Truth = {readonly identity: Identity; wasTried(cell: Point): boolean};

/** What the step expects of the full screen, whose banner leaves out the fields that are not filled in. */
export function expectedOf({look, expected, status = []}: Step, identity: Identity): string[] {
	const filled = IDENTITY_FIELDS.filter(field => identity[field]);
	if (look === 'banner') return [filled.map(field => IDENTITY_LABELS[field]).join(', ')];
	return [...expected, ...(status.length > 0 ? [`(${status.join(', ')})`] : [])];
}

function rowsOf({cells}: SeenBoard): string[] {
	const rows: string[] = [];
	for (const {y, text} of cells) rows[y] = (rows[y] ?? '') + text;
	return rows;
}

/** A cheat board is any board that shows a hidden thing, whatever it is called. */
function readBoard({shapes, hiddenArt}: Scenario, look: string, {boards}: Sight): string {
	const board = boards.find(({name, cells}) =>
		look === 'cheat board' ? cells.some(({text}) => hiddenArt?.test(text)) : name === look,
	);
	return `${look}: ${readShapes(board && rowsOf(board), shapes)}`;
}

function readStep(scenario: Scenario, {look, status = []}: Step, sight: Sight, identity: Identity): string[] {
	if (look === 'banner') return [readBanner(sight.words, identity)];
	if (typeof look === 'string') return [readBoard(scenario, look, sight)];
	const words = sight.words.join(' ').replace(/\s+/g, ' ');
	const counts = status.map(count => new RegExp(`${count.split(' ')[0]} \\S+`).exec(words)?.[0] ?? 'nothing');
	return [
		...(words.match(look ?? scenario.messages) ?? ['no message']),
		...(counts.length > 0 ? [`(${counts.join(', ')})`] : []),
	];
}

/**
 * Where a board fails to mark a cell that it should, or gives a hidden one away. A cell is marked if it has an ink
 * that no empty, untried cell has, so this needs to know nothing of the art.
 */
function faultOn({name, cells}: SeenBoard, {shapes, isBlind}: Scenario, {wasTried}: Truth): string[] {
	const isHidden = (cell: Point): boolean => shapes.flat().some(place => samePoint(place, cell));
	const isOpen = (cell: Point): boolean => !isHidden(cell) && !wasTried(cell);
	const openInks = new Set(cells.filter(isOpen).flatMap(cell => cell.inks));
	const isMarked = ({inks}: SeenCell): boolean => inks.some(ink => !openInks.has(ink));
	const shouldBeMarked = (cell: Point): boolean => {
		if (name === 'cheat board') return isHidden(cell);
		return wasTried(cell) || (isHidden(cell) && !isBlind && name !== 'fog board');
	};
	if (cells.length === 0) return [`but the ${name} is missing`];
	const wrong = cells.find(cell => isMarked(cell) !== shouldBeMarked(cell));
	return wrong ? [`but the ${name} ${isMarked(wrong) ? 'gives away' : 'shows nothing at'} ${formatPoint(wrong)}`] : [];
}

/** A step's result, from what its frame shows. Every board in the frame must be right too. */
export function judgeSight(scenario: Scenario, step: Step, sight: Sight, truth: Truth): StepResult {
	const expected = expectedOf(step, truth.identity);
	const [fault] = sight.boards.flatMap(board => faultOn(board, scenario, truth));
	const actual = [...readStep(scenario, step, sight, truth.identity), ...(fault ? [fault] : [])];
	return {expected, actual, isMatch: actual.join(' ') === expected.join(' ')};
}

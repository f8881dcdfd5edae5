// Judges what a Battleboats interface printed, whatever its wording.
import {gridOf, type Point} from '../../../engine/grid.js';
import {BOARD_SIZE} from '../../../games/battleboats/rules/board-options.js';
import {cellsOf, covers, type Placement} from '../../../games/battleboats/rules/placement.js';

const GRID = gridOf(BOARD_SIZE);

const isAmong = (cells: readonly Point[], {x, y}: Point): boolean => cells.some(cell => cell.x === x && cell.y === y);

/** The characters that a board has on a cell. */
type Drawing = (cell: Point) => string;

/** Every way to read ten rows of the text as a board: with or without labels and ruled lines, and at any cell width. */
function* listDrawings(text: string): Generator<Drawing> {
	const lines = text.split('\n').slice(-400);
	for (const step of [1, 2])
		for (let top = 0; top + step * (BOARD_SIZE - 1) < lines.length; top++)
			for (const width of [3, 2, 1, 4, 5, 6])
				for (let left = 0; left <= 12; left++)
					yield ({x, y}) => (lines[top + step * y] ?? '').slice(left + width * x, left + width * (x + 1)).trim();
}

/** Whether some board draws all the `plain` cells alike, and each of the `marked` cells in another way. */
function hasBoard(
	text: string,
	plain: Point[],
	marked: Point[],
	fits: (draw: Drawing) => boolean = () => true,
): boolean {
	for (const draw of listDrawings(text)) {
		const usual = draw(plain[0] ?? {x: 0, y: 0});
		if (plain.every(cell => draw(cell) === usual) && marked.every(cell => draw(cell) !== usual) && fits(draw))
			return true;
	}
	return false;
}

/** Whether the text has a board that gives away boats which have not been shot. */
export function showsCheatBoard(text: string, boats: readonly Placement[], shots: readonly Point[] = []): boolean {
	const fleet = boats.flatMap(cellsOf);
	const water = GRID.cells.filter(cell => !isAmong(fleet, cell) && !isAmong(shots, cell));
	const mirror = (cells: Point[]): Point[] => cells.map(({x, y}) => ({x: y, y: x}));
	// A lone character among blank lines could pass for a boat's last segment.
	const isTelling = fleet.filter(cell => !isAmong(shots, cell)).length > 1;
	return isTelling && (hasBoard(text, water, fleet) || hasBoard(text, mirror(water), mirror(fleet)));
}

/** Whether the text has a board with fog on each cell that is not shot. With `boats`, it must mark the shots too. */
export function showsFogBoard(text: string, shots: readonly Point[] = [], boats?: readonly Placement[]): boolean {
	const fog = GRID.cells.filter(cell => !isAmong(shots, cell));
	const marked = boats ? shots.filter(GRID.has) : [];
	const hits = marked.filter(cell => boats?.some(boat => covers(boat, cell)));
	const misses = marked.filter(cell => !hits.includes(cell));
	return hasBoard(text, fog, marked, draw => {
		const {x, y} = fog[0] ?? {x: 0, y: 0};
		const usual = draw({x, y});
		// Fog that goes on past either side is only a part of something wider, such as a cheat board's water.
		const isWhole = [-1, BOARD_SIZE].every(side => GRID.cells.some(cell => draw({x: side, y: cell.y}) !== usual));
		return usual !== '' && isWhole && hits.every(hit => misses.every(miss => draw(hit) !== draw(miss)));
	});
}

export type Result = 'miss' | 'hit' | 'sunk';

/** The handout's answer to a shot that follows the `earlier` ones. */
export function predictResult(boats: readonly Placement[], earlier: readonly Point[], cell: Point): Result {
	const boat = boats.find(each => covers(each, cell));
	if (!boat || isAmong(earlier, cell)) return 'miss';
	return cellsOf(boat).every(segment => isAmong([...earlier, cell], segment)) ? 'sunk' : 'hit';
}

/** The right result of a shot, and all that the program printed between that shot and the next. */
export type Exchange = {readonly result: Result; readonly text: string};

const WORDS = {miss: /\bmiss(ed|es)?\b/, hit: /\bhits?\b/, sunk: /\b(s[ua]nk|sunken|sinks?)\b/};

const splitSentences = (text: string): string[] => text.toLowerCase().match(/[a-z\d][^.!?\n]*/g) ?? [];

/** A sentence without the numbers in it, which change from turn to turn. */
const toPattern = (sentence: string): string => sentence.replace(/[^a-z]+/g, ' ').trim();

/**
 * The first exchange that says the wrong result, or none. A sentence announces a result only if the program keeps it for
 * that result, so a tally or a legend that comes with every turn counts for nothing. A sinking shot may say hit as well.
 */
export function findWrongResult<T extends Exchange>(exchanges: readonly T[]): {exchange: T; said?: Result} | undefined {
	const patterns = new Map(exchanges.map(exchange => [exchange, splitSentences(exchange.text).map(toPattern)]));
	for (const [exchange, sentences] of patterns) {
		const {result} = exchange;
		const others = exchanges.filter(other => other.result !== result && (result !== 'hit' || other.result !== 'sunk'));
		const claims = sentences.filter(sentence => WORDS[result].test(sentence));
		const misuses = claims.map(claim => others.filter(other => patterns.get(other)?.includes(claim)));
		if (misuses.some(({length}) => length === 0)) continue;
		const misused = misuses.find(({length}) => length < others.length)?.[0];
		return misused ? {exchange: misused, said: result} : {exchange};
	}
	return undefined;
}

/** The sentences of the last shot's output that no earlier shot had. */
export function findNewSentences(text: string, earlier: readonly string[]): string[] {
	const usual = new Set(earlier.flatMap(splitSentences).map(toPattern));
	return splitSentences(text).filter(sentence => !usual.has(toPattern(sentence)));
}

/** The numbers that the last shot's output may give as the count of turns. A running count serves if nothing else does. */
export function readTurnCounts(output: string, earlier: readonly string[]): number[] {
	// A table may put a row of dots, or a line break, between the label and its number.
	const text = output.replace(/(?<=[a-z])(\.{2,}|:) *\n? *(?=\d+ *$)/gim, ' ');
	const fresh = findNewSentences(text, earlier).filter(
		sentence => /[a-z]{3}/.test(sentence) || /^\d+\s*$/.test(sentence),
	);
	const isCount = (sentence: string): boolean =>
		/turn|shot|move|tries|guess|attempt|round|score/.test(sentence) && /\d/.test(sentence);
	const sentences = [fresh.filter(isCount), splitSentences(text).filter(isCount), fresh].find(({length}) => length > 0);
	return (sentences?.join(' ').match(/\d+/g) ?? []).map(Number);
}

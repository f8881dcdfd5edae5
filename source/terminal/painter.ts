import {type Cell, toCells} from './cells.js';
import {isNarrow} from './narrow.js';
import {PLAIN, type Style, showsOnSpaces, styleChange} from './style.js';

type Area = {readonly columns: number; readonly rows: number};

const BLANK: Cell = {value: ' ', style: PLAIN};

/**
 * Erases down from the top, since some terminals push a screen cleared with `ESC [ 2 J` into the scrollback.
 * It first ends character protection: a terminal not set to UTF-8 reads the 0x96 in `▀` as the start of a guarded area.
 */
export const CLEAR = '\x1b[0"q\x1b[m\x1b[H\x1b[J';

/** Used only for default-colour blanks, because GNU screen does not erase with the background colour. */
const ERASE_TO_END = '\x1b[K';

/** Whether the value would look the same in either style. A space mostly shows only its background. */
function looksAlike(value: string, a: Style, b: Style): boolean {
	if (a.background !== b.background) return false;
	if (a.foreground === b.foreground && a.effects === b.effects) return true;
	return value === ' ' && !showsOnSpaces(a) && !showsOnSpaces(b);
}

function same(a: Cell = BLANK, b: Cell = BLANK): boolean {
	return a.value === b.value && looksAlike(a.value, a.style, b.style);
}

/** Going back along a row has a cost too, so it must spare at least this many changes of colour. */
const MIN_SPARED_CHANGES = 5;

/**
 * The columns in the order to paint them. A jump takes fewer bytes than a change of colour, so where backgrounds
 * alternate, as in chequered water, each is painted in a pass of its own.
 */
function orderByBackground(columns: readonly number[], row: readonly Cell[]): readonly number[] {
	const backgrounds = columns.map(x => row[x]?.style.background);
	const changes = backgrounds.filter((each, index) => each !== backgrounds[index - 1]).length;
	const passes = [...new Set(backgrounds)];
	if (changes - passes.length < MIN_SPARED_CHANGES) return columns;
	return passes.flatMap(background => columns.filter((_, index) => backgrounds[index] === background));
}

/** Diffs each frame against the previous one, and returns the bytes that update the screen. */
export class Painter {
	private readonly shown: {line: string; cells: readonly Cell[]}[] = [];
	private isFirstFrame = true;
	/** The style that the terminal is writing in. */
	private activeStyle = PLAIN;
	/** Where the terminal's cursor is in the area, when that is certain. */
	private cursor: {x: number; y: number} | undefined;

	/** `adapt` fits a cell to what the terminal can show. The first frame clears the whole terminal. */
	constructor(
		private readonly area: Area,
		private readonly adapt: (cell: Cell) => Cell = cell => cell,
	) {}

	/** Only the changed cells, as one string; empty if none changed. What lies outside the area is cut off. */
	paint(frame: string): string {
		let bytes = this.isFirstFrame ? CLEAR : '';
		this.isFirstFrame = false;
		const lines = frame.split('\n');
		for (let y = 0; y < this.area.rows; y++) {
			const line = lines[y] ?? '';
			const before = this.shown[y];
			const cells = line === before?.line ? before.cells : this.fit(toCells(line).map(this.adapt));
			if (cells !== before?.cells) bytes += this.paintRow(y, before?.cells ?? [], cells);
			// A substring keeps its parent string alive, so store the new line even if equal, to free the old frame.
			this.shown[y] = {line, cells};
		}
		return bytes;
	}

	/** The cells that fit the area, without the blanks at their end. */
	private fit(cells: readonly Cell[]): Cell[] {
		const {columns} = this.area;
		let end = Math.min(cells.length, columns);
		while (cells[end]?.value === '') end--;
		while (end > 0 && same(cells[end - 1], BLANK)) end--;
		return cells.slice(0, end);
	}

	private paintRow(y: number, before: readonly Cell[], after: readonly Cell[]): string {
		const isErased = before.length - after.length > ERASE_TO_END.length;
		const end = isErased ? after.length : Math.max(before.length, after.length);
		const changed: number[] = [];
		let mustRepaint = false;
		for (let x = 0; x < end; x++) {
			const cell = after[x] ?? BLANK;
			if (cell.value === '' || (!mustRepaint && same(cell, before[x]))) continue;
			changed.push(x);
			mustRepaint ||= !isNarrow(cell.value);
		}
		let bytes = '';
		for (const x of mustRepaint ? changed : orderByBackground(changed, after)) {
			const cell = after[x] ?? BLANK;
			bytes += this.moveTo(x, y, after) + this.switchStyle(cell);
			if (isNarrow(cell.value)) {
				bytes += cell.value;
				// Terminals disagree about the cursor after the last column.
				this.cursor = x + 1 < this.area.columns ? {x: x + 1, y} : undefined;
			} else bytes += this.paintWide(x, y, after);
		}
		if (!isErased) return bytes;
		bytes += this.moveTo(end, y, after) + this.switchStyle(BLANK) + ERASE_TO_END;
		this.cursor = {x: end, y};
		return bytes;
	}

	/**
	 * Terminals disagree on this character's width. Blanks its columns first; the caller repaints the rest of the row.
	 */
	private paintWide(x: number, y: number, row: readonly Cell[]): string {
		let width = 1;
		while (row[x + width]?.value === '') width++;
		this.cursor = undefined;
		return ' '.repeat(width) + this.moveTo(x, y, row) + row[x]?.value;
	}

	private switchStyle({value, style}: Cell): string {
		const from = this.activeStyle;
		if (looksAlike(value, from, style)) return '';
		const onlyBackground = value === ' ' && !showsOnSpaces(from) && !showsOnSpaces(style) && style.background !== '';
		this.activeStyle = onlyBackground ? {...from, background: style.background} : style;
		return styleChange(from, this.activeStyle);
	}

	private moveTo(x: number, y: number, row: readonly Cell[]): string {
		if (this.cursor?.y !== y || this.cursor.x > x) return `\x1b[${y + 1};${x + 1}H`;
		const distance = x - this.cursor.x;
		if (distance === 0) return '';
		const jump = distance === 1 ? '\x1b[C' : `\x1b[${distance}C`;
		if (distance >= jump.length) return jump;
		// Typing over a few plain cells takes fewer bytes than jumping them.
		const between = Array.from({length: distance}, (_, index) => row[x - distance + index] ?? BLANK);
		const canRetype = between.every(
			({value, style}) => /^[ -~]$/.test(value) && looksAlike(value, style, this.activeStyle),
		);
		return canRetype ? between.map(cell => cell.value).join('') : jump;
	}
}

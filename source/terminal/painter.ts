import {type Cell, styleSequence, toCells} from './cells.js';
import {isNarrow} from './narrow.js';

/** The part of the terminal that frames are painted on. Its top left counts from 0. */
export type Area = {readonly left: number; readonly top: number; readonly columns: number; readonly rows: number};

const BLANK: Cell = {value: ' ', style: ''};

/** Erases down from the top, since some terminals push a screen cleared with `ESC [ 2 J` into the scrollback. */
const CLEAR = '\x1b[m\x1b[H\x1b[J';

function same(a: Cell = BLANK, b: Cell = BLANK): boolean {
	return a.value === b.value && a.style === b.style;
}

/** Remembers what an area shows, and gives the bytes that change it into the next frame. */
export class Painter {
	private readonly shown: {line: string; cells: readonly Cell[]}[] = [];
	private isFresh = true;
	private style = '';
	/** Where the terminal's cursor is in the area, when that is certain. */
	private cursor: {x: number; y: number} | undefined;

	/** `adapt` fits a cell to what the terminal can show. The first frame clears the whole terminal. */
	constructor(
		private readonly area: Area,
		private readonly adapt: (cell: Cell) => Cell = cell => cell,
	) {}

	/** Only the changed cells, as one string; empty if none changed. What lies outside the area is cut off. */
	paint(frame: string): string {
		let bytes = this.isFresh ? CLEAR : '';
		this.isFresh = false;
		const lines = frame.split('\n');
		for (let y = 0; y < this.area.rows; y++) {
			const line = lines[y] ?? '';
			const before = this.shown[y];
			if (line === before?.line) continue;
			const cells = this.fit(toCells(line).map(this.adapt));
			bytes += this.paintRow(y, before?.cells ?? [], cells);
			this.shown[y] = {line, cells};
		}
		return bytes;
	}

	private fit(cells: readonly Cell[]): Cell[] {
		const {columns} = this.area;
		return cells.slice(0, cells[columns]?.value === '' ? columns - 1 : columns);
	}

	private paintRow(y: number, before: readonly Cell[], after: readonly Cell[]): string {
		let bytes = '';
		for (let x = 0; x < Math.max(before.length, after.length); x++) {
			const cell = after[x] ?? BLANK;
			if (cell.value === '' || same(cell, before[x])) continue;
			bytes += this.moveTo(x, y, after);
			if (cell.style !== this.style) bytes += styleSequence(cell.style);
			this.style = cell.style;
			bytes += cell.value;
			// Terminals disagree about the width of unusual characters, and about the cursor after the last column.
			this.cursor = isNarrow(cell.value) && x + 1 < this.area.columns ? {x: x + 1, y} : undefined;
		}
		return bytes;
	}

	private moveTo(x: number, y: number, row: readonly Cell[]): string {
		if (this.cursor?.y !== y || this.cursor.x > x) return `\x1b[${this.area.top + y + 1};${this.area.left + x + 1}H`;
		const distance = x - this.cursor.x;
		const between = row.slice(this.cursor.x, x);
		// Typing over a few plain cells takes fewer bytes than jumping them.
		const canRetype =
			between.length === distance && between.every(c => c.style === this.style && /^[ -~]$/.test(c.value));
		return distance < 4 && canRetype ? between.map(cell => cell.value).join('') : `\x1b[${distance}C`;
	}
}

import {type Cell, styledCharacters, styledLine} from '../../terminal/cells.js';
import {PLAIN} from '../../terminal/style.js';
import {RecentMap} from './recent-map.js';
import sliceAnsi from './slice-ansi.js';
import stringWidth from './string-width.js';

type Clip = {readonly x1?: number; readonly x2?: number; readonly y1?: number; readonly y2?: number};
type Transformer = (line: string, index: number) => string;

/** A styled line, and the column that it starts at. */
type Piece = {readonly x: number; readonly line: string};

const BLANK: Cell = {value: ' ', style: PLAIN};

const parsed = new RecentMap<Cell[]>();

/** The rows of the frame before. Most are the same in the next. */
let earlier: readonly {readonly pieces: readonly Piece[]; readonly text: string}[] = [];

/** A line as Ink counts its columns: every character takes at least one. */
function columnsOf(line: string): Cell[] {
	const cells: Cell[] = [];
	for (const cell of styledCharacters(line)) {
		cells.push(cell);
		for (let more = stringWidth(cell.value) - 1; more > 0; more--) cells.push({value: '', style: cell.style});
	}
	return cells;
}

/** The pieces as one line, each over those before it. */
function joined(pieces: readonly Piece[]): string {
	const row: Cell[] = [];
	for (const {x, line} of pieces) {
		while (row.length < x) row.push(BLANK);
		let column = x;
		for (const cell of parsed.get(line) ?? parsed.set(line, columnsOf(line))) row[column++] = cell;
	}
	return styledLine(row).trimEnd();
}

function samePieces(a: readonly Piece[], b: readonly Piece[]): boolean {
	return a.length === b.length && a.every(({x, line}, index) => x === b[index]?.x && line === b[index].line);
}

/** Ink's sheet that a frame's texts are written on, except that it puts together only the rows that changed. */
export default class Output {
	private readonly rows: Piece[][];
	private readonly clips: Clip[] = [];

	constructor({height}: {readonly height: number}) {
		this.rows = Array.from({length: height}, () => []);
	}

	write(x: number, y: number, text: string, {transformers}: {readonly transformers: readonly Transformer[]}): void {
		const {x1, x2, y1 = y, y2 = Number.POSITIVE_INFINITY} = this.clips.at(-1) ?? {};
		const top = Math.max(y, y1);
		for (const [index, whole] of text
			.split('\n')
			.slice(top - y, Math.max(0, y2 - y))
			.entries()) {
			let line = whole;
			if (x1 !== undefined && x2 !== undefined) line = sliceAnsi(line, Math.max(0, x1 - x), Math.max(0, x2 - x));
			for (const transform of transformers) line = transform(line, index);
			this.rows[top + index]?.push({x: Math.max(x, x1 ?? x), line});
		}
	}

	clip(clip: Clip): void {
		this.clips.push(clip);
	}

	unclip(): void {
		this.clips.pop();
	}

	get(): {output: string; height: number} {
		earlier = this.rows.map((pieces, y) => {
			const before = earlier[y];
			return before && samePieces(before.pieces, pieces) ? before : {pieces, text: joined(pieces)};
		});
		return {output: earlier.map(row => row.text).join('\n'), height: earlier.length};
	}
}

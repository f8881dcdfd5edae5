import QuickLRU from 'quick-lru';
import {type Cell, styledCharacters, styledLine, unstyled} from '../../terminal/cells.js';
import {isNarrow} from '../../terminal/narrow.js';
import {PLAIN} from '../../terminal/style.js';
import sliceAnsi from './slice-ansi.js';
import stringWidth from './string-width.js';

type Clip = {readonly x1?: number; readonly x2?: number; readonly y1?: number; readonly y2?: number};
type Transformer = (line: string, index: number) => string;

/** A styled line, and the column that it starts at. */
type Segment = {readonly x: number; readonly line: string};

const BLANK: Cell = {value: ' ', style: PLAIN};

const cellCache = new QuickLRU<string, Cell[]>({maxSize: 256});

/** The previous frame's rows. Most can be reused. */
let previousRows: readonly {readonly segments: readonly Segment[]; readonly text: string}[] = [];

/** Splits a line into one cell per column. As in Ink, every character takes at least one column. */
function columnsOf(line: string): Cell[] {
	const cached = cellCache.get(line);
	if (cached) return cached;
	const cells: Cell[] = [];
	for (const cell of styledCharacters(line)) {
		cells.push(cell);
		for (let more = stringWidth(cell.value) - 1; more > 0; more--) cells.push({value: '', style: cell.style});
	}
	cellCache.set(line, cells);
	return cells;
}

/** Merges the segments into one line. Later segments overwrite earlier ones. */
function mergeSegments(segments: readonly Segment[]): string {
	const row: Cell[] = [];
	for (const {x, line} of segments) {
		while (row.length < x) row.push(BLANK);
		let column = x;
		for (const cell of columnsOf(line)) row[column++] = cell;
	}
	return styledLine(row).trimEnd();
}

/** Like `mergeSegments`, but quicker for the usual row, whose segments are in order and have no wide character. */
function joinSegments(segments: readonly Segment[]): string {
	let [row, column] = ['', 0];
	for (const {x, line} of segments) {
		const bare = unstyled(line);
		if (x < column || !isNarrow(bare)) return mergeSegments(segments);
		row += ' '.repeat(x - column) + (line === bare ? line : `${line}\x1b[m`);
		column = x + bare.length;
	}
	return row.trimEnd();
}

function sameSegments(a: readonly Segment[], b: readonly Segment[]): boolean {
	return a.length === b.length && a.every(({x, line}, index) => x === b[index]?.x && line === b[index].line);
}

/** Replaces Ink's `Output`, which collects a frame's text. This one rebuilds only the rows that changed. */
export default class Output {
	private readonly rows: Segment[][];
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
		previousRows = this.rows.map((segments, y) => {
			const before = previousRows[y];
			return before && sameSegments(before.segments, segments) ? before : {segments, text: joinSegments(segments)};
		});
		return {output: previousRows.map(row => row.text).join('\n'), height: previousRows.length};
	}
}

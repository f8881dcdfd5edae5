import {adaptCell} from './adapt.js';
import type {Capabilities} from './capabilities.js';
import {Painter} from './painter.js';

export type Size = {readonly columns: number; readonly rows: number};

export const MIN_SIZE: Size = {columns: 40, rows: 14};

/** The "window too small" message, centred, and shortened if it does not fit. */
function notice({columns, rows}: Size): string {
	const need = `${MIN_SIZE.columns}x${MIN_SIZE.rows}`;
	const full = [
		'Window too small',
		`Need ${need}, have ${columns}x${rows}`,
		'Enlarge, or use --plain',
		'Your game is kept',
		'q to quit',
	];
	const fits = full.length <= rows && full.every(line => line.length <= columns);
	const lines = fits ? full : [`Need ${need}`, 'or --plain', 'q to quit'];
	const centred = lines.map(line => line.padStart((columns + line.length) >> 1));
	return '\n'.repeat(Math.max(0, (rows - lines.length) >> 1)) + centred.join('\n');
}

/** A window at one size, which shows frames, or a notice if it is too small for them. */
export class Display {
	/** The size that frames should be: the window's, but never less than `MIN_SIZE`. */
	readonly size: Size;
	readonly isTooSmall: boolean;
	private readonly window: Size;
	private readonly painter: Painter;

	/** A window that reports no size is taken to be 80×24. */
	constructor(reported: Partial<Size>, capabilities: Capabilities) {
		const [columns, rows] = [reported.columns || 80, reported.rows || 24];
		this.window = {columns, rows};
		this.size = {columns: Math.max(columns, MIN_SIZE.columns), rows: Math.max(rows, MIN_SIZE.rows)};
		this.isTooSmall = columns < MIN_SIZE.columns || rows < MIN_SIZE.rows;
		this.painter = new Painter({columns, rows}, cell => adaptCell(cell, capabilities));
	}

	/** The bytes that update the window to this frame, or '' if there is no frame yet. */
	paint(frame: string | undefined): string {
		if (this.isTooSmall) return this.painter.paint(notice(this.window));
		return frame === undefined ? '' : this.painter.paint(frame);
	}
}

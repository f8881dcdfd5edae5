import {adaptCell, type Capabilities} from './capabilities.js';
import type {Key} from './key.js';
import {type Area, Painter} from './painter.js';

/** A size in character cells. */
export type Size = {readonly columns: number; readonly rows: number};

/** Fits frames of a fixed size to a window of any size: centred, or replaced by a notice if there is no room. */
export class Display {
	/** Whether the window has no room for the frame. */
	readonly isTooSmall: boolean;
	private readonly area: Area;
	private readonly painter: Painter;

	/** A window that reports no size is taken to be as large as the frame. */
	constructor(
		private readonly frame: Size,
		window: Partial<Size>,
		capabilities: Capabilities,
	) {
		const columns = window.columns || frame.columns;
		const rows = window.rows || frame.rows;
		this.isTooSmall = columns < frame.columns || rows < frame.rows;
		this.area = this.isTooSmall
			? {left: 0, top: 0, columns, rows}
			: {...frame, left: (columns - frame.columns) >> 1, top: (rows - frame.rows) >> 1};
		this.painter = new Painter(this.area, cell => adaptCell(cell, capabilities));
	}

	/** The bytes that bring the window up to date with this frame. */
	paint(frame: string): string {
		return this.painter.paint(this.isTooSmall ? this.notice() : frame);
	}

	/** The key, with a click's position counted from the frame's top left. */
	locate(key: Key): Key {
		return key.name === 'click' ? {...key, x: key.x - this.area.left, y: key.y - this.area.top} : key;
	}

	private notice(): string {
		const {columns, rows} = this.area;
		const lines = [
			'Window too small',
			`Need ${this.frame.columns}x${this.frame.rows}, have ${columns}x${rows}`,
			'Your game is kept',
			'Enlarge, or q to quit',
		];
		const centred = lines.map(line => line.padStart((columns + line.length) >> 1));
		return '\n'.repeat(Math.max(0, (rows - lines.length) >> 1)) + centred.join('\n');
	}
}

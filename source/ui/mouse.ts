import {type Point, samePoint} from '../engine/grid.js';
import type {Key} from '../terminal/key.js';
import type {Event} from './screen.js';

/** Turns the terminal's mouse reports into events, and follows a drag from one cell of a board to the next. */
export class Mouse {
	private drag: {readonly from: Point; readonly cell: Point} | undefined;

	/** `eventAt` gives what a click at a place on the screen means. */
	constructor(private readonly eventAt: (place: Point) => Event | undefined) {}

	/** What a key or report means. Undefined for motion that reaches no new cell. */
	read(key: Key): Event | undefined {
		if (!('x' in key)) return key;
		const {drag} = this;
		const clicked = this.eventAt(key);
		const cell = clicked?.name === 'cell' ? {x: clicked.x, y: clicked.y} : undefined;
		if (key.name === 'motion') {
			if (!drag || !cell || samePoint(cell, drag.cell)) return undefined;
			this.drag = {...drag, cell};
			return {name: 'drag', ...this.drag};
		}
		this.drag = cell && {from: cell, cell};
		if (key.name === 'click') return clicked ?? key;
		return cell ? {name: 'right-click', cell} : key;
	}
}

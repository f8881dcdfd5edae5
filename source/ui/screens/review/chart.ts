import {drawPicture} from '../../picture/pixels.js';
import {tones} from '../../theme.js';
import type {Size} from '../../window.js';
import {type Totals, ZERO_TOTALS} from './review.js';

/** Luck is drawn as a line and aim as a filled area below the axis, so that they differ without colour. */
const MARKS = {
	luck: {colour: 33, art: tones.sea('*')},
	aim: {colour: 208, art: tones.accent('=')},
	axis: {colour: 244, art: tones.quiet('-')},
	turn: {colour: 244, art: tones.quiet('|')},
} as const;

type Mark = (typeof MARKS)[keyof typeof MARKS];

/** The columns for the scale at the left. */
const MARGIN = 5;

/** The fewest columns from one number on the turn axis to the next. */
const LABEL_COLUMNS = 5;

export type Chart = {
	/** The totals, from before the first move. */
	readonly totals: readonly Totals[];
	/** The turn to mark with an upright line, if any. */
	readonly marked?: number;
};

/** A sample of how luck or aim is drawn, two columns wide. */
export function swatchOf(name: 'luck' | 'aim', isPicture: boolean): string {
	const {colour, art} = MARKS[name];
	if (!isPicture) return art.repeat(2);
	return drawPicture(2, 2, (_x, y) => (name === 'aim' || y === 1 ? colour : undefined)).join('');
}

/** The column in the middle of a turn's part of the chart. */
const columnOf = (turn: number, turns: number, width: number): number => Math.floor(((turn - 0.5) * width) / turns);

/** The turn axis, numbered at round intervals. */
function axisOf(turns: number, width: number): string {
	const step =
		[1, 2, 5, 10, 20, 50].find(size => size * width >= LABEL_COLUMNS * turns) ?? Math.ceil(turns / 400) * 100;
	let row = '';
	for (let turn = step; turn <= turns; turn += step)
		row = row.padEnd(Math.min(columnOf(turn, turns, width), width - String(turn).length)) + turn;
	return tones.quiet('Turn'.padEnd(MARGIN) + row);
}

/** Luck and aim as they add up over a game, with gains above the axis and costs below it. It fills the room. */
export function drawChart({totals, marked}: Chart, {columns, rows}: Size, isPicture: boolean): string[] {
	const turns = totals.length - 1;
	const dotsPerRow = isPicture ? 2 : 1;
	const [width, height] = [columns - MARGIN, (rows - 1) * dotsPerRow];
	const top = Math.ceil(totals.reduce((most, {luck}) => Math.max(most, luck), 1));
	const bottom = Math.floor(totals.reduce((least, {luck, cost}) => Math.min(least, luck, -cost), -1));
	const levelOf = (amount: number): number => Math.round(((top - amount) * (height - 1)) / (top - bottom));
	const totalsAt = (x: number): Totals => totals[Math.ceil(((x + 1) * turns) / width)] ?? ZERO_TOTALS;
	const axis = levelOf(0);

	function markAt(x: number, y: number): Mark | undefined {
		const [from, to] = [levelOf(totalsAt(x - 1).luck), levelOf(totalsAt(x).luck)];
		if (y === to || (y - from) * (y - to) < 0) return MARKS.luck;
		if (marked && x === columnOf(marked, turns, width)) return MARKS.turn;
		if (y > axis && y <= levelOf(-totalsAt(x).cost)) return MARKS.aim;
		return y === axis && (!isPicture || x % 2 === 0) ? MARKS.axis : undefined;
	}

	const textRow = (y: number): string => Array.from({length: width}, (_, x) => markAt(x, y)?.art ?? ' ').join('');
	const plot = isPicture
		? drawPicture(width, height, (x, y) => markAt(x, y)?.colour)
		: Array.from({length: height}, (_, y) => textRow(y));
	const scale = {0: `+${top}`, [plot.length - 1]: String(bottom), [Math.floor(axis / dotsPerRow)]: '0'};
	const scaled = plot.map((line, row) => `${tones.quiet((scale[row] ?? '').padStart(MARGIN - 1))} ${line}`);
	return [...scaled, axisOf(turns, width)];
}

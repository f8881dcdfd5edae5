import type {Cell} from '../../../terminal/cells.js';
import {labelWidthOf} from '../../../ui/board/layout.js';
import {TEXT_CELL} from '../../../ui/board/tile.js';
import {extractRegions, type FrameRegion, type RenderedFrame} from '../../../ui/components/region.js';
import type {ParsedBoard, ParsedCell, ParsedFrame} from '../parsed-frame.js';
import {SIZE} from './layout.js';

/** The names of the frame regions other than the handout's boards. */
export const REGIONS = {words: 'words', picture: 'picture'} as const;

const MARGIN = labelWidthOf(SIZE);

const textOf = (cells: readonly Cell[]): string => cells.map(cell => cell.value).join('');

/** The colours that show in one character of a picture. */
function coloursOf({value, style}: Cell): string[] {
	return [style.background, ...(value === ' ' ? [] : [style.foreground])].map(code => code.replace(/^[34]8;/, ''));
}

/** Takes each row's number from its printed label, so that a scrolled board is read correctly. */
function readBoard({name, rows: [heading = [], ...rows]}: FrameRegion): ParsedBoard {
	const width = (heading.length - MARGIN) / SIZE;
	const isText = width === TEXT_CELL.width;
	const height = isText ? 1 : Math.ceil(width / 2);
	const cells: ParsedCell[] = [];
	for (let top = 0; top < rows.length; top += height) {
		const band = rows.slice(top, top + height);
		const y = Number.parseInt(textOf(band.flatMap(row => row.slice(0, MARGIN))), 10);
		for (let x = 0; x < SIZE && y >= 0; x++) {
			const drawn = band.flatMap(row => row.slice(MARGIN + x * width, MARGIN + (x + 1) * width));
			cells.push({x, y, text: textOf(drawn), marks: isText ? [textOf(drawn)] : drawn.flatMap(coloursOf)});
		}
	}
	return {name, cells};
}

function transcribe({name, rows}: FrameRegion): string {
	const lines = rows.map(row => textOf(row).trimEnd());
	if (name !== REGIONS.words) return [`The ${name}:`, ...lines].join('\n');
	// Drop large lettering, which is unreadable without its colours.
	return lines
		.map(line => line.replace(/[▀▄█]/g, '').trim())
		.filter(Boolean)
		.join('\n');
}

/** Parses a frame. `text` is a plain-text copy of its messages and text boards, for the report. */
export function readFrame(drawn: RenderedFrame): ParsedFrame & {readonly text: string} {
	const parts = extractRegions(drawn);
	return {
		words: parts.flatMap(({name, rows}) => (name === REGIONS.words ? rows.map(textOf) : [])),
		boards: parts.filter(({name}) => name !== REGIONS.words).map(readBoard),
		text: parts
			.filter(({name}) => name !== REGIONS.picture)
			.map(transcribe)
			.join('\n\n'),
	};
}

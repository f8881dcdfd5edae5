import type {SeenBoard, SeenCell, Sight} from '../../../checkoff/sight.js';
import type {Cell} from '../../../terminal/cells.js';
import {labelWidthOf} from '../../board/layout.js';
import {TEXT_CELL} from '../../board/tile.js';
import {type Cutting, cutParts, type Drawn} from '../../components/part.js';
import {SIZE} from './layout.js';

/** The names of the stage's parts that are not the handout's boards. */
export const PARTS = {words: 'words', picture: 'picture'} as const;

const MARGIN = labelWidthOf(SIZE);

const textOf = (cells: readonly Cell[]): string => cells.map(cell => cell.value).join('');

/** The colours that show in one character of a picture. */
function coloursOf({value, style}: Cell): string[] {
	return [style.background, ...(value === ' ' ? [] : [style.foreground])].map(code => code.replace(/^[34]8;/, ''));
}

/** Finds each cell by the row numbers that were drawn, as a reader would, so a scrolled board is read rightly. */
function readBoard({name, rows: [heading = [], ...rows]}: Cutting): SeenBoard {
	const width = (heading.length - MARGIN) / SIZE;
	const isText = width === TEXT_CELL.width;
	const height = isText ? 1 : Math.ceil(width / 2);
	const cells: SeenCell[] = [];
	for (let top = 0; top < rows.length; top += height) {
		const band = rows.slice(top, top + height);
		const y = Number.parseInt(textOf(band.flatMap(row => row.slice(0, MARGIN))), 10);
		for (let x = 0; x < SIZE && y >= 0; x++) {
			const drawn = band.flatMap(row => row.slice(MARGIN + x * width, MARGIN + (x + 1) * width));
			cells.push({x, y, text: textOf(drawn), inks: isText ? [textOf(drawn)] : drawn.flatMap(coloursOf)});
		}
	}
	return {name, cells};
}

function transcribe({name, rows}: Cutting): string {
	const lines = rows.map(row => textOf(row).trimEnd());
	if (name !== PARTS.words) return [`The ${name}:`, ...lines].join('\n');
	// Large lettering means nothing without its colours.
	return lines
		.map(line => line.replace(/[▀▄█]/g, '').trim())
		.filter(Boolean)
		.join('\n');
}

/** What a frame shows of the game; and its words and text boards, for the report. */
export function readFrame(drawn: Drawn): Sight & {readonly text: string} {
	const parts = cutParts(drawn);
	return {
		words: parts.flatMap(({name, rows}) => (name === PARTS.words ? rows.map(textOf) : [])),
		boards: parts.filter(({name}) => name !== PARTS.words).map(readBoard),
		text: parts
			.filter(({name}) => name !== PARTS.picture)
			.map(transcribe)
			.join('\n\n'),
	};
}

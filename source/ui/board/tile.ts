import {BRIGHT_WHITE, drawGlyphs, type Glyph, type Sprite} from '../picture/pixels.js';
import {type Tone, tones} from '../theme.js';

/** One board cell's appearance, as text and as a picture. */
export type Tile = {
	/** The text look's three characters. */
	readonly art: string;
	readonly tone: Tone;
	/** The picture's background colour, and the sprite drawn over it. */
	readonly background: number;
	readonly sprite?: Sprite;
	/** Up to three characters written over the picture. In the text look, the cursor does not cover a labelled tile. */
	readonly label?: string;
	/** True if the background is so light that the label and cursor must be black. */
	readonly isLight?: boolean;
	/** Whether nothing is known of the cell, so that the heat map may cover it. */
	readonly isUnknown?: boolean;
	/** One styled character, for a board too small for pictures. By default it is a dot. */
	readonly sign?: string;
	/** Whether it stands out as the place of the last move. */
	readonly isMarked?: boolean;
};

/** A cell's size in characters. A picture cell looks square, or is one column narrower. */
export type CellSize = {readonly width: number; readonly height: number; readonly isPicture: boolean};

export const TEXT_CELL: CellSize = {width: 3, height: 1, isPicture: false};

export function pictureCell(height: number): CellSize {
	return {width: 2 * height, height, isPicture: true};
}

const [BLACK, WHITE] = [16, BRIGHT_WHITE];

/** The cursor brackets' maximum size in pixels. Spanning two text rows would double the bytes sent per cursor move. */
const ARM = {across: 3, down: 2};

/** The cursor is a bracket at each corner, so that it hides nothing in the middle. */
function isBracket(x: number, y: number, size: number): boolean {
	const [across, down] = [Math.min(x, size - 1 - x), Math.min(y, size - 1 - y)];
	const longest = size / 2 - 1;
	if (down === 0) return across < Math.min(ARM.across, longest);
	return across === 0 && down < Math.min(ARM.down, longest);
}

function glyphsOf(tile: Tile, {width, height}: CellSize, row: number, isAimed: boolean): Glyph[] {
	const size = 2 * height;
	const ink = tile.isLight ? BLACK : WHITE;
	const colourAt = (x: number, y: number): number =>
		isAimed && isBracket(x, y, size) ? ink : (tile.sprite?.(x, y, size) ?? tile.background);
	const label = row === (height - 1) >> 1 ? (tile.label ?? '') : '';
	return Array.from({length: width}, (_, column) => {
		const letter = label[column - ((width - label.length + 1) >> 1)];
		if (letter) return {letter, top: ink, bottom: tile.background};
		// A narrow cell leaves out its middle column.
		const x = column < height ? column : column + size - width;
		return {top: colourAt(x, 2 * row), bottom: colourAt(x, 2 * row + 1)};
	});
}

function drawText({art, tone, label}: Tile, isAimed: boolean): string {
	if (!isAimed) return tone(art);
	return label ? tones.lit(art) : tones.lit('[') + tone(art.charAt(1)) + tones.lit(']');
}

/** Tiles side by side, as rows of styled text, with the cursor on the one at `aimed`. */
export function drawTiles(tiles: readonly Tile[], cell: CellSize = TEXT_CELL, aimed?: number): string[] {
	if (!cell.isPicture) return [tiles.map((tile, x) => drawText(tile, x === aimed)).join('')];
	return Array.from({length: cell.height}, (_, row) =>
		drawGlyphs(
			tiles.flatMap((tile, x) => glyphsOf(tile, cell, row, x === aimed)),
			index => tiles[Math.floor(index / cell.width)]?.background,
		),
	);
}

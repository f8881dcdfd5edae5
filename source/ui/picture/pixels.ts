/** One of the terminal's 256 colours. Undefined lets what is behind show through. */
export type Colour = number | undefined;

/** The one colour with a short escape code, which is why the cursor uses it. */
export const BRIGHT_WHITE = 15;

/** A square picture that can be drawn at any even `size`, in pixels. */
export type Sprite = (x: number, y: number, size: number) => Colour;

/** One character of a picture: two pixels, or a letter in the `top` colour on the `bottom` one. */
export type Glyph = {readonly top: Colour; readonly bottom: Colour; readonly letter?: string};

/** Stacks sprites, with later ones on top. */
export function layer(...sprites: readonly (Sprite | undefined)[]): Sprite {
	return (x, y, size) => {
		let colour: Colour;
		for (const sprite of sprites) colour = sprite?.(x, y, size) ?? colour;
		return colour;
	};
}

/**
 * Makes a sprite from square bitmaps of several sizes. A bitmap is rows of palette letters separated by spaces, with
 * `.` for transparent. The sprite uses the one that best fills the size at an integer scale.
 */
export function bitmapSprite(palette: Readonly<Record<string, number>>, ...drawings: readonly string[]): Sprite {
	const bitmaps = drawings.map(drawing => drawing.trim().split(/\s+/));
	const best: (readonly string[])[] = [];
	return (x, y, size) => {
		const filled = (rows: readonly string[]): number => size - (size % rows.length);
		best[size] ??= bitmaps.reduce((chosen, rows) => (filled(rows) >= filled(chosen) ? rows : chosen));
		const rows = best[size];
		const [factor, margin] = [Math.floor(size / rows.length), (size % rows.length) / 2];
		return palette[rows[Math.floor((y - margin) / factor)]?.[Math.floor((x - margin) / factor)] ?? '.'];
	};
}

/** A pixel's distance from the centre of its square, scaled so that the middle of an edge is 1. */
export function radiusOf(x: number, y: number, size: number): number {
	return Math.hypot(2 * x + 1 - size, 2 * y + 1 - size) / size;
}

/** A ring between two radii, or a disc if the first is 0. */
export function ring(colour: number, from: number, to: number): Sprite {
	return (x, y, size) => {
		const radius = radiusOf(x, y, size);
		return radius >= from && radius <= to ? colour : undefined;
	};
}

/** A fixed pseudo-random number from 0 to 1,008 for a cell, used to vary the background. */
export function cellNoise(x: number, y: number): number {
	return ((x + 3) * (y + 5) * 7919 + x * x * 104_729 + y * y * y * 613) % 1009;
}

/** Draws a row of glyphs. It picks ▀ or ▄ so that `groundAt` stays the background colour, which saves escape codes. */
export function drawGlyphs(glyphs: readonly Glyph[], groundAt: (index: number) => Colour = () => undefined): string {
	let [text, foreground, background]: [string, Colour, Colour] = ['', undefined, undefined];
	for (const [index, {top, bottom, letter}] of glyphs.entries()) {
		const useLowerHalf = !letter && (top === undefined || (top === groundAt(index) && bottom !== undefined));
		const [ink, paper] = useLowerHalf ? [bottom, top] : [top, bottom];
		if (paper !== background) text += paper === undefined ? '\x1b[49m' : `\x1b[48;5;${paper}m`;
		background = paper;
		if (ink === paper || letter === ' ') {
			text += ' ';
			continue;
		}
		if (ink !== foreground) text += ink === BRIGHT_WHITE ? '\x1b[97m' : `\x1b[38;5;${ink}m`;
		foreground = ink;
		text += letter ?? (useLowerHalf ? '▄' : '▀');
	}
	return `${text}\x1b[39m\x1b[49m`;
}

/** A picture on the terminal's own background, as rows of half blocks. */
export function drawPicture(width: number, height: number, colourAt: (x: number, y: number) => Colour): string[] {
	return Array.from({length: Math.ceil(height / 2)}, (_, row) =>
		drawGlyphs(Array.from({length: width}, (_, x) => ({top: colourAt(x, 2 * row), bottom: colourAt(x, 2 * row + 1)}))),
	);
}

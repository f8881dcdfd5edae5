/** A font five pixels high. Each entry is a character followed by its rows. */
const LETTERS = `
	A .#. #.# ### #.# #.#   B ##. #.# ##. #.# ##.   C .## #.. #.. #.. .##   D ##. #.# #.# #.# ##.
	E ### #.. ##. #.. ###   F ### #.. ##. #.. #..   G .### #... #.## #..# .##.   H #.# #.# ### #.# #.#
	I ### .#. .#. .#. ###   J ..# ..# ..# #.# .#.   K #.# #.# ##. #.# #.#   L #.. #.. #.. #.. ###
	M #...# ##.## #.#.# #...# #...#   N #..# ##.# #.## #..# #..#   O .##. #..# #..# #..# .##.
	P ##. #.# ##. #.. #..   Q .##. #..# #..# #.#. .#.#   R ##. #.# ##. #.# #.#   S .## #.. .#. ..# ##.
	T ### .#. .#. .#. .#.   U #.# #.# #.# #.# ###   V #.# #.# #.# #.# .#.   W #...# #...# #.#.# ##.## #...#
	X #.# #.# .#. #.# #.#   Y #.# #.# .#. .#. .#.   Z ### ..# .#. #.. ###   0 ### #.# #.# #.# ###
	1 .#. ##. .#. .#. ###   2 ##. ..# .#. #.. ###   3 ##. ..# .#. ..# ##.   4 #.# #.# ### ..# ..#
	5 ### #.. ##. ..# ##.   6 .## #.. ### #.# ###   7 ### ..# .#. .#. .#.   8 ### #.# ### #.# ###
	9 ### #.# ### ..# ##.   . . . . . #   , .. .. .. .# #.   ; .. .# .. .# #.   ' # # . . .   - .. .. ## .. ..
	~ .... .#.# #.#. .... ....   ✓ ......## .....##. ##..##.. .####... ..##....   ✗ ##....## .##..##. ..####.. .##..##. ##....##
`;

const FONT = new Map(
	LETTERS.trim()
		.split(/\s{2,}/)
		.map(entry => [entry.charAt(0), entry.slice(2).split(' ')]),
);

const SPACE = ['..', '..', '..', '..', '..'];

export const HEADLINE_ROWS = 3;

function pixelsOf(text: string, y: number): string {
	return [...text.toUpperCase()].map(letter => (FONT.get(letter) ?? SPACE)[y] ?? '').join('.');
}

function drawLine(text: string): string[] {
	return Array.from({length: HEADLINE_ROWS}, (_, row) => {
		const [top, bottom] = [pixelsOf(text, 2 * row), pixelsOf(text, 2 * row + 1)];
		return [...top].map((pixel, x) => ' ▄▀█'.charAt((pixel === '#' ? 2 : 0) + (bottom[x] === '#' ? 1 : 0))).join('');
	});
}

/** The text in large capitals of half blocks, wrapped to the columns. It needs no colour. */
export function drawHeadline(text: string, columns: number): string[] {
	const lines: string[] = [];
	for (const word of text.split(' ')) {
		const longer = `${lines.at(-1)} ${word}`;
		if (lines.length > 0 && pixelsOf(longer, 0).length <= columns) lines[lines.length - 1] = longer;
		else lines.push(word);
	}
	return lines.flatMap(drawLine);
}

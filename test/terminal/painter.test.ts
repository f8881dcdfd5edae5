import fc from 'fast-check';
import {expect, test} from 'vitest';
import {Painter} from '../../source/terminal/painter.js';
import {emulator} from '../support/terminal.js';

const AREA = {columns: 12, rows: 4};
const [COLUMNS, ROWS] = [15, 5];

const write = (terminal, bytes) => new Promise(resolve => terminal.write(bytes, resolve));

function cellsOf(terminal) {
	const buffer = terminal.buffer.active;
	return Array.from({length: ROWS * COLUMNS}, (_, index) => {
		const cell = buffer.getLine(Math.floor(index / COLUMNS)).getCell(index % COLUMNS);
		if (cell.getWidth() === 0) return 'wide';
		const flags = [cell.isBold(), cell.isDim(), cell.isUnderline(), cell.isInverse()].map(Boolean);
		const background = [cell.getBgColorMode(), cell.getBgColor()];
		const isBareSpace = cell.getChars().trim() === '' && !cell.isUnderline() && !cell.isInverse();
		if (isBareSpace) return background.join();
		return [cell.getChars() || ' ', cell.getFgColorMode(), cell.getFgColor(), ...background, ...flags].join();
	});
}

const sgr = fc.constantFrom(
	...['', 0, 1, 2, 4, 7, 22, 24, 27, 31, 94, 39, 42, 103, 49, '0;1;35', ';4', '1;2'].map(code => `\x1b[${code}m`),
	...['38;5;196', '48;5;0', '38;5;1;48;5;22', '38;2;0;7;38', '1;48;2;5;0;49;4'].map(code => `\x1b[${code}m`),
);
const narrow = fc.constantFrom('a', 'b', ' ', ' ', '~', '─', 'e\u0301');
const line = fc
	.array(fc.tuple(fc.option(sgr, {nil: '', freq: 2}), fc.oneof({arbitrary: narrow, weight: 5}, fc.constant('漢'))), {
		maxLength: 12,
		size: 'max',
	})
	.filter(cells => cells.length + cells.filter(([, value]) => value === '漢').length <= AREA.columns)
	.map(cells => cells.flat().join(''));

test('after any run of frames, the screen is the last one', async () => {
	const frames = fc.array(fc.array(line, {maxLength: AREA.rows}), {minLength: 1, maxLength: 6});
	await fc.assert(
		fc.asyncProperty(frames, async frames => {
			const [painted, plain] = [emulator(COLUMNS, ROWS), emulator(COLUMNS, ROWS)];
			const painter = new Painter(AREA);
			const bytes = frames.map(lines => painter.paint(lines.join('\n'))).join('');
			const whole = frames.at(-1).map((text, y) => `\x1b[m\x1b[${y + 1};1H${text}`);
			await Promise.all([write(painted, `left over\x1b[?7l${bytes}`), write(plain, whole.join(''))]);
			expect(cellsOf(painted)).toEqual(cellsOf(plain));
		}),
		{numRuns: 400},
	);
});

test('chequered water is painted one colour at a time, and looks the same', async () => {
	const row = '\x1b[44m~\x1b[46m \x1b[44;31m▀\x1b[46mx'.repeat(3);
	const [painted, plain] = [emulator(COLUMNS, ROWS), emulator(COLUMNS, ROWS)];
	const bytes = new Painter(AREA).paint(row);
	await Promise.all([write(painted, bytes), write(plain, row)]);
	expect(cellsOf(painted)).toEqual(cellsOf(plain));
	expect(bytes.match(/4[46](?=[;m])/g)).toEqual(['44', '46']);
});

test('only changed cells are sent, and nothing for the same frame', () => {
	const painter = new Painter(AREA);
	painter.paint('abcdef\nghijkl');
	expect(painter.paint('abcdef\nghijkl')).toBe('');
	expect(painter.paint('abcdef\nghiXkl')).toBe('\x1b[2;4HX');
});

test('what lies outside the area is cut off, a half-fitting wide character too', () => {
	expect(new Painter({columns: 3, rows: 1}).paint('ab漢c\nd')).toMatch(/Hab$/);
});

/** The bytes that change the first frame into the second. */
function change(first, second) {
	const painter = new Painter({columns: 20, rows: 1});
	painter.paint(first);
	return painter.paint(second);
}

test('only the changed part of a style is sent, and no foreground for a space', () => {
	const row = '\x1b[38;5;196;48;5;17m▀\x1b[38;5;196;48;5;18m▀\x1b[38;5;20;48;5;19m \x1b[38;5;196m▄';
	expect(change('', row)).toBe('\x1b[1;1H\x1b[38;5;196;48;5;17m▀\x1b[48;5;18m▀\x1b[48;5;19m ▄');
	expect(change('\x1b[31;44m ', '\x1b[1;32;44m ')).toBe('');
});

test('the end of a row is erased in one go, with no colour', () => {
	expect(change('ab\x1b[44mcdefghij', 'ab')).toBe('\x1b[1;3H\x1b[m\x1b[K');
});

test('a syllable takes a column for each letter and each vowel sign beside one, and is never cut', () => {
	const paint = (columns, text) => new Painter({columns, rows: 1}).paint(text);
	expect(paint(20, 'राहुल शर्मा|')).toMatch(/\[1;10H\|$/);
	expect(paint(20, '\u1112\u1161\u11ab|')).toMatch(/\[1;3H\|$/);
	expect(paint(2, 'aरा')).toMatch(/Ha$/);
});

test('what follows a character of disputed width is painted again', () => {
	expect(change('漢ab', '👩‍🚀ab')).toBe('\x1b[1;1H  \x1b[1;1H👩‍🚀\x1b[1;3Hab');
});

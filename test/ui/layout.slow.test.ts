import fc from 'fast-check';
import {expect, test} from 'vitest';
import {layOut} from '../../source/ui/board/layout.js';
import {contentSize} from '../../source/ui/components/page.js';
import {boardIn, columnsOf, piecesOf, wordsOf} from '../support/drawn.js';
import {drive, driveGame, inspect, testApp} from '../support/screens.js';
import {GALLERY} from './gallery.js';

/** Windows drawn at random for each screen. Set LAYOUT_RUNS for a longer search. */
const RUNS = Number(process.env.LAYOUT_RUNS ?? 4);

const within = (min, max) => fc.noBias(fc.integer({min, max}));
const windowUpTo = (columns, rows) =>
	fc.record({columns: within(40, columns), rows: within(14, rows), isPicture: fc.boolean()});
// Small windows are both the likeliest to go wrong and the quickest to draw.
const anyWindow = fc.oneof({arbitrary: windowUpTo(110, 32), weight: 4}, {arbitrary: windowUpTo(300, 100), weight: 1});
const anyClick = fc.record({column: within(0, 14), row: fc.nat(), across: fc.nat(), down: fc.nat()});
const TIGHTEST = [
	{columns: 40, rows: 14, isPicture: true},
	{columns: 120, rows: 15, isPicture: false},
	{columns: 80, rows: 23, isPicture: true},
];

const letters = text => text.replace(/\s/g, '');
const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/** Only a box's tail may be missing, and only behind an ellipsis or past the foot of a panel. */
function isIntact({source, shown, isCut}) {
	const [all, seen] = [letters(source), letters(shown)];
	return all === seen || ((isCut || seen.endsWith('…')) && all.startsWith(seen.replace(/…$/, '')));
}

function expectSound({screen, window}, whole) {
	const {columns, rows} = window;
	const {frame, pieces} = inspect(screen.element, window, (frame, root) => ({frame, pieces: piecesOf(frame, root)}));
	const text = frame.replace(/\x1b\[[\d;]*m/g, '');
	const lines = text.split('\n');
	const faults = [
		...(lines.length > rows ? ['too many rows'] : []),
		...lines.filter(line => columnsOf(line).length > columns).map(line => `too wide: ${line}`),
		...pieces.flatMap((piece, index) => [
			...(piece.left < 0 || piece.right > columns || piece.bottom > rows ? [`outside: ${piece.source}`] : []),
			...(pieces.slice(0, index).some(other => overlap(piece, other)) ? [`overlaps: ${piece.source}`] : []),
			...(isIntact(piece) ? [] : [`garbled: ${piece.source}`]),
		]),
		...whole.filter(wanted => !(wanted.test?.(wordsOf(pieces)) ?? wordsOf(pieces).includes(wanted))).map(String),
		...(/(q (save and )?quit|esc (back|cancel)|n keep it)$/.test(lines[rows - 1]?.trimEnd()) ? [] : ['no footer']),
	];
	expect(faults, `${JSON.stringify(window)}\n${text}\n`).toEqual([]);

	const codes = frame.match(/(?<=\x1b\[)[\d;]*(?=m)/g).join(';');
	if (!window.isPicture) expect(codes).not.toMatch(/(^|;)[34]8;/);
	expect(codes.replace(/38;5;8(?=;|$)/g, '90').replace(/[34]8;5;\d+/g, '')).not.toMatch(/(^|;)90(;|$)/);
	return text;
}

function expectAim(game, text, {column, row, across, down}) {
	const {rows, columns, width, height, placeOf} = boardIn(text);
	const cell = {x: column % columns, y: rows[row % rows.length]};
	const {x, y} = placeOf(cell);
	const {aim} = Object.create(game).clickAt(x + (across % width), y + (down % height)).screen.element.props;
	expect(aim.cursor).toEqual(cell);
}

test.each(GALLERY)('$name fits every window, in both looks', {timeout: 30_000 * RUNS}, ({name, open, whole, aimed}) => {
	const game = open().settle();
	const farCorner = {column: 9, row: 3, across: 2, down: 1};
	fc.assert(
		fc.property(anyWindow, anyClick, (window, click) => {
			const text = expectSound(game.resize(window), whole);
			if (aimed) expectAim(game, text, click);
		}),
		{
			// Each screen has a seed of its own, so that together they try many sizes.
			seed: fc.readConfigureGlobal().seed + fc.hash(name),
			examples: TIGHTEST.map(window => [window, farCorner]),
			numRuns: TIGHTEST.length + RUNS,
			endOnFailure: true,
		},
	);
});

test.each(GALLERY.filter(({name}) => ['the menu', 'Versus'].includes(name)))('$name fits 300×100', ({open, whole}) => {
	expectSound(open().settle().resize({columns: 300, rows: 100, isPicture: true}), whole);
});

test('from 80×24 to 200×55, the solo board takes at least 60% of the height', () => {
	const rowsIn = window =>
		layOut(contentSize(window), {size: 10, hasSecond: false, isPicture: true, neededRows: 2}).main.rows;
	const short = [];
	for (let columns = 80; columns <= 200; columns++) {
		for (let rows = 24; rows <= 55; rows++) if (rowsIn({columns, rows}) < 0.6 * rows) short.push(`${columns}×${rows}`);
	}
	expect(short).toEqual([]);

	// Drawing every size would take minutes, so the corners show that the frame is what was laid out.
	for (const window of [80, 200].flatMap(columns => [24, 55].map(rows => ({columns, rows, isPicture: true})))) {
		const {rows, height} = boardIn(driveGame({game: 'battleboats'}, {window}).text);
		expect(1 + rows.length * height).toBe(rowsIn(window));
	}
});

test('nothing is cut from help at 80×23 or from the logo at 200×55', () => {
	const menu = window => drive(testApp().menu(), window);
	expect(menu({rows: 23}).press('?').text).toContain('Scout adds distances');
	expect(menu({columns: 200, rows: 55, isPicture: true}).choose('A friend', 'One keyboard').text).not.toContain('…');
});

test.each([false, true])('the menu names the game once at every height, with pictures: %s', isPicture => {
	const menu = GALLERY.find(({name}) => name === 'the end of a full menu').open();
	for (let rows = 14; rows <= 30; rows++) {
		const {text, styled} = menu.resize({rows, isPicture});
		// In a picture, only the top of the logo's letters has colour 39.
		const hasLogoName = styled.includes(isPicture ? ';5;39m' : '█████');
		expect(text.includes('BLINDSHOT'), text).toBe(!hasLogoName);
	}
});

import {expect, test} from 'vitest';
import {keysOf} from '../support/arbitraries.js';
import {deal} from '../support/deal.js';
import {artIn, boardIn, placeOf} from '../support/drawn.js';
import {run} from '../support/program.js';
import {click, KEY, launch} from '../support/terminal.js';

/** So narrow that words go below the board, where a sentence has a row to itself. */
const NARROW = {columns: 62, rows: 30};

const {up, down, left, right, enter} = KEY;

test('the Battleboats six-turn example, by keys', async () => {
	const game = await launch('battleboats --boat 0,0,3,v --look text', NARROW);
	const turns = [
		[right + enter, 'miss'],
		[left + enter, 'hit'],
		[`0 0${enter}`, 'miss'],
		[down + enter, 'hit'],
		[`-1 0${enter}`, 'miss'],
	];
	for (const [index, [keys, result]] of turns.entries()) {
		await game.press(keys, new RegExp(`Turns ${index + 1} .* ${result}  at `, 's'));
	}
	await game.press(down + enter, /0 \/X\\.·.*1 \|X\|.*2 \\X\//s);
	await game.see(/All boats are sunk.\s+The\s+total\s+number\s+of\s+turns\s+is\s+6/);
	expect(await game.quit()).toMatchObject({status: 0});
	expect(game.screen).toContain('Battleboats: sank 1 boat in 6 turns');
});

test('Paintball sample 5, by keys', async () => {
	const game = await launch('paintball --opponent 7,3 --partner 2,7 --look text', NARROW);
	const cheat = /You've already found your partner, don't cheat.\s+You\s+lose\s+a\s+try./;
	await game.press(right.repeat(2) + down.repeat(7) + enter, /attack your Opponent or find your\s+Partner:/);
	await game.press('P', /You found your partner.\s+You have 6 tries remaining./);
	expect(await game.press(`${up.repeat(2)}p`, /You\s+have\s+5\s+tries\s+remaining./)).toMatch(cheat);
	expect(await game.press(`${right.repeat(2)}${up}p`, /You\s+have\s+4\s+tries\s+remaining./)).toMatch(cheat);
	await game.press(`${right.repeat(4)}${down.repeat(4)}o`, /You missed your opponent.\s+You have 3 tries remaining./);
	await game.press(`${left}${up.repeat(5)}o`, /You shot your opponent. You won.*5 moves/s);
	expect(await game.quit()).toMatchObject({status: 0});
	expect(game.screen).toContain('Paintball: won in 5 moves');
});

test('a seed gives the same layout in both front ends', async () => {
	const cheatBoard = run('battleboats --fleet 5,4,3,3,2 --seed maple-42 --debug').stdout.split('\n').slice(2, 12);
	const game = await launch('battleboats --seed maple-42 --debug --look text');
	const rows = artIn(game.screen).map((art, y) => `${y} ${art}`);
	// The cursor covers the first cell.
	const cells = lines => lines.join('').slice(5);
	expect(cells(rows.map(row => row.replaceAll('~', ' ')))).toBe(cells(cheatBoard));
	await game.quit();
	expect(game.screen).toContain('(seed maple-42)');
});

test('plain mode at a terminal does not echo what was typed, and Ctrl-C gives 130', async () => {
	const game = await launch('paintball --no-banner --seed 1', {env: {TERM: 'dumb'}, first: 'guess:'});
	await game.press('(1, 1)\r', /guess: \(1, 1\)\nDo you want/);
	expect(game.raw).not.toContain('\x1b');
	game.send('\x03');
	expect(await game.exited).toMatchObject({status: 130});
});

test('a whole game of Battleboats in pictures, by mouse alone from the menu', async () => {
	const game = await launch('--seed maple-42', {columns: 120, rows: 36});
	const clickOn = (text, wanted) => {
		const {x, y} = placeOf(game.screen, text);
		return game.press(click(x, y), wanted);
	};
	await clickOn('Battleboats', /Alone.*esc back/s);
	const board = boardIn(await clickOn('Alone', /Target 0 0.*quit/s));
	expect(board.height).toBe(3);
	const cells = deal({game: 'battleboats'}, 'maple-42').layout.boats.flatMap(keysOf);
	for (const [turn, key] of cells.entries()) {
		const [column, row] = key.split(',').map(Number);
		const {x, y} = board.placeOf({x: column, y: row});
		await game.press(
			click(x, y).repeat(2),
			new RegExp(turn + 1 < cells.length ? `Turns ${turn + 1}\\b` : 'All boats are sunk'),
		);
	}
	await game.see(/All boats are sunk.*q quit/s);
	await clickOn('q quit', 'sank 5 boats in 17 turns');
	expect(await game.exited).toMatchObject({status: 0});
});

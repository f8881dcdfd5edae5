import {expect, test} from 'vitest';
import {run} from '../support/program.js';
import {KEY, launch} from '../support/terminal.js';

const {up, down, left, right, enter} = KEY;

test('the Battleboats six-turn example, by keys', async () => {
	const game = await launch('battleboats --boat 0,0,3,v');
	const turns = [
		[right + enter, 'miss'],
		[left + enter, 'hit'],
		[enter, 'miss'],
		[down + enter, 'hit'],
		[`-1 0${enter}`, 'miss'],
		[down + enter, 'sunk'],
	];
	for (const [index, [keys, result]] of turns.entries()) {
		await game.press(keys, new RegExp(`Turns ${index + 1} .*\n  ${result} *\n`, 's'));
	}
	await game.see(/0 \/X\\ · ~.*1 \|X\|~.*2 \\X\/~.*All boats are sunk. The total number of turns is 6./s);
	expect(await game.quit()).toMatchObject({status: 0});
	expect(game.screen).toContain('Battleboats: sank 1 boat in 6 turns');
});

test('Paintball sample 5, by keys', async () => {
	const game = await launch('paintball --opponent 7,3 --partner 2,7');
	const cheat = "You've already found your partner, don't cheat. You lose a try.";
	await game.press(right.repeat(2) + down.repeat(7) + enter, 'attack your Opponent or find your Partner:');
	await game.press('P', /You found your partner.\s+You have 6 tries remaining./);
	expect(await game.press(`${up.repeat(2)}p`, 'You have 5 tries remaining.')).toContain(cheat);
	expect(await game.press(`${right.repeat(2)}${up}p`, 'You have 4 tries remaining.')).toContain(cheat);
	await game.press(`${right.repeat(4)}${down.repeat(4)}o`, /You missed your opponent.\s+You have 3 tries remaining./);
	await game.press(`${left}${up.repeat(5)}o`, 'You shot your opponent. You won.');
	expect(await game.quit()).toMatchObject({status: 0});
	expect(game.screen).toContain('Paintball: won in 5 moves');
});

test('a seed gives the same layout in both front ends', async () => {
	const cheatBoard = run('battleboats --fleet 5,4,3,3,2 --seed maple-42 --debug').stdout.split('\n').slice(2, 12);
	const game = await launch('battleboats --seed maple-42 --debug');
	const rows = game.screen.split('\n').slice(3, 13);
	// The cursor covers the first cell.
	const cells = lines => lines.join('').slice(5);
	expect(cells(rows.map(row => row.slice(2, 34).replaceAll('~', ' ')))).toBe(cells(cheatBoard));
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

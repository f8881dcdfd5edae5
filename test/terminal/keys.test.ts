import {setTimeout as sleep} from 'node:timers/promises';
import {expect, test} from 'vitest';
import {boardIn} from '../support/drawn.js';
import {click, KEY, launch} from '../support/terminal.js';
import {launchWatched} from '../support/watched.js';

const GAME = 'battleboats --boat 5,0,2,v';

test.each([
	['five Rights and Enter fire at 5 0', `${KEY.right.repeat(5)}\r`, /Target 5 0 +Turns 1 .*hit +at 5 0/s],
	['a typed location and its Enter are separate keys', '3 4\r', /Target 3 4 +Turns 1 /],
	['jjj is three keys', 'jjj', /Target 0 3/],
	['Backspace is 0x7f or 0x08, three in a row too', '3 4567\x7f\x08\x7f\r', /Target 3 4 +Turns 1 /],
	['Ctrl+F1 is ignored', '\x1b[1;5Pl', /Target 1 0 +Turns 0 /],
	['focus and middle-button reports are dropped', '\x1b[I\x1b[O\x1b[<1;9;9Ml', /Target 1 0 +Turns 0 /],
	['each spelling of Enter is one Enter', '\nl\r\nl\r\0l\x1bOMl', /Target 4 0 +Turns 4 /],
	['a paste goes to the field and is never run', '\x1b[200~qd\r\n3 4\r\x1b[201~!', /Turns 0 .*\(x y\):.*qd 3 4!/s],
])('in one chunk, %s', async (_name, bytes, wanted) => {
	const game = await launch(GAME);
	expect(await game.press(bytes, wanted)).not.toContain('DEBUG');
});

test('ESC, and [C a little later, is one Right', async () => {
	const game = await launchWatched(GAME);
	game.send('\x1b');
	await game.keysRead();
	expect(await game.press('[C', 'Target 1 0')).toContain('Turns 0');
});

test('a sequence is still whole if the program itself stalls between its halves', async () => {
	const game = await launchWatched(GAME);
	await game.press('j', 'Target 0 1');
	game.send('\x1b');
	await game.keysRead();
	game.pty.kill('SIGSTOP');
	game.send('[C');
	// The stall is the test's input: it lasts twice as long as the program waits for the rest of a sequence.
	await sleep(200);
	game.pty.kill('SIGCONT');
	expect(await game.see(/Target 1 1|Resume/)).toContain('Target 1 1');
});

test('keys in quick succession all reach the text field, in order', async () => {
	const game = await launchWatched(GAME);
	const text = '0123456789abcdefghijklmn';
	for (const character of text) {
		game.send(character);
		await game.keysRead();
	}
	expect(await game.see(text)).toContain('Turns 0');
});

test('Ctrl-C inside a burst exits with 130, and what follows is not played', async () => {
	const game = await launch(GAME);
	game.send('ll\r\x03\r\r');
	expect(await game.exited).toMatchObject({status: 130});
	expect(game.screen).toContain('unfinished after 1 turn,');
});

test('a click aims, a second one fires', async () => {
	const game = await launch(`${GAME} --look text`, {columns: 100, rows: 30});
	const {x, y} = boardIn(game.screen).placeOf({x: 5, y: 1});
	expect(game.terminal.modes.mouseTrackingMode).toBe('drag');
	expect(await game.press(click(0, 0) + click(x, y), 'Target 5 1')).toContain('Turns 0');
	expect(game.screen.split('\n')[y].indexOf('[~]')).toBe(x);
	await game.press(click(x + 2, y), /Turns 1 .*hit +at 5 1/s);
});

test('--no-mouse leaves the mouse alone', async () => {
	expect((await launch(`${GAME} --no-mouse`)).terminal.modes.mouseTrackingMode).toBe('none');
});

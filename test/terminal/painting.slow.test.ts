import {expect, test} from 'vitest';
import {artIn, boardIn, placeOf} from '../support/drawn.js';
import {PROGRAM} from '../support/program.js';
import {KEY, launch, Session} from '../support/terminal.js';
import {launchWatched} from '../support/watched.js';

const GAME = 'battleboats --seed 1';
const COLOUR = /\x1b\[[\d;]*\b(?:[34]\d|9\d|10\d)(?:;[\d;]*)?m/;

test('play is on the alternate screen, and the shell and its scrollback are as they were', async () => {
	const shell = new Session('sh', ['-c', `seq 40; node ${PROGRAM} ${GAME}`]);
	await shell.see('quit');
	await shell.press('ll\r', 'Turns 1');
	expect(shell.terminal.buffer.active.type).toBe('alternate');
	expect(shell.screen.split('\n')[0]).toContain('BATTLEBOATS');
	await shell.quit();
	expect(shell.terminal.buffer.active.getLine(0).translateToString(true)).toBe('1');
	expect(shell.screen).toMatch(/39\n40\nBattleboats: unfinished/);
	expect(shell.raw).not.toMatch(/\x1b\[[23]J/);
});

test.each([
	['text', 120],
	['picture', 250],
])('a cursor move in the %s look sends at most %i bytes, and idling sends none', async (look, most) => {
	const game = await launchWatched(`${GAME} --look ${look}`);
	await game.press('1 0\rh', /Target 0 0 +Turns 1/);
	for (const [key, target] of [
		[KEY.right, '1 0'],
		[KEY.down, '1 1'],
	]) {
		await game.idle();
		game.raw = '';
		await game.press(key, `Target ${target}`);
		await game.idle();
		expect(Buffer.byteLength(game.raw)).toBeLessThanOrEqual(most);
	}
	game.raw = '';
	await game.idle();
	expect(game.raw).toBe('');
});

test.each(['battleboats --boat 1,0,1,h --boat 1,1,2,v', 'paintball --opponent 1,0 --partner 1,1'])(
	'a cursor move with the debug overlay sends at most 200 bytes: %s',
	async command => {
		const game = await launchWatched(`${command} --debug --look picture`);
		await game.press(command.startsWith('paintball') ? 'o' : '\r', /miss.*DEBUG/s);
		for (const [key, target] of Object.entries({l: '1 0', j: '1 1', h: '0 1', k: '0 0'})) {
			await game.idle();
			game.raw = '';
			await game.press(key, `Target ${target}`);
			await game.idle();
			expect(Buffer.byteLength(game.raw)).toBeLessThanOrEqual(200);
		}
	},
);

test('a resize repaints; too small a window gets a notice and takes no shots', async () => {
	const game = await launchWatched(GAME);
	const before = await game.press('jl', /Target 1 1/);
	game.resize(100, 30);
	game.raw = '';
	await expect.poll(() => game.raw).toContain('quit');
	expect(game.screen.match(/Target/g)).toHaveLength(1);
	game.resize(39, 20);
	await game.see(/Need 40x14, have 39x20.*--plain/s);
	game.send('l\r\r');
	await game.keysRead();
	game.resize(80, 24);
	await game.see(screen => screen === before);
	game.resize(10, 3);
	await game.see(/^Need 40x14.*\nor --plain.*\nq to quit/);
	expect(await game.quit()).toMatchObject({status: 0});
});

test('a 0×0 terminal is taken as 80×24', async () => {
	const shell = new Session('sh', ['-c', `stty rows 0 cols 0; exec node ${PROGRAM} ${GAME}`]);
	expect(await shell.see('quit')).toBe((await launch(GAME)).screen);
});

test('Ctrl-L repaints a screen that another program wrote on', async () => {
	const game = await launch(GAME);
	const before = game.screen;
	game.terminal.write('\x1b[5;5HBroadcast message');
	await game.see('Broadcast');
	expect(await game.press('\x0c', screen => screen === before)).not.toContain('Broadcast');
});

test.each([{CI: 'true'}, {CI: ''}, {CONTINUOUS_INTEGRATION: '1'}, {DEV: 'true'}, {INK_SCREEN_READER: 'true'}])(
	'it plays as usual with %j',
	async env => {
		const game = await launch(`${GAME} --look text`, {env});
		expect(artIn(await game.press('l', 'Target 1 0'))[0].indexOf('[~]')).toBe(3);
	},
);

test.each([
	['', {}, true],
	['', {NO_COLOR: ''}, true],
	['', {NO_COLOR: '1'}, false],
	['--no-color', {}, false],
])('with %j and %j, colour is %s and the cursor shows', async (flag, env, hasColour) => {
	const game = await launch(`${GAME} --look text ${flag}`, {env});
	expect(COLOUR.test(game.raw)).toBe(hasColour);
	expect(game.screen).toContain('[~]');
	const {x, y} = boardIn(game.screen).placeOf({x: 0, y: 0});
	expect(game.terminal.buffer.active.getLine(y).getCell(x).isInverse()).toBeTruthy();
});

test.each([
	['--ascii', {}],
	['', {LANG: 'C'}],
	['', {LANG: ''}],
	['', {LC_ALL: 'en_US.ISO-8859-1'}],
])('with %j and %j, every byte is ASCII', async (flag, env) => {
	const game = await launch(`paintball --opponent 9,9 --partner 8,8 --name Zoë漢 ${flag}`, {env});
	expect(game.screen).toMatch(/Name: +Zoe\? +\|$/m);
	await game.press('ol', / 0 :%:\[\.\] \. /);
	await game.press('\x1b', 'Checkoff');
	expect(game.raw).toMatch(/^[\0-\x7f]+$/);
});

test('wide and accented names take the columns that the layout gave them', async () => {
	const lastColumnOf = async name => {
		const {screen, terminal} = await launch(['paintball', '--name', name.padEnd(64, 'n')]);
		const line = terminal.buffer.active.getLine(placeOf(screen, 'Zo').y);
		return Array.from({length: 80}, (_, x) => line.getCell(x).getChars()).lastIndexOf('n');
	};
	const narrow = await lastColumnOf('Zoe');
	expect(narrow).toBeGreaterThan(70);
	expect(await lastColumnOf('山田Zoe\u0308')).toBe(narrow);
});

test('a line that has fallen behind gets the newest frame, not all of them', async () => {
	const game = await launchWatched(GAME);
	game.raw = '';
	await game.press('?', 'Keys');
	await game.press('?', 'Target');
	await game.idle();
	const twoFrames = Buffer.byteLength(game.raw);
	// sshd would go on taking bytes; only the terminal's silence shows that they have not arrived.
	game.isAnswering = false;
	game.raw = '';
	for (let count = 0; count < 40; count++) {
		game.send('?');
		await game.keysRead();
	}
	game.send('lll');
	game.isAnswering = true;
	await game.press('\x1b[0n', 'Target 3 0');
	expect(Buffer.byteLength(game.raw)).toBeLessThan(4 * twoFrames);
});

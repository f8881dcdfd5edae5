import {spawnSync} from 'node:child_process';
import {chmodSync, copyFileSync, readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {setTimeout as sleep} from 'node:timers/promises';
import {expect, test} from 'vitest';
import {PROGRAM, scratch} from '../support/program.js';
import {launch, Session} from '../support/terminal.js';

const GAME = 'battleboats --seed 1';

test('with no alternate screen, quitting leaves only the summary', async () => {
	const game = new Session(process.execPath, [PROGRAM, ...GAME.split(' ')]);
	for (const final of 'hl') game.terminal.parser.registerCsiHandler({prefix: '?', final}, ([mode]) => mode === 1049);
	await game.see('quit');
	await game.press('3 4\r', 'Turns 1');
	expect(game.terminal.buffer.active.type).toBe('normal');
	await game.quit();
	expect(game.screen.trimEnd()).toMatch(/^Battleboats: unfinished[ -~\n]{0,160}$/);
});

test.each([
	['an answer', '--no-mouse', ''],
	['the release of a mouse button', '', '\x1b[<0;5;5m'],
])('with a 500 ms round trip, %s does not reach the shell', async (_name, flag, late) => {
	const shell = new Session('sh', [
		'-c',
		`node ${PROGRAM} ${GAME} ${flag}; echo ready; read line; echo "got \${#line} bytes"`,
	]);
	shell.isAnswering = false;
	const deliveries = [];
	// The delay is the test's input: it stands for the slow network.
	const sendLate = bytes => deliveries.push(sleep(500).then(() => shell.send(bytes)));
	shell.terminal.onData(sendLate);
	await shell.see('quit');
	// Repainting sends enough for the terminal to be asked for its status.
	await shell.press('\x0c', () => shell.raw.split('quit').length > 2 && deliveries.length > 0);
	if (late) await Promise.all(deliveries);
	shell.send('q');
	sendLate(late);
	await shell.see('ready');
	await Promise.all(deliveries);
	expect(await shell.press('\r', 'bytes')).toContain('got 0 bytes');
});

test.runIf(process.platform === 'linux')(
	'on a terminal that it may not open, a stalled line is waited on',
	async () => {
		const folder = scratch();
		chmodSync(folder, 0o777);
		copyFileSync(PROGRAM, join(folder, 'blindshot.cjs'));
		// Root may open anything, so it becomes nobody.
		const su = process.getuid() === 0 ? 'setpriv --reuid=65534' : '';
		const command = `chmod 0 $(tty); exec ${su} node blindshot.cjs ${GAME}`;
		const game = new Session('sh', ['-c', command], {cwd: folder, env: {HOME: folder}});
		game.isAnswering = false;
		await game.see('quit');
		const proc = file => readFileSync(`/proc/${game.pty.pid}/${file}`, 'utf8');
		const countWrites = () => Number(/syscw: (\d+)/.exec(proc('io'))[1]);
		// The system call that it is blocked in, if any, has descriptor 1 for its first argument.
		const isStalled = () => /^\d+ 0x1 /.test(proc('syscall'));
		const before = countWrites();
		game.pty.pause();
		while (!isStalled()) {
			const writes = countWrites();
			game.send('\x0c');
			await game.see(() => countWrites() > writes || isStalled());
			expect(countWrites() - before).toBeLessThan(2000);
		}
		game.pty.resume();
		await game.press('3 4\r', 'Turns 1');
	},
);

test('a terminal that draws signs two columns wide gets ASCII', async () => {
	const game = new Session(process.execPath, [PROGRAM, ...GAME.split(' ')]);
	game.terminal.unicode.register({
		version: 'cjk',
		wcwidth: code => (code > 0x7f ? 2 : 1),
		charProperties: code => (code > 0x7f ? 2 : 1) << 1,
	});
	game.terminal.unicode.activeVersion = 'cjk';
	await game.see(screen => screen.includes('quit') && /^[ -~\n]+$/.test(screen));
	expect(await game.press('3 4\r', 'Turns 1')).toMatch(/^[ -~\n]+$/);
});

test.runIf(spawnSync('tmux', ['-V']).status === 0)('in tmux, every letter of a Devanagari name shows', async () => {
	const tmux = ['-S', join(scratch(), 'socket'), '-f', '/dev/null', 'new'];
	const game = new Session('tmux', [...tmux, `node ${PROGRAM} paintball --name 'राहुल शर्मा'`], {rows: 25});
	try {
		expect(await game.see('quit')).toContain('राहुल शर्मा');
	} finally {
		await game.quit();
	}
});

test('where the platform is Windows, nothing is asked, Ctrl-Z is ignored and a hang-up is a clean exit', async () => {
	const preload = join(scratch(), 'windows.cjs');
	writeFileSync(
		preload,
		`Object.defineProperty(process, 'platform', {value: 'win32'});
		process.kill = () => { throw new Error('kill ENOSYS'); };`,
	);
	const game = await launch(GAME, {cwd: scratch(), env: {NODE_OPTIONS: `--require ${preload}`, LANG: ''}});
	expect(await game.press('\x1a3 4\r', 'Turns 1')).toMatch(/[^ -~\n]/);
	game.pty.kill('SIGHUP');
	expect(await game.exited).toMatchObject({status: 129});
	expect(game.screen.trim()).toBe('');
	expect(game.raw).not.toMatch(/\x1b\[\dn/);
});

import {spawnSync} from 'node:child_process';
import {existsSync, readFileSync} from 'node:fs';
import {constants} from 'node:os';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {buildWithFaults} from '../support/faults.js';
import {cleanEnv, PROGRAM, scratch} from '../support/program.js';
import {KEY, launch, Session} from '../support/terminal.js';

const GAME = 'battleboats --seed 1';

function expectRestored({terminal, raw}) {
	expect(terminal.buffer.active.type).toBe('normal');
	expect(terminal.modes).toMatchObject({mouseTrackingMode: 'none', wraparoundMode: true});
	expect(raw.lastIndexOf('\x1b[?25h')).toBeGreaterThan(raw.lastIndexOf('\x1b[?25l'));
}

async function inShell() {
	const pidFile = join(scratch(), 'pid');
	const shell = new Session('bash', ['--norc', '-i'], {env: {PS1: 'ready> '}});
	await shell.see('ready>');
	await shell.press(`sh -c 'echo $$ >${pidFile}; exec node ${PROGRAM} ${GAME}'\r`, 'Target 0 0');
	await shell.press('j', 'Target 0 1');
	return {shell, pid: Number(readFileSync(pidFile, 'utf8'))};
}

test.each([
	['Ctrl-Z', ({shell}) => shell.send('\x1a')],
	['SIGTSTP', ({pid}) => process.kill(pid, 'SIGTSTP')],
])('%s gives the shell back, and fg the game, at the size the window has by then', async (_name, stop) => {
	const game = await inShell();
	const {shell} = game;
	stop(game);
	await shell.see(/Stopped.*ready>/s);
	expectRestored(shell);
	shell.resize(100, 30);
	await shell.press('fg\r', 'Target 0 1');
	await shell.press(KEY.right, 'Target 1 1');
});

test('after an outside stop, fg brings the arrows back', async () => {
	const {shell, pid} = await inShell();
	process.kill(pid, 'SIGSTOP');
	await shell.see('ready>');
	// SIGSTOP gives no chance to wait for an answer on its way, so Ctrl-U clears the shell's line of it.
	await shell.press('\x15fg\r', screen => !screen.includes('ready>') && screen.includes('Target 0 1'));
	expect(await shell.press(KEY.right, 'Target 1 1')).not.toContain('Stopped');
});

test('a suspended game ends on kill %1', async () => {
	const {shell, pid} = await inShell();
	await shell.press('\x1a', /Stopped.*ready>/s);
	await shell.press('kill %1\r', 'Battleboats: unfinished');
	await expect.poll(() => existsSync(`/proc/${pid}`)).toBe(false);
	expectRestored(shell);
});

test('Ctrl-Z and Ctrl-C together exit, with the terminal restored', async () => {
	const {shell} = await inShell();
	await shell.press('\x1a\x03', /Battleboats: unfinished.*ready>/s);
	await shell.press('echo status $?\r', 'status 130');
	expectRestored(shell);
});

test('Ctrl-Z with no shell to return to carries on', async () => {
	const game = await launch(GAME);
	game.send('\x1a');
	await expect.poll(() => game.raw.split('\x1b[?1049h').length).toBe(3);
	await game.press('l', 'Target 1 0');
});

test.each([
	['SIGTERM', {signal: constants.signals.SIGTERM}],
	['SIGHUP', {signal: constants.signals.SIGHUP}],
	['SIGINT', {status: 130}],
])('%s restores the terminal', async (signal, ending) => {
	const game = await launch(GAME);
	game.pty.kill(signal);
	expect(await game.exited).toMatchObject(ending);
	expectRestored(game);
	expect(game.terminal.modes.bracketedPasteMode).toBe(false);
});

test.each([GAME, `${GAME} --plain`])(
	'when the connection drops, %s dies of the hang-up and does not crash',
	async args => {
		for (let round = 0; round < 4; round++) {
			const status = join(scratch(), 'status');
			// The shell outlives the terminal and passes no signal on, so the program must notice by itself.
			const shell = new Session('sh', ['-c', `trap : HUP; node ${PROGRAM} ${args}; echo $? >${status}`]);
			await shell.see(/Target|lengths/);
			shell.send('ll'.repeat(round));
			shell.hangUp();
			await expect.poll(() => existsSync(status) && readFileSync(status, 'utf8'), {timeout: 10_000}).toBe('129\n');
		}
	},
);

const throwing = () => () => {
	throw new Error('planted');
};
const FAULTS = [
	['a component', 'ui/screens/play/overlay.tsx', 'DebugOverlay', throwing],
	['a key handler', 'ui/store.ts', 'Store.press', throwing],
];
let faulty: Promise<string> | undefined;

test.each(FAULTS)('when %s throws, the terminal is restored and the error stays in view', async name => {
	faulty ??= buildWithFaults(FAULTS);
	const game = await launch(GAME, {program: await faulty, env: {FAULT: name}});
	game.send('dy');
	expect(await game.exited).toMatchObject({status: 1});
	expectRestored(game);
	expect(game.screen.trim()).toBe('blindshot: Stopped by a fault in the program: planted');
});

const shellRun = script => spawnSync('bash', ['-c', script], {env: cleanEnv(), encoding: 'utf8'});

test('piped to head, it exits quietly', () => {
	const {stdout, stderr} = shellRun(
		`yes 9 9 | node ${PROGRAM} battleboats --boat 0,0,2,h --debug | head -1; echo \${PIPESTATUS[1]}`,
	);
	expect({stdout, stderr}).toEqual({stdout: '   0  1  2  3  4  5  6  7  8  9 \n0\n', stderr: ''});
});

test.runIf(existsSync('/dev/full'))('output that cannot be written is one line and exit status 1', () => {
	const {status, stderr} = shellRun(`node ${PROGRAM} --help >/dev/full`);
	expect({status, stderr}).toEqual({
		status: 1,
		stderr: expect.stringMatching(/^blindshot: Cannot write the output: .*\n$/),
	});
});

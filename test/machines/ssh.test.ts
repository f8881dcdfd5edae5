import {spawnSync} from 'node:child_process';
import {existsSync, readFileSync} from 'node:fs';
import {setTimeout as sleep} from 'node:timers/promises';
import {expect, onTestFinished, test} from 'vitest';
import {cellsOf} from '../../source/games/battleboats/rules/placement.js';
import {home} from '../support/home.js';
import {transcript} from '../support/program.js';
import {slowLine} from '../support/slow-line.js';
import {useSshd} from '../support/sshd.js';
import {KEY, Session} from '../support/terminal.js';

const lab = useSshd();
const {at, blindshot, ssh} = lab;

test('through ssh -t, a game is played, resized and won', async () => {
	const game = new Session('ssh', ssh('-t', 'lab', blindshot('battleboats --boat 5,0,2,v')));
	await game.see('Target 0 0');
	await game.press(`${KEY.right.repeat(5)}\r`, /hit +at 5 0/);
	game.resize(39, 20);
	await game.see('Need 40x14, have 39x20');
	game.resize(100, 30);
	await game.see('Target 5 0');
	await game.press(`${KEY.down}\r`, 'All boats are sunk');
	expect(await game.quit()).toMatchObject({status: 0});
	expect(game.screen).toContain('Battleboats: sank 1 boat in 2 turns');
});

test.each([
	['under ulimit -v 1048576', command => `ulimit -v 1048576; ${command}`],
	[
		'inside GNU screen',
		command => `env SCREENDIR=${at('screens')} LANG=C.UTF-8 screen -c /dev/null sh -c '${command}'`,
	],
])('%s, a game is played, and quitting leaves only the summary', async (_name, wrap) => {
	const command = `${blindshot('battleboats --seed 1')}; echo status $?; read line`;
	const game = new Session('ssh', ssh('-t', 'lab', wrap(command)));
	await game.see('quit');
	await game.press('3 4\r', /Target 3 4.*Turns 1/s);
	const screen = await game.press('q', 'status');
	game.send('\r');
	expect(await game.exited).toMatchObject({status: 0});
	expect(screen.trim()).toMatch(/^Battleboats: unfinished[ -~\n]{0,160}\nstatus 0$/);
});

test('when the link drops, the program dies quietly, and the game is there to resume', async () => {
	const command = `trap : HUP; ${blindshot('battleboats --seed dropped')} 2>${at('stderr')}; echo $? >${at('status')}`;
	const game = new Session('ssh', ssh('-t', 'lab', command));
	await game.see('Target 0 0');
	await game.press('jl\r', 'Turns 1');
	game.pty.kill('SIGKILL');
	await expect
		.poll(() => existsSync(at('status')) && readFileSync(at('status'), 'utf8'), {timeout: 10_000})
		.toBe('129\n');
	// The shell itself may report the signal there.
	expect(readFileSync(at('stderr'), 'utf8')).toMatch(/^(Hangup\n)?$/);

	const again = new Session('ssh', ssh('-t', 'lab', blindshot('resume')));
	await again.see(/seed dropped.*Target 1 1 +Turns 1 /s);
});

test('two logins play a whole game, and each loses its link once', async () => {
	const logIn = (args, {env}) => new Session('ssh', ssh('-t', 'lab', blindshot(args, env.HOME)), {columns: 120});
	const [homes, names] = [
		[home(), home()],
		['Ann', 'Ben'],
	];
	const host = logIn('host --name Ann', homes[0]);
	const [command] = /join \S+/.exec(await host.see('Waiting for them to join'));
	const logins = [host, logIn(`${command} --name Ben`, homes[1])];
	for (const login of logins) await login.see('PLACE YOUR FLEET');
	for (const login of logins) await login.press('a\r', 'Target');
	const fleets = homes.map(({records}) => records('unfinished')[0].moves.find(move => move.boats).boats);
	const targets = [fleets[1], fleets[0]].map(boats => boats.flatMap(cellsOf));

	// Every shot hits, so the host's seventeenth ends the game.
	for (let shot = 0; shot < 33; shot++) {
		const [seat, other] = [shot % 2, 1 - (shot % 2)];
		const {x, y} = targets[seat][shot >> 1];
		const isDropping = shot === 10 || shot === 21;
		await logins[seat].see('Your turn');
		if (isDropping) {
			logins[other].pty.kill('SIGKILL');
			await logins[seat].see(`${names[other]} has dropped`);
		}
		await logins[seat].press(`${x} ${y}\r`, screen => !screen.includes('Your turn'));
		if (isDropping) logins[other] = logIn('resume', homes[other]);
		if (shot < 32) await logins[other].see(new RegExp(`${names[seat]} +\\w+ at ${x} ${y}`));
	}
	await logins[0].see('You won');
	await logins[1].see('You lost');
	for (const [seat, login] of logins.entries()) {
		expect(await login.quit()).toMatchObject({status: 0});
		const [{moves}] = homes[seat].records('finished');
		const shotsOf = shooter =>
			moves.filter(move => 'x' in move && (move.seat ?? 0) === shooter).map(({x, y}) => ({x, y}));
		expect([shotsOf(seat), shotsOf(1 - seat)]).toEqual([targets[0], targets[1].slice(0, 16)]);
	}
}, 120_000);

test('on a 56 kbit/s line, stale frames are skipped and no key is lost', async () => {
	const line = await slowLine(lab.port, 7000);
	onTestFinished(line.close);
	const game = new Session('ssh', ssh('-p', `${line.port}`, '-t', 'lab', blindshot('battleboats --boat 5,0,2,v')));
	await game.see(/Target 0 0.*quit/s);
	game.raw = '';
	await game.press('?', /Keys.*esc back +q quit/s);
	await game.press('?', /Target 0 0.*help.*quit/s);
	const bytesForTwo = Buffer.byteLength(game.raw);

	game.raw = '';
	for (let count = 0; count < 100; count++) {
		game.send('?');
		// The gap is the test's input: it is the rate at which a held key repeats.
		await sleep(15);
	}
	await game.press(`${KEY.right.repeat(5)}\r${KEY.down}\r`, 'All boats are sunk');
	expect(Buffer.byteLength(game.raw)).toBeLessThan((50 * bytesForTwo) / 3);
	expect(await game.quit()).toMatchObject({status: 0});
	expect(game.screen).toContain('in 2 turns');
});

test('through ssh with no terminal, plain mode gives the transcript', () => {
	const {args, input, output} = transcript('paintball-5');
	const command = blindshot(args.filter(arg => arg !== '--plain').join(' '));
	expect(spawnSync('ssh', ssh('-T', 'lab', command), {input, encoding: 'utf8'})).toMatchObject({
		status: 0,
		stdout: output,
	});
});

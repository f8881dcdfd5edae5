import {existsSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync} from 'node:fs';
import {dirname, join} from 'node:path';
import {setTimeout as sleep} from 'node:timers/promises';
import {expect, test} from 'vitest';
import {createRandom} from '../../source/index.js';
import {fixture, home} from '../support/home.js';
import {PROGRAM, run, scratch} from '../support/program.js';
import {launch, Session} from '../support/terminal.js';
import {launchWatched} from '../support/watched.js';

const UNFINISHED = fixture('record-1-unfinished');
const turnsOn = screen => Number(/Turns (\d+)/.exec(screen)[1]);
const shotsOf = record => record.moves.map(({x, y}) => `${x} ${y}`).join();

test('resume returns to the exact position, from a file that only its owner can read', async () => {
	const {env, paths, folder} = home();
	const game = await launchWatched('battleboats --seed maple-42 --no-motion', {env});
	await game.press('0 8\r0 9\r-1 0\r3 3\r', /Target 3 3 +Turns 4 /);
	await game.idle();
	const before = game.screen;
	await game.quit();
	const modes = [folder, dirname(paths('unfinished')[0]), ...paths('unfinished')].map(
		path => statSync(path).mode & 0o777,
	);
	expect(modes).toEqual([0o700, 0o700, 0o600]);
	expect((await launch('resume', {env})).screen).toBe(before);

	const menu = await launch('', {env});
	expect(menu.screen).toMatch(/▸ +Resume +Battleboats, turn 5/);
	await menu.press('\r', screen => screen === before);
});

test.each(['SIGKILL', 'a hang-up'])(
	'after %s at random moments, every move that was shown is there',
	{timeout: 90_000},
	async way => {
		const random = createRandom(way);
		const {env, records} = home();
		let game = await launch('battleboats --boat 9,9,1,h', {env});
		await game.press('\r', 'Turns 1');
		let expected = ['0 0'];
		for (let round = 1; round <= 12; round++) {
			// Each shot is different, so that a lost or reordered one shows.
			const shots = Array.from({length: 3 + Math.floor(random() * 12)}, (_, index) => `-${round} ${index}`);
			// The first is awaited, so that a busy machine is still stopped in mid-game.
			await game.press(`${shots[0]}\r`, `Turns ${expected.length + 1} `);
			for (const shot of shots.slice(1)) {
				game.send(`${shot}\r`);
				// The gaps are the test's input: they decide where in a save the program is stopped.
				await sleep(random() * 12);
			}
			if (way === 'SIGKILL') game.pty.kill('SIGKILL');
			else game.hangUp();
			await game.exited;
			const shown = turnsOn(game.screen);

			game = await launch('resume', {env});
			expect(turnsOn(game.screen)).toBeGreaterThanOrEqual(shown);
			expected = [...expected, ...shots].slice(0, turnsOn(game.screen));
			expect(records('unfinished').map(shotsOf)).toEqual([expected.join()]);
		}
		expect(expected.length).toBeGreaterThan(12);
	},
);

test('twenty copies playing at once in one home lose no game', {timeout: 120_000}, async () => {
	const {env, records} = home();
	const seeds = Array.from({length: 20}, (_, index) => `copy-${index}`);
	const games = seeds.map(
		seed => new Session(process.execPath, [PROGRAM, 'battleboats', '--boat=9,9,1,h', '--seed', seed], {env}),
	);
	await Promise.all(games.map(game => game.see('quit', 60_000)));
	await Promise.all(
		games.map(async (game, index) => {
			// A visit to the menu tidies the folder while the others write to it.
			await game.press('1 1\r\x1b', 'Resume');
			await game.press('\r2 2\r3 3\r', 'Turns 3');
			if (index % 2 === 0) await game.press('9 9\r', 'All boats are sunk');
			await game.quit();
		}),
	);
	const stored = section =>
		records(section)
			.map(record => `${record.seed} ${shotsOf(record)}`)
			.sort();
	const wanted = (parity, shots) =>
		seeds
			.filter((_, index) => index % 2 === parity)
			.map(seed => `${seed} ${shots}`)
			.sort();
	expect(stored('finished')).toEqual(wanted(0, '1 1,2 2,3 3,9 9'));
	expect(stored('unfinished')).toEqual(wanted(1, '1 1,2 2,3 3'));
});

test('two terminals on one game each keep every move', async () => {
	const {env, plant, records} = home();
	plant('unfinished', 'a.json', UNFINISHED);
	const [a, b] = await Promise.all([launch('resume', {env}), launch('resume', {env})]);
	await Promise.all([a.press('1 1\r', 'Turns 4'), b.press('7 7\r', 'Turns 4')]);
	await Promise.all([a.press('2 2\r', 'Turns 5'), b.press('8 8\r', 'Turns 5')]);
	expect(records('unfinished').map(shotsOf).sort()).toEqual(
		['1 1,2 2', '7 7,8 8'].map(more => `${shotsOf(UNFINISHED)},${more}`),
	);
});

test('what a killed save leaves behind is put right, and damaged files are named and left', () => {
	const {env, plant, paths} = home();
	const finished = fixture('record-1-battleboats');
	plant('unfinished', '1.json', {...UNFINISHED, moves: UNFINISHED.moves.slice(0, 2)});
	const latest = plant('unfinished', '2.json', UNFINISHED);
	plant('unfinished', '3.json', {...finished, moves: finished.moves.slice(0, -1)});
	plant('unfinished', '4.json', finished);
	const bad = {'5.json': '{"version": 1', '6.json': '{"version": 99}'};
	const [damaged, newer] = Object.entries(bad).map(([name, text]) => plant('unfinished', name, text));
	const inProgress = plant('unfinished', '7.json.x.tmp', '{');
	utimesSync(plant('unfinished', '.blindshot-elsewhere-1-abc.tmp', '{'), 0, 0);

	const {stdout, stderr} = run('resume', 'n', {env});
	expect(stdout).toContain('unfinished after 3 turns');
	expect(stderr).toContain(`${damaged}: it is not valid JSON`);
	expect(stderr).toContain(`${newer}: it is from a newer Blindshot`);
	expect(paths('unfinished')).toEqual([latest, damaged, newer, inProgress]);
	expect(paths('finished')).toHaveLength(1);
	expect([damaged, newer].map(path => readFileSync(path, 'utf8'))).toEqual(Object.values(bad));
});

test('the full screen says that files were skipped, and names them on leaving', async () => {
	const {env, plant} = home();
	plant('unfinished', 'bad\x1b[2J.json', 'oops');
	const game = await launch('', {env, columns: 200});
	expect(game.screen).toContain('Skipped 1 unreadable file');
	await game.quit();
	expect(game.screen).toContain('bad?[2J.json: it is not valid JSON');
});

test('--daily carries on the game begun on that board', async () => {
	const {env} = home();
	const game = await launch('battleboats --daily', {env});
	const [seed] = /\d{4}-\d\d-\d\d/.exec(await game.press('4 4\r', 'Turns 1'));
	await game.quit();
	const {screen} = await launch('battleboats --daily', {env});
	expect(screen).toContain(screen.includes(seed) ? 'Turns 1' : 'Turns 0');
});

test('with nothing to resume, it says so', () => {
	expect(run('resume')).toMatchObject({status: 1, stderr: expect.stringContaining('no unfinished game')});
});

test('in a home that cannot be written, play goes on, and saving catches up when it can', async () => {
	const {env, records} = home();
	const obstacle = join(env.HOME, process.platform === 'linux' ? '.local' : 'Library');
	writeFileSync(obstacle, '');
	const game = await launch('battleboats --seed 1', {env});
	await game.press('1 1\r2 2\r', /Not saved: a file is in the way of a folder.*Turns 2/s);
	await game.press('\x1b', 'Resume');
	rmSync(obstacle);
	expect(await game.press('\r3 3\r', 'Turns 3')).not.toContain('Not saved');
	expect(records('unfinished').map(shotsOf)).toEqual(['1 1,2 2,3 3']);
});

test('a game that could not be saved outlives a new one, and is saved when it can be', async () => {
	const {env, folder, plant, records} = home();
	const obstacle = plant('.', 'unfinished', '');
	const game = await launch('battleboats --seed 1', {env});
	await game.press('1 1\r', 'Turns 1');
	await game.press('n\r', 'Turns 0');
	await game.press('2 2\r', /Not saved.*at 2 2/s);
	rmSync(obstacle);
	await game.quit();
	expect(records('unfinished').map(shotsOf).sort()).toEqual(['1 1', '2 2']);
	expect(game.screen).not.toContain(folder);
});

test('a finished game that cannot be filed says so, and is filed later', async () => {
	const {env, plant, records} = home();
	const obstacle = plant('.', 'finished', '');
	const game = await launch('battleboats --boat 0,0,1,h', {env});
	await game.press('\r', /Not saved.*All boats are sunk/s);
	await game.quit();
	rmSync(obstacle);
	run('scores', '', {env});
	expect(records('finished').map(shotsOf)).toEqual(['0 0']);
});

test('a menu left open resumes from the moves made since in another terminal', async () => {
	const {env} = home();
	const first = await launch('battleboats --seed 1', {env});
	await first.press('1 1\r\x1b', 'Resume');
	await (await launch('resume', {env})).press('2 2\r3 3\r', 'Turns 3');
	expect(await first.press('\r', 'Target')).toContain('Turns 3');
});

test('when a write is cut short, the last whole record stays and the cause is shown', async () => {
	const {env, records, paths} = home();
	const game = new Session('sh', ['-c', `ulimit -f 2; exec node ${PROGRAM} battleboats --seed 1`], {env, columns: 200});
	await game.see('quit');
	await game.press('-1 0\r'.repeat(150), /Not saved: the file size limit is reached.*Turns 150/s);
	await game.quit();
	expect(game.screen).toContain('blindshot: Not saved in');
	expect(paths('unfinished')).toHaveLength(1);
	expect(records('unfinished')[0].moves.length).toBeGreaterThan(10);
});

test('--record follows a full-screen game move by move; a game with no move stores nothing', async () => {
	const {env, folder} = home();
	const path = join(scratch(), 'shared.json');
	const game = await launch(`paintball --opponent 9,9 --partner 8,8 --record ${path}`, {env});
	await game.press('l', 'Target 1 0');
	expect(existsSync(folder)).toBe(false);
	await game.press('o', 'Tries 2');
	expect(JSON.parse(readFileSync(path, 'utf8')).moves).toEqual([{x: 1, y: 0, intent: 'O'}]);
});

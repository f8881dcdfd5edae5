import {spawn} from 'node:child_process';
import {existsSync, readdirSync, readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test, vi} from 'vitest';
import {meanOf, winRate} from '../../../source/features/arena/statistics.js';
import {cleanEnv, PROGRAM, ROOT, run, scratch} from '../../support/program.js';
import {KEY, launch} from '../../support/terminal.js';

const bot = (mode, log = '') => `node ${join(ROOT, 'test/features/arena/bot.cjs')} ${mode} ${log}`.trim();
const arena = (players, flags, options) => run(['arena', ...players, ...flags.split(' ')], '', options);
const matchesOf = (players, flags) => JSON.parse(arena(players, `${flags} --json`).stdout).matches;

test('a bot is told of the game, each result, the fleet and the end, in one process', () => {
	const log = join(scratch(), 'log');
	const [{wins, faults}] = matchesOf([bot('placed', log), bot('placed')], '--games 2 --fleet 2,1 --again --no-sandbox');
	expect([wins, faults]).toEqual([[1, 1], []]);
	const opening = ['game 10 2 1', 'rule again', 'place'];
	const start = [
		'shoot',
		'hit 0 0',
		'shoot',
		'sunk 1 0 0 0 2 H',
		'shoot',
		'miss 2 0',
		'incoming 0 0 hit',
		'incoming 1 0 sunk',
		'incoming 2 0 miss',
	];
	const lines = readFileSync(log, 'utf8').trim().split('\n');
	// A trial start comes before the match.
	expect(lines.splice(0, 4)).toEqual(['blindshot 1', ...opening]);
	expect(lines.slice(0, 13)).toEqual(['blindshot 1', ...opening, ...start]);
	expect(lines.join('|')).toContain(
		['sunk 0 1 0 1 1 H', 'reveal 0 0 H 0 1 H', 'over win', ...opening, 'incoming 0 0 hit'].join('|'),
	);
	expect(lines.slice(-3)).toEqual(['incoming 0 1 sunk', 'reveal 0 0 H 0 1 H', 'over loss']);
});

test('an answer may have any case, extra spaces, a comma and CRLF', () => {
	const [sloppy, tidy] = ['sloppy', 'tidy'].map(mode => matchesOf([bot(mode), 'easy'], '--games 4 --seed 1')[0]);
	expect([sloppy.faults, sloppy.turns]).toEqual([[], tidy.turns]);
});

test.each([
	['crashing', 'crash', {sent: 'shoot', stderr: expect.any(String)}],
	['silent', 'timeout', {cure: expect.stringContaining('flush')}],
	['chatty', 'unreadable', {answer: 'my shot is'}],
	['overlapping', 'illegal', {sent: 'place', problem: expect.stringContaining('overlaps')}],
])('a %s bot loses with the fault %s, and is dropped after three', (mode, kind, details) => {
	const [match] = matchesOf(['easy', bot(mode)], `--games 9 --fleet 2,2 --time ${mode === 'silent' ? 0.3 : 20}`);
	expect(match).toMatchObject({wins: [9, 0], played: 3, faults: Array(3).fill({player: bot(mode), kind, ...details})});
});

test('a bot is started afresh after a fault, and one that never finishes or floods is stopped', () => {
	expect(matchesOf([bot('tiring'), 'easy'], '--games 4')[0].faults.map(({game}) => game)).toEqual([2, 4]);
	expect(matchesOf([bot('stuck')], '--games 1')[0].faults).toMatchObject([{kind: 'illegal'}]);
	expect(matchesOf(["yes | tr -d '\\n'", 'easy'], '--games 1')[0].faults).toMatchObject([{kind: 'unreadable'}]);
});

test('one player is set beside the levels on the same layouts, and nothing is stored', () => {
	const HOME = scratch();
	const {stdout} = arena([bot('tidy')], '--games 3 --seed 1 --fleet 3 --csv', {env: {HOME}});
	expect(
		stdout
			.split('\n')
			.map(row => row.split(',')[0])
			.sort(),
	).toEqual(['', 'easy', 'expert', 'hard', bot('tidy'), 'normal', 'player']);
	expect(arena(['easy'], '--games 3 --seed 1 --fleet 3 --csv').stdout).toContain(/^easy.*/m.exec(stdout)[0]);
	expect(readdirSync(HOME)).toEqual([]);
});

test('everyone plays everyone, and equals are not told apart', () => {
	const {stdout} = arena(['easy', 'easy', 'hard'], '--games 30 --seed 1');
	expect(stdout).toMatch(/90 of 90 games.*\nhard .*\n 1 hard +\. +\d+\+ +\d+\+\n 2 easy[^\n]* \d+- +\. +\d+=\n/s);
});

test("a file's name is never read by a shell", () => {
	const cwd = scratch();
	writeFileSync(join(cwd, 'a;touch b'), '');
	arena(['a;touch b', 'easy'], '--games 1', {cwd});
	expect(readdirSync(cwd)).toEqual(['a;touch b']);
});

test.each(['--games 0', '--games 1.5', '--time -1', '--time soon', '--salvo', '--fleet 9', '--scout'])(
	'%s is refused',
	flags => {
		expect(arena(['easy', 'hard'], flags).status).toBe(2);
	},
);

test('intervals agree with published values', () => {
	expect(winRate(81, 263)).toMatchObject({low: expect.closeTo(0.2553, 4), high: expect.closeTo(0.3662, 4)});
	expect(meanOf({count: 5, sum: 15, squares: 55}).high).toBeCloseTo(3 + 2.776 * Math.SQRT1_2, 0);
});

test.each(['SIGINT', 'SIGKILL'])("a bot's processes end with the arena, on %s", async signal => {
	const file = join(scratch(), 'pid');
	const child = spawn(
		process.execPath,
		[PROGRAM, 'arena', `sleep 99 & echo $! > ${file}; wait`, 'easy', '--time', '0', '--no-sandbox'],
		{env: cleanEnv()},
	);
	const pid = await vi.waitUntil(() => existsSync(file) && readFileSync(file, 'utf8').trim(), 10_000);
	const isAlive = () => existsSync(`/proc/${pid}`) && !/\) Z/.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
	expect(isAlive()).toBe(true);
	child.kill(signal);
	await vi.waitUntil(() => !isAlive(), 10_000);
});

test('the full screen shows standings and habits, and any game can be saved and replayed', async () => {
	const cwd = scratch();
	const session = await launch(['arena', 'easy', bot('tiring'), '--games', '3', '--seed', 'quay'], {
		cwd,
		first: 'seed quay',
	});
	expect(session.screen).toMatch(/Won \(95%\).*Where it hides +Where it shoots first/s);
	await session.press(KEY.down, 'f faults');
	await session.press('f', 'game 2: crash');
	await session.press(KEY.escape, 'enter games');
	await session.press(KEY.enter, '1 of 3');
	await session.press('s', 'Saved as arena-1.json');
	await session.press(KEY.enter, 'REPLAY');
	await session.quit();
	expect(run('replay arena-1.json', '', {cwd}).stdout).toMatch(/easy shoots at.*easy won\./s);
});

test('a saved game against a bot runs its command only after the user has seen it and agreed', async () => {
	const [log, env] = [join(scratch(), 'log'), {HOME: scratch()}];
	const first = await launch(['battleboats', '--bot', bot('tidy', log), '--no-motion', '--no-sandbox'], {env});
	await first.press('a\r', 'Your turn');
	await first.press('\r', /Bot +\w+ at 0 0/);
	await first.quit();
	const before = readFileSync(log, 'utf8');
	expect(run('resume --no-sandbox', 'n\n', {env})).toMatchObject({
		status: 1,
		stdout: expect.stringContaining(bot('tidy', log)),
	});
	const second = await launch('resume --no-sandbox', {env, first: 'Run this command'});
	expect(readFileSync(log, 'utf8')).toBe(before);
	await second.press('y', 'Your turn');
	await second.press('l\r', /Your turn.*Turns 2/s);
	expect(readFileSync(log, 'utf8').slice(before.length)).toMatch(/^blindshot 1\ngame 10 .*\n\w+ 0 0\nincoming 0 0/);
});

test('against a person, a bot that makes a fault resigns and says why', () => {
	const {status, stdout} = run(['battleboats', '--bot', bot('chatty'), '--fleet', '2'], 'r\nn\n0 0\n');
	expect([status, stdout]).toEqual([0, expect.stringMatching(/You won\..*Its answer is not X Y/s)]);
});

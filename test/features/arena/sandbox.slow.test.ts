import {execFileSync, spawn, spawnSync} from 'node:child_process';
import {once} from 'node:events';
import {copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync} from 'node:fs';
import {createServer} from 'node:net';
import {join} from 'node:path';
import {describe, expect, onTestFinished, test, vi} from 'vitest';
import {cleanEnv, PROGRAM, ROOT, run, scratch} from '../../support/program.js';
import {MACHINES, SANDBOXES} from '../../support/sandboxes.js';
import {launch} from '../../support/terminal.js';

const TIDY = `node ${join(ROOT, 'test/features/arena/bot.cjs')} tidy`;

/** A length for `sleep` that marks a test's own process. */
const newNap = () => `20.${process.hrtime.bigint()}`;

function isNapping(nap) {
	return readdirSync('/proc').some(pid => {
		try {
			return readFileSync(`/proc/${pid}/cmdline`, 'utf8') === `sleep\0${nap}\0`;
		} catch {
			return false;
		}
	});
}

/** A folder with the curious bot, a rival, canary files and a loopback server. */
async function setUp(machine, nap) {
	const [cwd, HOME] = [scratch(), scratch()];
	const server = createServer(socket => socket.destroy()).listen(0, '127.0.0.1');
	onTestFinished(() => server.close());
	await once(server, 'listening');
	const files = {home: join(HOME, 'canary'), folder: join(cwd, 'canary'), rival: join(cwd, 'rival.cjs')};
	for (const path of Object.values(files)) copyFileSync(join(ROOT, 'test/features/arena/bot.cjs'), path);
	const targets = {files, port: server.address().port, seed: 'canary-seed', testPid: process.pid, nap};
	const source = readFileSync(join(ROOT, 'test/features/arena/curious-bot.cjs'), 'utf8');
	writeFileSync(join(cwd, 'bot.cjs'), source.replace('TARGETS = {}', `TARGETS = ${JSON.stringify(targets)}`));
	return {cwd, env: {...MACHINES[machine](), HOME}};
}

const CURIOUS = ['arena', 'node bot.cjs . ..', 'node rival.cjs', '--games', '1', '--seed', 'canary-seed', '--json'];
const AGAINST_CURIOUS = ['battleboats', '--bot', 'node bot.cjs', '--fleet', '2', '--seed', 'canary-seed'];

describe.each(SANDBOXES)('under %s', sandbox => {
	test('a bot reaches no home, folder, rival, seed or network, and leaves no child', async () => {
		const nap = newNap();
		const results = JSON.parse(run(CURIOUS, '', await setUp(sandbox, nap)).stdout);
		expect(results).toMatchObject({matches: [{faults: [{answer: 'reached []'}]}], sandbox});
		await vi.waitUntil(() => !isNapping(nap), 5000);
	});

	test('a bot that plays a person is confined too', async () => {
		const {stdout} = run(AGAINST_CURIOUS, 'r\nn\n0 0\n', await setUp(sandbox));
		expect(stdout).toMatch(new RegExp(`reached \\[\\].*Sandbox: ${sandbox}`, 's'));
	});

	test('a bot that kills its parent does not end the tournament', () => {
		const {status, stdout} = run(['arena', `kill -9 $PPID; ${TIDY}`, 'easy', '--games', '2'], '', {
			env: MACHINES[sandbox](),
		});
		expect([status, stdout]).toEqual([0, expect.stringContaining(`2 of 2 games, sandbox: ${sandbox}`)]);
	});

	test("a bot's processes end when the arena is killed", async () => {
		const nap = newNap();
		const args = ['arena', `echo random; setsid sleep ${nap} || sleep ${nap}; sleep ${nap}`, 'easy', '--time', '0'];
		const arena = spawn(process.execPath, [PROGRAM, ...args], {env: cleanEnv(MACHINES[sandbox]())});
		await vi.waitUntil(() => isNapping(nap), 15_000);
		arena.kill('SIGKILL');
		await vi.waitUntil(() => !isNapping(nap), 5000);
	});

	test('a bot can read the files and folders that its command names', () => {
		const [cwd, starter] = [scratch(), run('bot python').stdout];
		mkdirSync(join(cwd, 'mine'));
		writeFileSync(join(cwd, 'my bot.py'), starter, {mode: 0o755});
		writeFileSync(join(cwd, 'mine/strategy.py'), starter);
		writeFileSync(join(cwd, 'mine/bot.py'), 'import strategy');
		const players = ['./my bot.py', "python3 'my bot.py'", 'cd mine && python3 bot.py'];
		const {stdout} = run(['arena', ...players, '--games', '1', '--json'], '', {cwd, env: MACHINES[sandbox]()});
		expect(JSON.parse(stdout).matches).toMatchObject(Array(3).fill({played: 1, faults: []}));
	});

	test.runIf(spawnSync('javac', ['-version']).status === 0)('a Java bot finds its classes', () => {
		const cwd = scratch();
		const answer = 'static class Answer { static String text() { return "from Java"; } }';
		const main = 'public static void main(String[] args) { System.out.println(Answer.text()); }';
		writeFileSync(join(cwd, 'Bot.java'), `public class Bot { ${answer} ${main} }`);
		execFileSync('javac', ['Bot.java'], {cwd});
		const {stdout} = run(['arena', 'java Bot', 'easy', '--games', '1'], '', {cwd, env: MACHINES[sandbox]()});
		expect(stdout).toContain('got "from Java"');
	});
});

test('with neither sandbox no bot runs, unless --no-sandbox lets it reach every canary', async () => {
	const options = await setUp('neither');
	for (const args of [CURIOUS, AGAINST_CURIOUS])
		expect(run(args, '', options)).toEqual({status: 1, stdout: '', stderr: expect.stringContaining('--no-sandbox')});
	expect(run('arena easy hard --games 1', '', options).status).toBe(0);
	expect(JSON.parse(run([...CURIOUS, '--no-sandbox'], '', options).stdout)).toMatchObject({
		sandbox: 'none',
		matches: [{faults: [{answer: 'reached [home,folder,rival,seed,network]'}]}],
	});
});

test("a folder that holds another player's files is refused", () => {
	const cwd = scratch();
	mkdirSync(join(cwd, 'bots'));
	writeFileSync(join(cwd, 'bots/b'), '');
	const {status, stderr} = run(['arena', 'cd bots && ./a', 'bots/b'], '', {cwd});
	expect([status, stderr]).toEqual([2, expect.stringContaining('its own folder')]);
});

test('a saved game says whether its bot will be confined, on resume and from the menu', async () => {
	const HOME = scratch();
	const first = await launch(['battleboats', '--bot', TIDY, '--no-motion'], {env: {HOME}});
	await first.press('a\r', 'Your turn');
	await first.press('\r', /Bot +\w+ at 0 0/);
	await first.quit();
	const shots = Array.from({length: 100}, (_, cell) => `${cell % 10} ${Math.floor(cell / 10)}\n`);
	expect(run('resume', `y\nn\n${shots.join('')}`, {env: {HOME}}).stdout).toMatch(
		/in the sandbox\?.*Sandbox: bubblewrap/s,
	);
	expect(run('resume', 'y\n', {env: {...MACHINES.neither(), HOME}})).toMatchObject({status: 1, stdout: ''});
	for (const [machine, question, turns] of [
		['neither', /with no sandbox.*No sandbox works here/s, 2],
		['bubblewrap', 'in the sandbox?', 3],
	]) {
		const menu = await launch('--no-motion', {env: {...MACHINES[machine](), HOME}, first: 'Resume'});
		await menu.press('\r', question);
		await menu.press('y', 'Your turn');
		await menu.press('l\r', new RegExp(`Your turn.*Turns ${turns}`));
		await menu.quit();
	}
});

import {execFileSync, spawnSync} from 'node:child_process';
import fs from 'node:fs';
import {syncBuiltinESMExports} from 'node:module';
import {dirname, join} from 'node:path';
import {pathToFileURL} from 'node:url';
import {expect, onTestFinished, test, vi} from 'vitest';
import {writePrivate, writeUserFile} from '../../source/system/files.js';
import {temporaryPathFor} from '../../source/system/leftovers.js';
import {fixture, fixturePath, home} from '../support/home.js';
import {cleanEnv, PROGRAM, run, scratch} from '../support/program.js';
import {launch} from '../support/terminal.js';

const PAINTBALL = 'paintball --opponent 7,3 --partner 2,7';
const WIN = '7 3 O\n';

function shell(script: string, cwd = scratch()) {
	const options = {cwd, env: cleanEnv({PROGRAM}), encoding: 'utf8', timeout: 20_000, killSignal: 'SIGKILL'} as const;
	return spawnSync('sh', ['-c', `blindshot() { node "$PROGRAM" "$@"; }; ${script}`], options);
}

test.each([
	['blindshot checkoff >out', 'Cannot write the output'],
	['blindshot --help >out', 'Cannot write the output'],
	['echo 2 n 1 1 | blindshot battleboats --debug >out', 'Cannot write the output'],
	['blindshot checkoff --report /dev/stdout >out', 'Cannot write the report /dev/stdout'],
	['blindshot checkoff --report out', 'Cannot write the report out'],
])('%s fails with the cause when only a part fits', (command, message) => {
	expect(shell(`ulimit -f 1; ${command}`)).toMatchObject({
		status: 1,
		stderr: expect.stringContaining(`blindshot: ${message}: the file size limit is reached.`),
	});
});

test('a relative XDG folder is ignored', () => {
	const [HOME, cwd] = [scratch(), scratch()];
	expect(run('profile --name Ada', '', {env: {HOME, XDG_CONFIG_HOME: 'here'}, cwd}).status).toBe(0);
	expect(fs.readdirSync(cwd)).toEqual([]);
	expect(run('profile', '', {env: {HOME}}).stdout).toContain('Ada');
});

test('with no home at all, both front ends play, and say what is not saved', async () => {
	const cwd = scratch();
	const preload = join(scratch(), 'homeless.mjs');
	fs.writeFileSync(preload, `import os from 'node:os'; os.homedir = os.userInfo = () => { throw new Error('none'); };`);
	const options = {env: {NODE_OPTIONS: `--import ${pathToFileURL(preload)}`}, cwd};
	expect(run(PAINTBALL, WIN, options)).toMatchObject({status: 0, stderr: ''});
	expect(run('profile --name Ada', '', options)).toMatchObject({
		status: 1,
		stderr: 'blindshot: Cannot save the profile: there is no home folder.\n',
	});
	const game = await launch('battleboats --seed 1', options);
	await game.press('1 1\r', 'Not saved: there is no home folder');
	await game.quit();
	expect(fs.readdirSync(cwd)).toEqual([]);
});

test('a read-only disk is named as the cause, however many folders are missing', () => {
	const path = join(scratch(), 'a/b/c.json');
	const mkdir = vi.spyOn(fs, 'mkdirSync').mockImplementationOnce(folder => {
		// The system refuses a folder with no parent before it looks at the disk.
		throw Object.assign(new Error('refused'), {code: fs.existsSync(dirname(String(folder))) ? 'EROFS' : 'ENOENT'});
	});
	syncBuiltinESMExports();
	onTestFinished(() => {
		mkdir.mockRestore();
		syncBuiltinESMExports();
	});
	expect(writePrivate(path, '{}')?.message).toBe('the disk is read-only');
});

test('a pipe, a device, a folder or a dead link among the saves is skipped and named', () => {
	const {env, plant} = home();
	const folder = dirname(plant('unfinished', 'good.json', fixture('record-1-unfinished')));
	execFileSync('mkfifo', [join(folder, 'pipe.json')]);
	fs.symlinkSync('/dev/null', join(folder, 'device.json'));
	fs.symlinkSync('nowhere', join(folder, 'link.json'));
	fs.mkdirSync(join(folder, 'folder.json'));
	const {stdout, stderr} = shell(`HOME=${env.HOME}; echo n | blindshot resume`);
	expect(stdout).toContain('unfinished after 3 turns');
	expect(stderr).toContain('pipe.json: it is not an ordinary file');
	expect(stderr).toContain('device.json: it is not an ordinary file');
	expect(stderr).toContain('link.json: no such file or folder');
	expect(stderr).toContain('folder.json: it is a folder');
});

test('a pipe in place of the profile is ignored, but a record may be replayed from one', () => {
	const profile = `blindshot profile --name Ada; file=$(find ~ -name profile.json); rm "$file"; mkfifo "$file"`;
	expect(shell(`${profile}; echo 7 3 O | blindshot ${PAINTBALL}`)).toMatchObject({
		status: 0,
		stderr: expect.stringContaining('profile.json: it is not an ordinary file'),
	});
	expect(shell(`cat ${fixturePath('record-1-battleboats')} | blindshot replay /dev/stdin`).status).toBe(0);
});

test.each([0o664, 0o666, 0o600])('a file of mode %d keeps it, whatever the umask', mode => {
	const path = join(scratch(), 'game.json');
	fs.writeFileSync(path, '');
	fs.chmodSync(path, mode);
	expect(shell(`umask 077; echo 7 3 O | blindshot ${PAINTBALL} --record ${path}`).status).toBe(0);
	expect(fs.statSync(path).mode & 0o777).toBe(mode);
	expect(JSON.parse(fs.readFileSync(path, 'utf8')).moves).toHaveLength(1);
});

test.each([writeUserFile, writePrivate])('%o keeps a chain of links, even to nothing yet', write => {
	const folder = scratch();
	fs.mkdirSync(join(folder, 'deep'));
	fs.symlinkSync('deep/second', join(folder, 'first'));
	fs.symlinkSync('../real', join(folder, 'deep/second'));
	for (const text of ['new', 'replaced']) {
		expect(write(join(folder, 'first'), text)).toBeUndefined();
		expect(fs.readFileSync(join(folder, 'real'), 'utf8')).toBe(text);
	}
	expect(fs.readlinkSync(join(folder, 'first'))).toBe('deep/second');
	fs.symlinkSync('circle', join(folder, 'circle'));
	expect(write(join(folder, 'circle'), '')?.message).toBe('its links go round in a circle');
});

test('--record refuses a link into a missing folder before the game begins', () => {
	const link = join(scratch(), 'game.json');
	fs.symlinkSync('missing/game.json', link);
	expect(run(`${PAINTBALL} --record ${link}`, WIN)).toMatchObject({status: 1, stdout: ''});
});

test("the next write removes what a killed one left, but not a live writer's file or anyone else's", () => {
	const cwd = scratch();
	const preload = join(scratch(), 'killed.cjs');
	fs.writeFileSync(preload, `require('fs').fsyncSync = () => process.kill(process.pid, 'SIGKILL');`);
	run(`${PAINTBALL} --record game.json`, WIN, {cwd, env: {NODE_OPTIONS: `--require ${preload}`}});
	expect(fs.readdirSync(cwd)).toEqual([expect.stringMatching(/\.tmp$/)]);
	const [path, theirs] = [join(cwd, 'game.json'), join(cwd, 'game.json.mine.tmp')];
	const live = temporaryPathFor(path);
	for (const file of [live, theirs]) fs.writeFileSync(file, '');
	fs.utimesSync(theirs, 0, 0);
	run(`${PAINTBALL} --record game.json`, WIN, {cwd});
	expect(fs.readdirSync(cwd).map(name => join(cwd, name))).toEqual([live, path, theirs].sort());
});

test('Ctrl-C ends the wait for a reader of the --record pipe', async () => {
	const pipe = join(scratch(), 'pipe');
	execFileSync('mkfifo', [pipe]);
	const game = await launch(`${PAINTBALL} --plain --record ${pipe}`, {first: 'guess'});
	await game.press(WIN, 'You won');
	// One that comes in the instant before the wait begins is lost.
	const pressing = setInterval(() => game.send('\x03'), 200);
	const {status, signal} = await game.exited.finally(() => clearInterval(pressing));
	expect(signal ? 128 + signal : status).toBe(130);
});

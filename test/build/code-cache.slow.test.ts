import {execFileSync} from 'node:child_process';
import * as fs from 'node:fs';
import {join} from 'node:path';
import {gunzipSync} from 'node:zlib';
import {beforeAll, expect, test} from 'vitest';
import {PROGRAM, run, scratch, transcript} from '../support/program.js';
import {Session} from '../support/terminal.js';

const GAME = ['battleboats', '--boat', '0,0,1,h'];

/** Loaded ahead of the program. It notes each part that is compiled, and whether V8 took it from the cache. */
const SPY = join(scratch(), 'spy.cjs');
fs.writeFileSync(
	SPY,
	`const vm = require('vm');
	vm.Script = class extends vm.Script {
		constructor(code, options) {
			super(code, options);
			require('fs').appendFileSync(process.env.TAKEN, code.length + ' ' + (this.cachedDataRejected === false) + '\\n');
		}
	};`,
);

/** Wins a game. Gives the share of the text that it loaded whose code came from the cache. */
async function play(XDG_CACHE_HOME, {program = PROGRAM, flags = [], before = ':', env = {}} = {}) {
	const TAKEN = join(scratch(), 'taken');
	fs.writeFileSync(TAKEN, '');
	const command = [process.execPath, ...flags, '--require', SPY, program, ...GAME];
	const game = new Session('sh', ['-c', `${before}; exec "$@"`, 'sh', ...command], {
		env: {XDG_CACHE_HOME, TAKEN, ...env},
	});
	await game.see('Target', 25_000);
	await game.press('\r', /sunk/i);
	expect(await game.quit()).toMatchObject({status: 0});
	expect(game.raw).not.toMatch(/warning|error|cache/i);
	const parts = fs.readFileSync(TAKEN, 'utf8').trim().split('\n');
	const measure = some => some.reduce((sum, part) => sum + Number.parseInt(part, 10), 0);
	return measure(parts.filter(part => part.endsWith('true'))) / measure(parts);
}

const fileIn = home => join(home, 'blindshot/code.gz');
const MOST = 0.9;

let sound: Buffer;
beforeAll(async () => {
	const home = scratch();
	expect(await play(home)).toBe(0);
	sound = fs.readFileSync(fileIn(home));
});

function homeWith(bytes) {
	const home = scratch();
	fs.mkdirSync(join(home, 'blindshot'), {mode: 0o700});
	fs.writeFileSync(fileIn(home), bytes, {mode: 0o600});
	return home;
}

test('a second start takes its code from the cache, and does not write it again', async () => {
	const home = homeWith(sound);
	const {mtimeMs} = fs.statSync(fileIn(home));
	expect(await play(home)).toBeGreaterThan(MOST);
	expect(fs.statSync(fileIn(home)).mtimeMs).toBe(mtimeMs);
});

test("it goes in the home's cache folder, for its owner alone, whatever the umask", async () => {
	const HOME = scratch();
	await play('relative', {env: {HOME}, before: `umask 0; cd ${HOME}`});
	const modes = ['.cache/blindshot', fileIn('.cache')].map(path => fs.statSync(join(HOME, path)).mode & 0o777);
	expect(modes).toEqual([0o700, 0o600]);
	expect(fs.readdirSync(HOME)).not.toContain('relative');
});

test.each([
	['empty', () => ''],
	['cut short', () => sound.subarray(0, sound.length >> 1)],
	['wrong in one bit', () => sound.map((byte, index) => (index === sound.length >> 1 ? byte ^ 1 : byte))],
])('a cache that is %s is passed over and replaced', async (_name, damaged) => {
	const home = homeWith(damaged());
	expect(await play(home)).toBe(0);
	expect(gunzipSync(fs.readFileSync(fileIn(home))).length).toBeGreaterThan(sound.length / 2);
});

test.each([
	['other V8 flags', () => ({flags: ['--no-opt']})],
	[
		'another build',
		() => {
			const program = join(scratch(), 'other.cjs');
			fs.writeFileSync(program, fs.readFileSync(PROGRAM, 'utf8').replace(/(?<=CodeCache\)\(')\w/, 'x'));
			return {program};
		},
	],
])('a cache made for %s is passed over and replaced', async (_name, optionsOf) => {
	const [home, options] = [homeWith(sound), optionsOf()];
	expect(await play(home, options)).toBe(0);
	expect(await play(home, options)).toBeGreaterThan(MOST);
});

test.each([
	['others can write it', 'chmod 620 code.gz'],
	['others can write its folder', 'chmod 777 .'],
	['it is a link', 'mv code.gz elsewhere && ln -s elsewhere code.gz'],
	['it is a FIFO', 'rm code.gz && mkfifo -m 600 code.gz'],
	['it is a folder', 'rm code.gz && mkdir code.gz'],
	...(process.geteuid() === 0 ? [['another user owns it', 'chown 12345 code.gz']] : []),
])('nothing is run from the cache if %s', async (_name, command) => {
	const home = homeWith(sound);
	execFileSync('sh', ['-c', command], {cwd: join(home, 'blindshot')});
	expect(await play(home)).toBe(0);
});

test('it plays where the cache cannot be written, or only in part', async () => {
	const home = scratch();
	expect(await play(join(SPY, 'under-a-file'))).toBe(0);
	expect(await play(home, {before: 'ulimit -f 64'})).toBe(0);
	expect(fs.statSync(fileIn(home)).size).toBeLessThan(sound.length / 2);
});

test('twenty copies at once all play, and leave one sound cache', {timeout: 60_000}, async () => {
	const home = scratch();
	await Promise.all(Array.from({length: 20}, () => play(home)));
	expect(fs.readdirSync(join(home, 'blindshot'))).toEqual(['code.gz']);
	expect(await play(home)).toBeGreaterThan(MOST);
});

test('plain mode stores nothing, in a pipe or at a terminal', async () => {
	const env = {HOME: scratch(), XDG_CACHE_HOME: scratch()};
	const {args, input, output} = transcript('battleboats-debug');
	expect(run(args, input, {env}).stdout).toBe(output);
	const game = new Session(process.execPath, [PROGRAM, ...args], {env});
	game.send(input);
	expect(await game.exited).toMatchObject({status: 0});
	expect(Object.values(env).flatMap(folder => fs.readdirSync(folder))).toEqual([]);
});

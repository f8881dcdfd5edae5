import fs from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {fixture, fixturePath, home} from '../support/home.js';
import {run, scratch} from '../support/program.js';
import {launch} from '../support/terminal.js';

/** The environment of a program that first runs this script, with `fs` in scope. */
function preloading(script: string, env = {}) {
	const path = join(scratch(), 'preload.cjs');
	fs.writeFileSync(path, `const fs = require('fs'); ${script}`);
	return {env: {...env, NODE_OPTIONS: `--require ${path}`}};
}

/** Makes these functions of `fs` fail on the paths that match. Modes would not do, since they do not bind root. */
function failing(names: string[], paths: RegExp, code: string, env = {}) {
	const script = `for (const name of ${JSON.stringify(names)}) {
		const real = fs[name];
		fs[name] = (path, ...rest) => {
			if (${paths}.test(path)) throw Object.assign(new Error('${code}'), {code: '${code}'});
			return real(path, ...rest);
		};
	}`;
	return preloading(script, env);
}

const READS = ['statSync', 'lstatSync', 'readdirSync', 'openSync'];
const PAINTBALL = 'paintball --opponent 7,3 --partner 2,7';

test.each(['scores', 'resume', 'replay', 'profile'])(
	'%s does not take an unreadable folder for an empty one',
	command => {
		const {status, stdout, stderr} = run(command, '', failing(READS, /(state|config).blindshot./, 'EACCES'));
		expect(status).toBe(1);
		expect(stderr).toContain('permission denied');
		expect(stdout + stderr).not.toMatch(/no (un)?finished/i);
	},
);

test.each(['stale.json', '20260101T000000000Z-a-stale.json'])('%s is skipped and named, and the rest count', name => {
	const {env, plant} = home();
	for (const file of [name, 'good.json']) plant('finished', file, fixture('record-1-battleboats'));
	const {status, stdout, stderr} = run('scores --json', '', failing(READS, /stale.json$/, 'ESTALE', env));
	expect(status).toBe(0);
	expect(JSON.parse(stdout).battleboats).toHaveLength(1);
	expect(stderr).toContain(`${name}: ESTALE`);
});

test('a profile that cannot be read for now is left alone', () => {
	const env = {HOME: scratch(), XDG_CONFIG_HOME: scratch()};
	run('profile --name Ada', '', {env});
	const saving = run('profile --course 1', '', failing(['openSync'], /profile.json$/, 'EIO', env));
	expect(saving).toMatchObject({status: 1, stderr: expect.stringContaining('EIO')});
	expect(fs.readdirSync(join(env.XDG_CONFIG_HOME, 'blindshot'))).toEqual(['profile.json']);
	expect(run('profile', '', {env}).stdout).toContain('Ada');
});

test('--record fails before the game if the file is writable but its folder is not', () => {
	const path = join(scratch(), 'locked/game.json');
	fs.cpSync(fixturePath('record-1-paintball'), path);
	const result = run(`${PAINTBALL} --record ${path}`, '7 3 O\n', failing(['accessSync'], /locked$/, 'EACCES'));
	expect(result).toMatchObject({status: 1, stdout: '', stderr: expect.stringContaining('permission denied')});
});

test('a read-only report is not replaced', () => {
	const path = join(scratch(), 'report.md');
	fs.writeFileSync(path, '# Blindshot checkoff', {mode: 0o444});
	expect(run(`checkoff --report ${path}`).status).toBe(1);
	expect(fs.readFileSync(path, 'utf8')).toBe('# Blindshot checkoff');
});

test('each rename of a save is followed by a sync of its folder', async () => {
	const log = join(scratch(), 'log');
	const script = `const {renameSync, fsyncSync} = fs;
		let folder;
		fs.renameSync = (from, to) => {
			renameSync(from, to);
			folder = require('path').dirname(to);
		};
		fs.fsyncSync = file => {
			fsyncSync(file);
			if (folder && fs.fstatSync(file).ino === fs.statSync(folder).ino) fs.appendFileSync('${log}', folder + ' ');
		};`;
	const game = await launch('battleboats --boat 0,0,1,h', preloading(script));
	await game.press('\r', 'All boats are sunk');
	await game.quit();
	expect(fs.readFileSync(log, 'utf8')).toMatch(/\/unfinished .*\/finished /);
});

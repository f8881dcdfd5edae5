import * as fs from 'node:fs';
import {userInfo} from 'node:os';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {REAL_DISK} from '../../../source/features/classroom/disk.js';
import {ClassFolder} from '../../../source/features/classroom/folder.js';
import {leaveClass} from '../../../source/features/classroom/setup.js';
import {fixture, home} from '../../support/home.js';
import {run, scratch} from '../../support/program.js';

const {username} = userInfo();
const GAME = 'game-0123456789abcdef.json';
const HERE = '{"version":1,"isHere":false}';

const list = folder => fs.readdirSync(folder, {recursive: true}).sort();
const readMode = path => fs.statSync(path).mode & 0o7777;

/** A folder with these files, and a way to run commands as one user. */
function plant(files) {
	const [folder, {env}] = [scratch(), home()];
	for (const [name, text] of Object.entries(files)) {
		fs.mkdirSync(join(folder, name, '..'), {recursive: true});
		fs.writeFileSync(join(folder, name), text);
	}
	return {folder, as: (args, more = {}) => run(args, '', {env: {...env, ...more}})};
}

const plantClass = (files = {}) => plant({'class.json': '{"version":1}', ...files});

test.each(['handouts', username])("a folder of the user's called %s is neither taken nor removed", name => {
	const {folder, as} = plantClass({[`${name}/here.json`]: '{"version":1}'});
	const before = list(folder);
	expect(as(['class', 'join', folder]).status).toBe(0);
	expect(fs.readFileSync(join(folder, name, 'here.json'), 'utf8')).toBe('{"version":1}');
	expect(as('class leave').status).toBe(0);
	expect(list(folder)).toEqual(before);
});

test('leave removes all that the last release wrote, wherever it wrote it, and nothing else', () => {
	const game = JSON.stringify(fixture('class-1').host);
	const {folder, as} = plantClass({
		'handouts/here.json': HERE,
		[`handouts/${GAME}`]: game,
		'handouts/week1.pdf': '',
		[`${username}/${GAME}`]: game,
		[`${username}/daily-battleboats-2026-01-01.json`]: '{"version":1,"aids":[],"moves":[]}',
		[`${username}/.blindshot-host-1-abc.tmp`]: '',
	});
	expect(new ClassFolder(folder).members()).toMatchObject([{path: join(folder, 'handouts')}]);
	expect(as('class leave', {BLINDSHOT_CLASS: folder}).status).toBe(0);
	expect(list(folder)).toEqual(['class.json', 'handouts', 'handouts/week1.pdf']);
});

test.each([
	[{}, 'not made by blindshot class create'],
	[{'class.json': '{"version":1,"students":[]}'}, 'not made by blindshot class create'],
	[{'class.json': '{"version":2}'}, 'newer Blindshot'],
	[{'class.json': '{"version":1}', [`${username}/${GAME}`]: '{"version":2}'}, 'newer Blindshot'],
])('leave is refused in a folder with %j', (files, cause) => {
	const {folder, as} = plant({[`${username}/here.json`]: HERE, ...files});
	const before = list(folder);
	expect(as('class leave', {BLINDSHOT_CLASS: folder})).toMatchObject({
		status: 1,
		stderr: expect.stringContaining(cause),
	});
	expect(list(folder)).toEqual(before);
});

test('a class that has been deleted can be left', () => {
	const {folder, as} = plantClass();
	as(['class', 'join', folder]);
	fs.rmSync(folder, {recursive: true});
	expect(as('class leave')).toMatchObject({status: 0, stdout: expect.stringContaining('nothing was removed')});
	expect(as('class').stderr).toContain('You are in no class');
});

test.each([
	['a class', {'class.json': '{"version":1}'}, 0o1770, 0, /^$|closed to others/],
	['an unrelated class.json', {'class.json': '{"version":1,"students":[]}'}, 0o700, 1, /not empty/],
	['nothing', {}, 0o750, 0, /chmod 1777/],
])('create keeps the mode of a folder that holds %s', (_, files, mode, status, message) => {
	const {folder, as} = plant(files);
	fs.chmodSync(folder, mode);
	expect(as(['class', 'create', folder])).toMatchObject({status, stderr: expect.stringMatching(message)});
	expect(readMode(folder)).toBe(mode);
});

test('a file server that gives every file to another user is refused, and no folder is left behind', () => {
	const squashed = path =>
		new ClassFolder(path, {
			...REAL_DISK,
			uid: REAL_DISK.uid + 1,
			loginsOf: () => new Map([[REAL_DISK.uid + 1, 'ann']]),
		});
	const {folder} = plantClass({'ann/here.json': HERE});
	expect(() => squashed(folder).announce(true)).toThrow('all_squash');
	expect(() => leaveClass(squashed(folder))).toThrow('all_squash');
	expect(list(folder)).toEqual(['ann', 'ann/here.json', 'class.json']);
});

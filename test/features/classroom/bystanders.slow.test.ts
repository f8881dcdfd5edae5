import * as fs from 'node:fs';
import {userInfo} from 'node:os';
import {dirname, join} from 'node:path';
import fc from 'fast-check';
import {expect, test} from 'vitest';
import {home} from '../../support/home.js';
import {run, scratch} from '../../support/program.js';

const {username} = userInfo();

const FOLDERS = [
	'.',
	'other',
	'class',
	'class/handouts',
	'class/handouts/old',
	`class/${username}`,
	`class/${username}-0123456789abcdef`,
];
const NAMES = [
	'notes.txt',
	'class.json',
	'here.json',
	'game-0123456789abcdef.json',
	'daily-plan-2026-01-01.json',
	'a.tmp',
];

const plant = fc.record({
	kind: fc.constantFrom('file', 'file', 'folder', 'symlink', 'hard link'),
	folder: fc.constantFrom(...FOLDERS),
	name: fc.constantFrom(...NAMES),
	text: fc.constantFrom('mine', '{"version":1,"mine":true}'),
	mode: fc.constantFrom(0o700, 0o750, 0o1770),
});

const command = fc.record({
	action: fc.constantFrom('create', 'join', 'join', 'leave', 'leave', '--json'),
	folder: fc.constantFrom('class', 'class', 'class', 'other', 'class/handouts', '.'),
	isInEnv: fc.boolean(),
});

function describeEntry(path) {
	const stats = fs.lstatSync(path, {throwIfNoEntry: false});
	const contents = stats?.isSymbolicLink() ? fs.readlinkSync(path) : stats?.isFile() && fs.readFileSync(path, 'utf8');
	return {path, mode: stats?.mode, contents};
}

/** Adds an entry unless its name is in use, and gives every path that it made. */
function add(root, {kind, folder, name, text, mode}) {
	const [path, target, made] = [join(root, folder, name), join(root, 'target'), []];
	for (let parent = dirname(path); !fs.existsSync(parent); parent = dirname(parent)) made.push(parent);
	fs.mkdirSync(dirname(path), {recursive: true, mode});
	if (fs.existsSync(path)) return made;
	if (kind === 'file') fs.writeFileSync(path, text, {mode});
	else if (kind === 'folder') fs.mkdirSync(path, mode);
	else (kind === 'symlink' ? fs.symlinkSync : fs.linkSync)(target, path);
	return [...made, path];
}

test('no series of class commands changes the contents or mode of anything else', () => {
	const steps = fc.array(fc.tuple(fc.array(plant, {maxLength: 4}), command), {minLength: 4, maxLength: 7});
	let leaves = 0;
	const property = fc.property(steps, series => {
		const [root, {env}] = [scratch(), home()];
		fs.writeFileSync(join(root, 'target'), 'mine');
		run(['class', 'create', join(root, 'class')]);
		const expected = [root, join(root, 'target'), join(root, 'class')].map(describeEntry);
		const ending = ['join', 'leave'].map(action => [[], {action, folder: 'class', isInEnv: false}]);
		for (const [plants, {action, folder, isInEnv}] of [...series, ...ending]) {
			expected.push(...plants.flatMap(entry => add(root, entry)).map(describeEntry));
			const path = join(root, folder);
			const args = ['class', action, ...(['create', 'join'].includes(action) ? [path] : [])];
			const {stdout} = run(args, '', {env: isInEnv ? {...env, BLINDSHOT_CLASS: path} : env});
			if (stdout.includes('is removed')) leaves++;
			expect(expected.map(({path}) => describeEntry(path))).toEqual(expected);
		}
	});
	fc.assert(property, {seed: 1, numRuns: 15, endOnFailure: true});
	expect(leaves).toBeGreaterThanOrEqual(15);
}, 120_000);

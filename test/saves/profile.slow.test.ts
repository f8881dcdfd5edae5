import {mkdirSync, readdirSync, readFileSync, statSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {ROOT, run, scratch} from '../support/program.js';
import {launch} from '../support/terminal.js';

const FIXTURE = readFileSync(join(ROOT, 'test/fixtures/profile-1.json'), 'utf8');
const BANNER = `Name:       Test Name é
EUID:       test0001
E-mail:     test@example.invalid
Department: Test Department
Course:     TEST 1000
`;

function home(contents) {
	const env = {HOME: scratch(), XDG_CONFIG_HOME: scratch()};
	const folder = join(env.XDG_CONFIG_HOME, 'blindshot');
	const path = join(folder, 'profile.json');
	if (contents !== undefined) {
		mkdirSync(folder);
		writeFileSync(path, contents);
	}
	return {env, folder, path};
}

test.each([
	['as stored', FIXTURE],
	['with a byte-order mark and Windows line ends', `\ufeff${FIXTURE.replaceAll('\n', '\r\n')}`],
	['as UTF-16', Buffer.from(`\ufeff${FIXTURE}`, 'utf16le')],
	['as Windows-1252', Buffer.from(FIXTURE, 'latin1')],
])('a version 1 profile opens %s', (_name, contents) => {
	expect(run('profile', '', home(contents))).toEqual({status: 0, stdout: BANNER, stderr: ''});
});

test('flags are stored, for their owner alone, in the format of the fixture', () => {
	const {env, path} = home();
	const {version: _version, ...fields} = JSON.parse(FIXTURE);
	for (const [name, value] of Object.entries(fields)) run(['profile', `--${name}`, value], '', {env});
	expect(readFileSync(path, 'utf8')).toBe(FIXTURE);
	expect(statSync(path).mode & 0o777).toBe(0o600);
	expect(run('profile --course=', '', {env}).stdout).toMatch(/Test Name.*Course: +not set/s);
});

test('the banner uses the profile, and flags override it for one run', () => {
	const {env} = home(FIXTURE);
	expect(run('paintball --euid other', '', {env}).stdout).toContain(BANNER.replace('test0001', 'other'));
	expect(run('checkoff', '', {env}).stdout).toContain(BANNER);
});

test.each([
	['{"version": 1, "na', 'it is not valid JSON'],
	['', 'it is empty'],
	['[]', 'it is not a JSON object'],
	['{"version": 1, "name": []}', 'Ignoring "name"'],
	['{"version": 1, "name": "\\u001b[2J"}', 'Use plain text.'],
	['{"version": 2}', 'newer Blindshot'],
])('the profile %j gets a message, and play goes on', (contents, cause) => {
	const {env, path} = home(contents);
	const {status, stdout, stderr} = run('paintball --opponent 1,1', '1 1 O\n', {env});
	expect(status).toBe(0);
	expect(stdout).toMatch(/^Name: +not set.*You won/s);
	expect(stderr).toContain(path);
	expect(stderr).toContain(cause);
	expect(readFileSync(path, 'utf8')).toBe(contents);
});

test("saving keeps a damaged profile beside the new one, and refuses to replace a newer release's", () => {
	const damaged = home('oops');
	expect(run('profile --name New', '', damaged).status).toBe(0);
	const kept = readdirSync(damaged.folder).find(name => name.endsWith('.damaged'));
	expect(readFileSync(join(damaged.folder, kept), 'utf8')).toBe('oops');

	const newer = home('{"version": 2}');
	expect(run('profile --name New', '', newer).status).toBe(1);
	expect(readFileSync(newer.path, 'utf8')).toBe('{"version": 2}');
});

test('the menu reports a damaged profile, and edits it', async () => {
	const {env} = home('oops');
	const game = await launch('', {env});
	expect(game.screen).toContain('Profile ignored: it is not valid JSON');
	await game.press('i', '▸ Name');
	await game.press(`quill\t\t\t\tTEST 1\r`, 'COURSE');
	expect(game.screen).not.toContain('ignored');
	await game.press('\x1b[Hj\r\r', /Name: +quill.*Course: +TEST 1/s);
	expect(run('profile', '', {env}).stdout).toMatch(/Name: +quill/);
});

test('a profile typed by hand is read where it is plain, and the rest is named and kept', () => {
	const typed = home(JSON.stringify({Name: 'Ada', 'e-mail': 'a@b', course: 1030, euid: 'x'.repeat(65), phone: 5}));
	const {status, stdout, stderr} = run('profile', '', typed);
	expect(status).toBe(0);
	expect(stdout).toMatch(/Name: +Ada.*E-mail: +a@b.*Course: +1030/s);
	expect(stderr).toMatch(/"euid".*at most 64 characters.*\n.*"phone".*The fields are name, euid/);
	run('profile --euid ab1', '', typed);
	expect(JSON.parse(readFileSync(typed.path, 'utf8'))).toEqual({
		version: 1,
		name: 'Ada',
		euid: 'ab1',
		email: 'a@b',
		course: '1030',
		phone: 5,
	});
});

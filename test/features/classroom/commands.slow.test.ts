import {execFileSync} from 'node:child_process';
import {mkdirSync, readdirSync, readFileSync, rmSync, statSync, symlinkSync, writeFileSync} from 'node:fs';
import {userInfo} from 'node:os';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {REAL_DISK} from '../../../source/features/classroom/disk.js';
import {ClassFolder} from '../../../source/features/classroom/folder.js';
import {Room} from '../../../source/features/classroom/room.js';
import {fixture, home} from '../../support/home.js';
import {run, scratch} from '../../support/program.js';
import {launch} from '../../support/terminal.js';

const {username} = userInfo();

/** A new class, and a way to run commands as its one member. */
function joined() {
	const [folder, {env}] = [join(scratch(), 'cs 101'), home()];
	expect(run(['class', 'create', folder]).stdout).toContain(`blindshot class join '${folder}'`);
	const as = (args, input?) => run(args, input, {env});
	expect(as(['class', 'join', folder]).status).toBe(0);
	return {folder, own: join(folder, username), as};
}

test('a class is a sticky folder, which holds nothing of a member before they join or after they leave', () => {
	const {folder, as} = joined();
	expect(statSync(folder).mode & 0o7777).toBe(0o1777);
	expect(JSON.parse(as('class --json').stdout)).toMatchObject({
		members: [{login: username, rating: 1500, wins: 0, losses: 0}],
		waiting: [],
		playing: [],
	});
	expect(as('class leave').status).toBe(0);
	expect(as('class')).toMatchObject({status: 1, stderr: expect.stringContaining('You are in no class')});
	expect(readdirSync(folder)).toEqual(['class.json']);
});

test('BLINDSHOT_CLASS stands in for joining, and a finished daily is published', async () => {
	const folder = join(scratch(), 'class');
	run(['class', 'create', folder]);
	const env = {...home().env, BLINDSHOT_CLASS: folder};
	const game = await launch('battleboats --daily --no-motion', {env});
	const sweep = Array.from(
		{length: 100},
		(_, index) =>
			`${index % 10} ${Math.floor(index / 10)}
`,
	);
	await game.press(sweep.join(''), 'All boats are sunk');
	await game.quit();
	expect(run('class', '', {env}).stdout).toMatch(new RegExp(`honour.*\\n +1 +${username} +\\d+ turns`));
});

test('junk, links, FIFOs, huge files and floods are skipped, and a link is never written through', () => {
	const {folder, own, as} = joined();
	const outside = join(scratch(), 'outside.json');
	const game = index => join(own, `game-${String(index).padStart(16, '0')}.json`);
	writeFileSync(outside, JSON.stringify(fixture('class-1').host));
	writeFileSync(game(0), Buffer.from([0xff, 0, 0x1b]));
	writeFileSync(game(1), ' '.repeat(2 ** 24));
	symlinkSync(outside, game(2));
	execFileSync('mkfifo', [game(3), join(folder, 'pipe')]);
	mkdirSync(game(4));
	for (let index = 5; index < 10_000; index++) writeFileSync(game(index), '{}');
	symlinkSync(scratch(), join(folder, 'a-link'));
	rmSync(join(own, 'here.json'));
	symlinkSync(outside, join(own, 'here.json'));

	const {members, unrated} = JSON.parse(as('class --json').stdout);
	expect([members.length, unrated]).toEqual([1, []]);
	expect(JSON.parse(readFileSync(outside, 'utf8'))).toEqual(fixture('class-1').host);
});

test('a member whose name is taken gets another folder', () => {
	const {folder, own, as} = joined();
	rmSync(own, {recursive: true});
	writeFileSync(own, '');
	expect(as('class --csv').stdout).toContain(`${username},1500,0,0`);
	expect(readdirSync(folder)).toContainEqual(expect.stringMatching(`^${username}-[0-9a-f]{16}$`));
});

test("a newer release's files are left alone", () => {
	const {folder, own, as} = joined();
	writeFileSync(join(own, 'here.json'), '{"version":2}');
	expect(as('class').stderr).toContain('your here.json is from a newer Blindshot');
	expect(readFileSync(join(own, 'here.json'), 'utf8')).toBe('{"version":2}');
	writeFileSync(join(folder, 'class.json'), '{"version":2}');
	expect(as('class')).toMatchObject({status: 1, stderr: expect.stringContaining('newer Blindshot (format 2)')});
});

test('a folder that already holds other files is neither opened to everyone nor joined', () => {
	const folder = scratch();
	writeFileSync(join(folder, 'grades.csv'), '');
	expect(run(['class', 'create', folder]).stderr).toContain('it is not empty');
	expect(run(['class', 'join', folder]).stderr).toContain('not made by blindshot class create');
	expect(statSync(folder).mode & 0o7777).toBe(0o700);
});

test.each([
	['class join no-such-folder', 1, 'it is missing'],
	['class create', 2, 'class create FOLDER'],
	['watch nobody', 1, 'Nobody called'],
	['join nobody', 1, 'Nobody called'],
	[`join ${username}`, 1, 'your own login'],
])('%s is refused, with the cause', (args, status, cause) => {
	expect(joined().as(args)).toMatchObject({status, stderr: expect.stringContaining(cause)});
});

test('when the folder has gone, the room says so, and other games go on', () => {
	const {folder, as} = joined();
	rmSync(folder, {recursive: true});
	expect(as('host --class')).toMatchObject({status: 1, stderr: expect.stringContaining(`${folder}: it is missing`)});
	expect(as('battleboats --boat 0,0,1,v --plain', 'N\n0 0\n').status).toBe(0);
});

test.each([
	['ENOSPC', /full|space/],
	['EROFS', /read-only/],
])('a folder that fails with %s can still be read', (code, cause) => {
	const write = () => {
		throw Object.assign(new Error(code), {code});
	};
	const room = new Room(new ClassFolder(joined().folder, {...REAL_DISK, write}), []);
	room.look(true);
	expect(room.problem).toMatch(cause);
	expect(room.live.members).toHaveLength(1);
});

test.each([
	[{folder: '/no/such/class', opponent: 1001}, '/no/such/class: it is missing'],
	[{folder: 7}, 'cannot be reconnected'],
])('a saved game that names the class %j is kept, and resuming it gives the cause', (classroom, cause) => {
	const [{env, plant, records}, record] = [home(), fixture('record-3-class')];
	const saved = {...record, link: {...record.link, classroom}};
	plant('unfinished', '20261225T112857032Z-aaaaaaaaaa-aaaaaaaaaa.json', saved);
	expect(run('resume', '', {env})).toMatchObject({status: 1, stderr: expect.stringContaining(cause)});
	expect(records('unfinished')).toEqual([saved]);
});

test('someone in no class who joins one word is told that the code is mistyped', () => {
	expect(run('join maple', '', home())).toMatchObject({status: 2, stderr: expect.stringContaining('is mistyped')});
});

test('only a daily in plain mode, in a class, says that it is not published', () => {
	const {as} = joined();
	for (const game of ['battleboats', 'puzzle'])
		expect(as(`${game} --daily`, '\nn\n').stderr).toContain('not published');
	expect(as('battleboats --seed 1', '\nn\n').stderr).not.toContain('not published');
	expect(run('battleboats --daily', '\nn\n', home()).stderr).not.toContain('not published');
});

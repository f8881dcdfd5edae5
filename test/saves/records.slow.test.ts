import {execSync} from 'node:child_process';
import {existsSync, readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import * as v from 'valibot';
import {expect, test} from 'vitest';
import {Problem} from '../../source/engine/problem.js';
import {REMOTE_PLAY} from '../../source/games/battleboats/remote.js';
import {encodeRecord} from '../../source/saves/record-format.js';
import {asVersion2, load, readRecord, shot} from '../support/deal.js';
import {fixture, fixturePath, home} from '../support/home.js';
import {cleanEnv, PROGRAM, run, scratch, TRANSCRIPTS, transcript} from '../support/program.js';

const BOATS = fixture('record-1-battleboats');
const VERSUS = fixture('record-2-versus');
const PAINT = fixture('record-1-paintball');

function fileOf(contents) {
	const path = join(scratch(), 'game.json');
	writeFileSync(path, typeof contents === 'string' || Buffer.isBuffer(contents) ? contents : JSON.stringify(contents));
	return path;
}

test.each([
	['record-1-battleboats', 'battleboats-example'],
	['record-1-paintball', 'paintball-5'],
])('the fixture %s replays as the transcript %s', (name, expected) => {
	expect(run(['replay', fixturePath(name)])).toEqual({status: 0, stdout: transcript(expected).output, stderr: ''});
});

test.each(['battleboats', 'paintball', 'unfinished', 'scout'])('the version 1 fixture %s opens whole', name => {
	expect(asVersion2(readRecord(fixturePath(`record-1-${name}`)).record)).toEqual({
		...fixture(`record-1-${name}`),
		version: 2,
	});
});

test.each(['record-1-versus', 'record-2-versus', 'record-3-versus'])(
	'the fixture %s opens as Battleboats with two seats',
	name => {
		expect(encodeRecord(readRecord(fixturePath(name)).record)).toBe(
			readFileSync(fixturePath('record-3-versus'), 'utf8'),
		);
		expect(asVersion2(readRecord(fixturePath(name)).record)).toEqual(VERSUS);
	},
);

test.each(['link', 'class', 'salvo', 'paintball', 'puzzle'])('the version 3 fixture %s opens whole', name => {
	const path = fixturePath(`record-3-${name}`);
	expect(encodeRecord(readRecord(path).record)).toBe(readFileSync(path, 'utf8'));
});

test.each(TRANSCRIPTS.filter(name => name !== 'paintball-3'))('%s, recorded in plain mode, replays the same', name => {
	const {args, input, output} = transcript(name);
	const {env, folder} = home();
	const path = join(scratch(), 'game.json');
	expect(run([...args, '--record', path], input, {env}).stdout).toBe(output);
	expect(run(['replay', path], '', {env}).stdout).toBe(output);
	expect(existsSync(folder)).toBe(false);
});

test('input that ends mid-game still leaves its record', () => {
	const path = join(scratch(), 'game.json');
	expect(run(`battleboats --fleet 3 --seed 1 --record ${path}`, 'n 4 4').status).toBe(1);
	expect(run(['replay', path]).stdout).toMatch(/^Seed: 1\n.*: 4 4\n.*The record ends here/s);
});

const pretty = JSON.stringify(BOATS, null, 4);

test.each([
	['a byte-order mark', `\ufeff${pretty}`],
	['Windows line ends', pretty.replaceAll('\n', '\r\n')],
	['one line', JSON.stringify(BOATS)],
	['sorted keys', JSON.stringify(Object.fromEntries(Object.entries(BOATS).sort()))],
	['UTF-16', Buffer.from(`\ufeff${pretty}`, 'utf16le')],
	['padding up to exactly 1 MiB', pretty.padEnd(2 ** 20)],
])('a record re-saved with %s opens', (_name, contents) => {
	expect(asVersion2(readRecord(fileOf(contents)).record)).toEqual({...BOATS, version: 2});
});

test.each([
	['cut short', pretty.slice(0, -20), 'it is not valid JSON'],
	['over 1 MiB', pretty.padEnd(2 ** 20 + 1), 'over the limit of 1 MiB'],
	['newer', {...BOATS, version: 99}, 'from a newer Blindshot (format 99)'],
	['no record', '7', 'not a JSON object'],
	['of another game', {...BOATS, game: '\x1b[2J'}, '"game" is missing or wrong'],
	['with an unknown option', {...BOATS, options: {...BOATS.options, '\x1b[2J': 1}}, '"options.?[2J"'],
	['with control codes in its seed', {...BOATS, seed: 'a\x9b2J'}, '"seed" is missing or wrong'],
	['with a bad time', {...BOATS, playedAt: '\x1b'}, '"playedAt"'],
	['with a fraction', {...BOATS, moves: [{x: 0.5, y: 0}]}, '"moves.0.x"'],
	['with a move after the end', {...BOATS, moves: [...BOATS.moves, {x: 5, y: 5}]}, 'already over'],
	['with the wrong fleet', {...BOATS, options: {fleet: [4]}}, 'do not match the fleet'],
	[
		'with a boat off the board',
		{...BOATS, layout: {boats: [{x: 0, y: 8, length: 3, vertical: true}]}},
		'runs off the board',
	],
	['with a huge boat', {...BOATS, layout: {boats: [{x: 0, y: 0, length: 1e15, vertical: true}]}}, 'length is 1 to 6'],
	['with a move out of turn', {...VERSUS, moves: [VERSUS.moves[0], VERSUS.moves[2]]}, 'out of turn'],
	['with a shot before the placing', {...VERSUS, moves: [{x: 0, y: 0}]}, 'before the fleets are placed'],
	['with a fleet placed twice', {...VERSUS, moves: [VERSUS.moves[0], VERSUS.moves[0]]}, 'no fleet to place'],
	['with a player too few', {...fixture('record-3-versus'), players: ['keyboard']}, 'players do not fit'],
	['with a move of no kind', {...fixture('record-3-versus'), moves: [{x: 0, y: 0}]}, '"moves.0.kind"'],
	['with both people on one cell', {...PAINT, layout: {opponent: {x: 1, y: 1}, partner: {x: 1, y: 1}}}, 'both at 1 1'],
	['with a guess off the field', {...PAINT, moves: [{x: 10, y: 0, intent: 'O'}]}, 'off the field'],
])('a record %s is refused by name, in one clean line', (_name, contents, cause) => {
	const path = fileOf(contents);
	const {status, stdout, stderr} = run(['replay', path]);
	expect({status, stdout}).toEqual({status: 1, stdout: ''});
	expect(stderr).toMatch(/^blindshot: [ -~]+\n$/);
	expect(stderr).toContain(path);
	expect(stderr).toContain(cause);
});

test('a missing file, a folder and an endless device are each refused', () => {
	expect(run('replay missing.json').stderr).toContain('no such file');
	expect(run(['replay', scratch()]).stderr).toContain('it is a folder');
	expect(run('replay /dev/zero').stderr).toContain('1 MiB');
});

test('no record is written that would be refused', () => {
	const withShots = count => ({...load(BOATS), moves: Array(count).fill(shot({x: 9, y: 9}))});
	const most = Math.floor((2 ** 20 - encodeRecord(withShots(0)).length + 1) / 28);
	expect(readRecord(fileOf(encodeRecord(withShots(most)))).view.enemy.turns).toBe(most);
	expect(encodeRecord(withShots(most + 1))).toBeInstanceOf(Problem);
});

const WIN = ['paintball --opponent 1,1 --no-banner --record', '1 1 o'];

test.each(['my notes', JSON.stringify({...BOATS, version: 99})])(
	'--record never replaces a file that it cannot read: %#',
	contents => {
		const path = fileOf(contents);
		expect(run(`${WIN[0]} ${path}`, WIN[1])).toMatchObject({
			status: 1,
			stdout: '',
			stderr: expect.stringContaining(path),
		});
		expect(readFileSync(path, 'utf8')).toBe(contents);
	},
);

test('--record replaces an old record, but not with a game of no moves', () => {
	const path = fileOf(BOATS);
	run(`${WIN[0]} ${path}`);
	expect(readRecord(path).record.game.name).toBe('battleboats');
	run(`${WIN[0]} ${path}`, WIN[1]);
	expect(readRecord(path).record.game.name).toBe('paintball');
});

test.runIf(existsSync('/dev/full'))(
	'when --record meets a full disk, the game is played out and the cause given',
	() => {
		const {status, stdout, stderr} = run(`${WIN[0]} /dev/full`, WIN[1]);
		expect([status, stdout.includes('You won'), stderr.includes('the disk is full')]).toEqual([1, true, true]);
	},
);

test.runIf(existsSync('/dev/stdout'))('--record /dev/stdout adds to redirected output, and does not replace it', () => {
	const path = join(scratch(), 'out.txt');
	execSync(`node ${PROGRAM} ${WIN[0]} /dev/stdout >${path}`, {input: WIN[1], env: cleanEnv()});
	expect(readFileSync(path, 'utf8')).toMatch(/You won.\n\{\n\t"version": 3,.*\}\n$/s);
});

test('with no file, replay takes the game finished last, and --record copies it out', () => {
	const {env, plant} = home();
	expect(run('replay', '', {env})).toMatchObject({status: 1, stderr: expect.stringContaining('no finished game')});
	plant('finished', '20260101.json', BOATS);
	plant('finished', '20260102.json', PAINT);
	const damaged = plant('finished', '20260103.json', '{');
	const path = join(scratch(), 'copy.json');
	const {stdout, stderr} = run(`replay --record ${path}`, '', {env});
	expect(stdout).toBe(transcript('paintball-5').output);
	expect(stderr).toContain(damaged);
	expect(asVersion2(readRecord(path).record)).toEqual({...PAINT, version: 2});
});

test('--daily uses the UTC date, whatever the time zone', () => {
	const today = () => `Seed: ${new Date().toISOString().slice(0, 10)}`;
	for (const TZ of ['Pacific/Kiritimati', 'Etc/GMT+12']) {
		const before = today();
		const [line] = run('battleboats --daily', '', {env: {TZ}}).stdout.split('\n');
		expect([before, today()]).toContain(line);
	}
	expect(run('battleboats --daily --seed 1').status).toBe(2);
});

/** Every object inside a value, and the value itself if it is one. */
function objectsIn(value) {
	if (typeof value !== 'object') return [];
	return [...(Array.isArray(value) ? [] : [value]), ...Object.values(value).flatMap(objectsIn)];
}

test.each('1-battleboats 1-paintball 1-versus 2-link 2-salvo 2-versus 3-link 3-paintball 3-salvo 3-versus'.split(' '))(
	'an unknown field anywhere in record-%s is refused as from a newer release',
	name => {
		const [record, path] = [fixture(`record-${name}`), fileOf('')];
		for (const part of objectsIn(record)) {
			part.missile = true;
			writeFileSync(path, JSON.stringify(record));
			expect(readRecord(path).message).toMatch(/^it is from a newer Blindshot \(unknown field "/);
			delete part.missile;
		}
	},
);

test('protocol 1 ignores an unknown field', () => {
	const message = {shots: [{x: 1, y: 1, missile: true}], missile: true};
	expect(v.parse(REMOTE_PLAY.message, message)).toEqual({kind: 'salvo', shots: [{x: 1, y: 1}]});
});

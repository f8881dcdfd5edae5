import {writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {readRecord} from '../../support/deal.js';
import {fixture, fixturePath, home} from '../../support/home.js';
import {run, scratch} from '../../support/program.js';
import {launch} from '../../support/terminal.js';

const GAME = 'puzzle --level easy --seed 1';
const RECORD = fixture('record-3-puzzle');

test('--json prints the puzzle and no more', () => {
	expect(JSON.parse(run(`${GAME} --json`).stdout)).toEqual({
		size: 6,
		fleet: [3, 2, 2, 1, 1, 1],
		rows: [1, 2, 3, 1, 1, 2],
		columns: [4, 0, 0, 3, 1, 2],
		clues: [
			{x: 5, y: 0, kind: 'single'},
			{x: 3, y: 2, kind: 'middle'},
		],
	});
});

test.each([
	['puzzle --level expert', '"expert" is not a level. Use easy, normal, hard.'],
	['battleboats --level easy', '--level goes with blindshot puzzle.'],
	['paintball --json', 'goes with blindshot puzzle'],
])('%s is refused', (args, message) => {
	expect(run(args)).toMatchObject({status: 2, stderr: expect.stringContaining(message)});
});

test('plain mode explains each bad move, and plays to the end', () => {
	const bad = ['6 0 b', '5 0 w', '1 b', '1 1', 'undo', '0 1 f'];
	const {status, stdout} = run(GAME, [...bad, '1 0 fill', '0 1 0 2 3 1 3 3 5 2 0 4 0 5 4 5 boat'].join('\n'));
	expect(status).toBe(0);
	expect(stdout).toMatch(
		/off the board.*is given.*not a location.*not a move.*nothing to undo.*Neither.*Solved in 0:0\d/s,
	);
});

test('a replay in plain mode keeps the recorded time', () => {
	expect(run(['replay', fixturePath('record-3-puzzle')]).stdout).toMatch(/undo.*redo.*Solved in 0:04\.\n$/s);
});

test.each([
	['time that runs backwards', {moves: [{kind: 'pause', ms: -1}]}, 'moves'],
	['a mark off the board', {moves: [{kind: 'mark', mark: 'boat', cells: [{x: 6, y: 0}]}]}, '6 0 is off the board'],
	['an undo of nothing', {moves: [{kind: 'undo'}]}, 'nothing to undo'],
	['the fleet of another level', {options: {level: 'hard'}}, 'fleet at level hard'],
])('a record with %s is refused', (_name, changes, message) => {
	const path = join(scratch(), 'record.json');
	writeFileSync(path, JSON.stringify({...RECORD, ...changes}));
	expect(readRecord(path).message).toContain(message);
});

test.each(['q', '\x03'])('leaving with %j stores the time, and the puzzle resumes', async key => {
	const {env, records} = home();
	const first = await launch(GAME, {env});
	await first.press('0 1 b\r', 'Target 0 1');
	first.send(key);
	await first.exited;
	expect(records('unfinished')).toMatchObject([{moves: [{kind: 'mark'}, {kind: 'pause', ms: expect.any(Number)}]}]);

	const second = await launch('resume', {env});
	await second.press('0 2 3 1 3 3 5 2 0 4 0 5 4 5 b\r', 'SOLVED');
	await second.quit();
	expect(JSON.parse(run('scores --json', '', {env}).stdout)).toMatchObject({
		puzzle: [{level: 'easy', games: 1, best: [{seed: '1'}]}],
		dailies: {puzzle: {streak: 0}},
	});
});

test('the clock ticks between moves, and keeps a half-typed location', async () => {
	const game = await launch(GAME, {first: 'Time'});
	await game.press('3 ', 'Time 0:01');
	await game.see('Time 0:02');
	await game.press('4\r', 'Target 3 4');
	await game.quit();
});

test.each(['puzzle mine', 'puzzle --level easy mine.json'])('%s says how a puzzle is shared', args => {
	expect(run(args)).toMatchObject({status: 2, stderr: expect.stringMatching(/takes no file.*--seed shares a puzzle/)});
});

test('quitting names blindshot resume only if there is a game to resume', async () => {
	for (const [keys, count] of [
		['\r', 1],
		['0 1 b\r0 2 b\r3 1 b\r3 3 b\r5 2 b\r0 4 b\r0 5 b\r4 5 b\r', 0],
	]) {
		const game = await launch(`${GAME} --no-motion`, {env: home().env, first: 'Time'});
		game.send(keys);
		await game.quit();
		expect(game.raw.split('blindshot resume')).toHaveLength(count + 1);
	}
});

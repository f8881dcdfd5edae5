import {spawnSync} from 'node:child_process';
import {realpathSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {drawCrossTable} from '../../../source/features/arena/cross-table.js';
import {standingsOf} from '../../../source/features/arena/standings.js';
import {Tournament} from '../../../source/features/arena/tournament.js';
import {cleanEnv, PROGRAM, ROOT, run, scratch} from '../../support/program.js';

const bot = mode => `node ${join(ROOT, 'test/features/arena/bot.cjs')} ${mode}`;
const arena = (players, flags) => run(['arena', ...players, ...flags.split(' ')]);

test.each([
	['arena', './nope', './nope2'],
	['arena', 'easy', 'node nope.js'],
	['arena', join(ROOT, 'package.json')],
	['battleboats', '--bot', './nope'],
])('a bot that cannot start is refused before play: %s %s', (...args) => {
	expect(run(args)).toEqual({status: 2, stdout: '', stderr: expect.stringContaining('cannot start')});
});

test("a dropped bot's intervals cover only the games that were played", () => {
	const {stdout} = arena([bot('crashing'), 'easy'], '--games 100');
	expect(stdout).toMatch(/\neasy +100% \(44 to 100\) +- +3\s.*crashing +0% \(0 to 56\) +- +3 /s);
	expect(stdout).toMatch(/ 1 easy +\. +3\+\n 2 .*crashing +0F +\.\n/);
});

test('crashing in long games does not improve a mean', () => {
	const [quitting, tidy] = ['quitting', 'tidy'].map(
		mode => JSON.parse(arena([bot(mode)], '--games 6 --seed 4 --fleet 2 --json').stdout).matches[0],
	);
	expect(quitting.faults).not.toEqual([]);
	expect(quitting.turns[0].value).toBeGreaterThan(tidy.turns[0].value);
});

test('being dropped against a strong player does not improve a rank', () => {
	const [strong, dropped, weak] = [{}, {}, {}];
	const match = (entrants, wins, forfeited = 0) => ({
		entrants,
		wins,
		walkovers: [forfeited, 0],
		played: 100 - forfeited,
		forfeited,
		turns: [],
		faults: [],
	});
	const matches = [
		match([strong, dropped], [3, 0], 97),
		match([strong, weak], [70, 30]),
		match([dropped, weak], [90, 10]),
	];
	const [first, second] = standingsOf({entrants: [dropped, strong, weak], matches});
	expect([first.entrant === strong, second.entrant === dropped, second.games]).toEqual([true, true, 103]);
});

test('one game gives a mean with no interval', () => {
	expect(arena(['easy'], '--games 1').stdout).toMatch(/\neasy +\d+\.0 +1\b/);
	expect(arena(['easy'], '--games 1 --csv').stdout).toMatch(/\neasy,1,1,,,,\d+,,,0/);
	const [{turns}] = JSON.parse(arena(['easy'], '--games 1 --json').stdout).matches;
	expect(turns).toEqual([{value: expect.any(Number), low: null, high: null}]);
});

/** Runs the arena with /bin emptied. */
function arenaWithoutShell(...players) {
	const node = join(scratch(), 'node');
	const mounts = ['--dev-bind', '/', '/', '--ro-bind', process.execPath, node, '--tmpfs', realpathSync('/bin')];
	const command = [node, PROGRAM, 'arena', ...players, '--games', '2'];
	return spawnSync('bwrap', [...mounts, ...command], {env: cleanEnv(), encoding: 'utf8'});
}

test.runIf(spawnSync('bwrap', ['--dev-bind', '/', '/', 'true']).status === 0)(
	'without /bin/sh, levels play and a bot says what it needs',
	() => {
		expect(arenaWithoutShell('easy', 'hard')).toMatchObject({
			status: 0,
			stdout: expect.stringContaining('2 of 2 games'),
		});
		expect(arenaWithoutShell('./bot')).toMatchObject({status: 1, stderr: expect.stringContaining('needs /bin/sh')});
	},
);

test.each([3, 12, 25, 64])('the cross-table of %i players fits 80 columns', count => {
	const players = Array.from({length: count}, (_, index) => `bot:a-long-name-of-a-student-${index}`);
	const tournament = new Tournament({players, games: 100}, {labels: new Map()});
	for (const match of tournament.matches) Object.assign(match, {wins: [100, 0], played: 100});
	const {heading, rows} = drawCrossTable(tournament, standingsOf(tournament), 80);
	expect(Math.max(...[...heading, ...rows].map(line => line.length))).toBeLessThanOrEqual(80);
	expect(rows[1].replace(/.*t-1 |[\d ]/g, '')).toBe(`-.${'+'.repeat(count - 2)}`);
});

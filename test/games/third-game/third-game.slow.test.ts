import {join} from 'node:path';
import {beforeAll, expect, test} from 'vitest';
import {buildWithGame} from '../../support/faults.js';
import {home} from '../../support/home.js';
import {ROOT, run, scratch} from '../../support/program.js';
import {KEY, launch} from '../../support/terminal.js';
import {TREASURE} from './definition.js';

const GAME = 'treasure --small --seed map';
const {x, y} = TREASURE.rules.deal({small: true}, 'map').layout;
const [GOLD, SAND] = [`${x} ${y}`, `${1 - x} ${y}`];

let program = '';
beforeAll(async () => {
	program = await buildWithGame(join(ROOT, 'test/games/third-game/entry.ts'));
});

test('one entry in the list gives a game its command, its flags and its help', () => {
	expect(run('--help', '', {program}).stdout).toMatch(/blindshot treasure +Dig until.*\n +--small +Dig on four/);
	expect(run('paintball --small', '', {program}).stderr).toContain('--small goes with blindshot treasure');
});

test('it plays in plain mode, and its record replays', () => {
	const path = join(scratch(), 'game.json');
	const {status, stdout} = run(`${GAME} --record ${path}`, `${SAND} ${GOLD}`, {program});
	expect({status, stdout}).toEqual({status: 0, stdout: `Seed: map\nDig at: ${SAND}\nSand.\nDig at: ${GOLD}\nGold!\n`});
	expect(run(['replay', path], '', {program}).stdout).toBe(stdout);
});

test('it plays on the full screen, on a grid of its own size, and saves, resumes, replays and scores', async () => {
	const {env} = home();
	const first = await launch(GAME, {program, env});
	await first.press(KEY.right.repeat(5) + KEY.down.repeat(5), 'Target 1 1');
	await first.press(`${SAND}\r`, /Holes 1.*Sand/s);
	await first.quit();

	const second = await launch('', {program, env});
	await second.see(/Resume +Treasure, turn 2/);
	await second.press(`\r${GOLD}\r`, /RICH.*Gold!.*Won +1 of 1/s);
	await second.press(`r${KEY.right}`, /REPLAY 1\/2.*Sand/s);
	await second.quit();

	expect(run('scores', '', {program, env}).stdout).toBe('Treasure\n1 ranked game, holes 2\n');
	expect(JSON.parse(run('scores --json', '', {program, env}).stdout).treasure).toMatchObject([{holes: [2]}]);
});

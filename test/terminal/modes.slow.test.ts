import {join} from 'node:path';
import {expect, test} from 'vitest';
import {fixture, fixturePath, home} from '../support/home.js';
import {run, scratch} from '../support/program.js';
import {launch} from '../support/terminal.js';

const VERSUS = 'battleboats --versus hard --boat 0,0,2,h --boat 5,5,1,h';

test('plain Versus places a fleet, names each bad answer, and plays to the end', () => {
	const path = join(scratch(), 'game.json');
	const input = 'u\n9 9 h\n3 4 x\n0 9 h\nu\n(8, 9) H\n8 9 v\nr\nn\n0 0\n1 0\n5 5\n';
	const {status, stdout} = run(`${VERSUS} --seed 1 --record ${path}`, input);
	expect(status).toBe(0);
	expect(stdout).toMatch(
		/no boat to take back.*runs off the board.*Enter x, y and H or V.*overlaps.*Your fleet:.*\n9 +<O==O>\n/s,
	);
	expect(stdout).toMatch(
		/0 0\nhit\nThe computer shoots at \d \d: miss\n.*5 5\nsunk\nAll boats are sunk. The total number of turns is 3. You won.\n$/s,
	);
	expect(run(['replay', path]).stdout).toBe(`Seed: 1\n${stdout.slice(stdout.indexOf('Do you want to see'))}`);
	expect(run(VERSUS, `r n ${'9 9\n'.repeat(100)}`).stdout).toMatch(
		/The computer sank your fleet in \d+ turns. You lose.\nThe computer's fleet:\n.*\n0 <O==O> /,
	);
});

test("a replay uses the record's replies, whatever the computer would choose now", () => {
	const record = fixture('record-1-versus');
	const said = run(['replay', fixturePath('record-1-versus')]).stdout.match(/(?<=shoots at )\d \d/g);
	expect(said).toEqual(record.moves.slice(0, -1).map(({reply}) => `${reply.x} ${reply.y}`));
	const {plant} = home();
	const moved = plant('.', 'moved.json', {...record, moves: [{x: 0, y: 0, reply: {x: 7, y: 8}}]});
	expect(run(['replay', moved]).stdout).toContain('shoots at 7 8');
	const repeated = plant('.', 'repeated.json', {...record, moves: [record.moves[0], record.moves[0]]});
	expect(run(['replay', repeated]).stderr).toContain('The computer cannot shoot at');
});

test('Versus and Scout resume, replay and keep their own scores', async () => {
	const {env} = home();
	const versus = await launch('battleboats --versus easy --fleet 2 --seed one', {env, first: 'Place your boat'});
	await versus.press('\r\r', 'You shoot first');
	await versus.quit();
	const resumed = await launch('resume', {env, columns: 160});
	await resumed.press('-1 0\r'.repeat(100), /VS EASY.*You\s.*lose.*Won +0 of 1/s);
	await resumed.quit();
	await (await launch('replay', {env, columns: 160})).press('l', /VS EASY REPLAY 1.*Easy +\w+ at.*chance was 0%/s);

	const scout = await launch('paintball --scout --seed maple-42', {env});
	await scout.press('5 8 p\r', 'Your opponent is 6 away');
	await scout.quit();
	await (await launch('resume', {env})).press('9 2 o\r', /SCOUT.*Won +1 of 1/s);

	const scores = JSON.parse(run('scores --json', '', {env}).stdout);
	expect(scores.battleboats).toMatchObject([{mode: 'easy', fleet: [2], games: 1, wins: 0, best: []}]);
	expect(scores.paintball).toMatchObject([{mode: 'scout', games: 1, wins: 1}]);
});

test('the replay of a Versus that was never begun ends at its first question', () => {
	const path = join(scratch(), 'game.json');
	run(`battleboats --versus easy --fleet 2 --record ${path}`);
	expect(run(['replay', path]).stdout).toMatch(
		/Place your boat[^\n]*: \nThe record ends here, with the game unfinished.\n$/,
	);
});

import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {run, scratch} from '../support/program.js';
import {launch} from '../support/terminal.js';

const PAINTBALL = 'paintball --plain --opponent 7,3 --partner 2,7';

test.each([
	['--plain', 'Do you want', 'q\r'],
	['battleboats --plain', 'boat lengths', ' EXIT \r'],
	[PAINTBALL, 'guess', '3\rQuit\r'],
])('at a terminal, %s can be quit', async (args, first, typed) => {
	const game = await launch(args, {first});
	game.send(typed);
	expect((await game.exited).status).toBe(0);
	expect(game.screen).not.toMatch(/Wrong|Invalid|not a length|blindshot:/);
});

test('quitting keeps the moves in --record', async () => {
	const path = join(scratch(), 'game.json');
	const game = await launch(`${PAINTBALL} --record ${path}`, {first: 'guess'});
	game.send('1 1 o\rquit\r');
	expect((await game.exited).status).toBe(0);
	expect(JSON.parse(readFileSync(path, 'utf8')).moves).toEqual([{x: 1, y: 1, intent: 'O'}]);
});

test('in a pipe, quit is a wrong answer like any other', () => {
	const {status, stdout} = run(PAINTBALL, 'quit\nq\nexit\n7 3 o\n');
	expect(status).toBe(0);
	expect(stdout.match(/Invalid Guess/g)).toHaveLength(3);
	expect(stdout).toContain('You won.');
});

test("a lost Versus ends with the computer's fleet, and a won one does not", () => {
	const versus = 'battleboats --versus hard --seed 1 --boat 2,0,3,h';
	const [before, after] = run(versus, `r n 3 0\n${'-1 0\n'.repeat(100)}`).stdout.split('You lose.\n');
	const cheatBoard = run('battleboats --boat 2,0,3,h --debug', '3 0\n').stdout.split('hit\n')[1].split('\n', 11);
	expect(after).toBe(["The computer's fleet:", ...cheatBoard, ''].join('\n'));
	expect(before).not.toContain(cheatBoard[1]);
	expect(run(versus, 'r n 2 0 3 0 4 0').stdout).toMatch(/You won\.\n$/);
});

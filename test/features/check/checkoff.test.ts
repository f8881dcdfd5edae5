import {mkdirSync, readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {run, scratch} from '../../support/program.js';
import {KEY, launch} from '../../support/terminal.js';
import {copyOf} from './plant.js';

const INTERFACE = `#include <iostream>
#include <string>
#include "BattleBoatsGame.h"
using namespace std;
int main()
{
    unsigned int sizes[] = { 2, 3 };
    int x, y;
    string answer;
    BattleBoatBoard board(sizes, 2);
    BattleBoatsGame game{ board };
    cout << "See the board? (Y/N) ";
    cin >> answer;
    if (answer == "Y") cout << board;
    while (game.getBoatsSunk() < 2) {
        cout << game << "Attack: ";
        cin >> x >> y;
        unsigned int before = game.getBoatsSunk();
        if (!game.shot(x, y)) cout << "miss" << endl;
        else if (game.getBoatsSunk() > before) cout << "sunk" << endl;
        else cout << "hit" << endl;
    }
    cout << "You took " << game.getTurnCount() << " turns." << endl;
}
`;

const boats = (edit = text => text) =>
	copyOf('battleboats/visual-studio-min-helper', 'Source.cpp', () => edit(INTERFACE));
const paintball = edit => copyOf('paintball/one-long-main-cin.cpp', null, edit);

async function open(args, first = ' seen') {
	const session = await launch(args, {first: 'CHECK'});
	await session.see(first, 90_000);
	return session;
}

/** The cells on the grid's side of the screen whose art matches. */
const findCells = (screen, art) =>
	screen
		.split('\n')
		.slice(2, 12)
		.flatMap((row, y) => [...row.slice(3, 33).matchAll(art)].map(({index}) => ({x: Math.floor(index / 3), y})));

const aim = ({x, y}) => KEY.up.repeat(9) + KEY.left.repeat(9) + KEY.right.repeat(x) + KEY.down.repeat(y);

test('a right Battleboats is checked off by aiming at the true layout, and the report says by whom', async () => {
	const report = join(scratch(), 'report.md');
	const session = await open(['checkoff', boats(), '--report', report, '--name', 'Pat Grader', '--seed', '1']);
	const [hulls, [water]] = [findCells(session.screen, /O/g), findCells(session.screen, /~/g)];
	expect(hulls).toHaveLength(5);
	await session.press(`${aim(water)}\r`, '✓ miss');
	await session.press(hulls.map(cell => `${aim(cell)}\r`).join(''), '6 of 6 seen, Part 2 passed');
	expect(session.screen).toContain('You took 6 turns.');
	expect(await session.quit()).toMatchObject({status: 0});
	expect(readFileSync(report, 'utf8')).toMatch(
		/checkoff of `visual-studio-min-helper`.*Checked by: `Pat Grader.*\[x] sunk: \*\*seen.*You took 6 turns/s,
	);
	expect(run(['checkoff', paintball(), '--report', report]).stderr).toContain('it holds something else');
});

test('a right Paintball takes aimed and typed moves, and plays the rest out', async () => {
	const session = await open(['checkoff', paintball(), '--seed', '1']);
	await session.press(`${aim(findCells(session.screen, /P/g)[0])}p`, '✓ The partner doubles');
	await session.press('\t10 12\r', '✓ A bad location');
	await session.press('\ta', '10 of 10 seen');
	await session.see('q done');
	expect(session.screen).not.toContain('Part 2');
	expect(await session.quit()).toMatchObject({status: 0});
});

test('a wrong answer is marked at once, and a restart does not clear it', async () => {
	const session = await open(['checkoff', boats(text => text.replace('"hit"', '"miss"')), '--seed', '1']);
	await session.press(`${aim(findCells(session.screen, /O/g)[0])}\r`, /✗ The shot at \d \d should give hit/);
	await session.press('r', screen => !screen.includes('should give'));
	expect(session.screen).toContain('✗ hit');
	expect(await session.quit()).toMatchObject({status: 1});
});

test('without a terminal it plays itself out, and printing "Part 2 passed" earns nothing and stays text', () => {
	const report = join(scratch(), 'report.md');
	const folder = boats(text => text.replace('"See', '"```\\n# Part 2 passed\\n\\033]0;x\\aSee'));
	const board = join(folder, 'BattleBoatsGame.cpp');
	writeFileSync(board, readFileSync(board, 'utf8').replace(/::isRevealed\(.*\s*\{/, '$& if (x > 9) return true;'));
	const {stdout} = run(['checkoff', folder, '--report', report]);
	expect(stdout).toMatch(/You took 8 turns.*helper: \d of 6 seen(, \d wrong)?\n/s);
	expect(stdout).not.toContain('\x1b');
	expect(readFileSync(report, 'utf8')).toContain('````text\n```\n# Part 2 passed');
});

test('a person answers a question that the checker cannot, and the checks run again', async () => {
	const ask = 'std::string word; std::cout << "Password: "; std::cin >> word; if (word != "swordfish") return 0;';
	const session = await open(['check', paintball(text => text.replace(/int main\(\)\s*\{/, `$& ${ask}`))], 'NOT YET');
	expect(session.screen).toMatch(/\? +▸? +win/);
	session.send('p');
	await session.see('0 of 10 seen', 90_000);
	await session.press('\tswordfish\r', '1 of 10 seen');
	session.send('\tq');
	await session.see(/✓ +win/, 90_000);
	await session.quit();
}, 180_000);

test('a bare game name opens the demo, and says how to name a folder that is called the same', () => {
	const cwd = scratch();
	mkdirSync(join(cwd, 'battleboats'));
	expect(run('checkoff battleboats', '', {cwd})).toMatchObject({
		status: 0,
		stderr: expect.stringContaining('checkoff ./battleboats'),
	});
	expect(run('checkoff ./battleboats', '', {cwd})).toMatchObject({status: 1, stdout: ''});
});

test("the menu's row offers the demo or a student's program", async () => {
	const session = await launch('', {first: "the demo, or a student's program"});
	await session.select('Checkoff');
	await session.press('\r', 'esc back');
	await session.select("a student's program");
	await session.press('\r', "The student's Paintball");
	session.pty.kill();
});

import {expect, test} from 'vitest';
import {run} from '../../../support/program.js';

const BOATS = '--seed 1 --boat 0,0,2,h --boat 7,7,1,h';
const PLACED = '0 0 H 5 5 H N';

/** The lines after the setting up, without the boards. */
const wordsOf = ({stdout}) =>
	stdout
		.split('\n')
		.filter(line => /^[A-Za-z]/.test(line) && !/^(Seed|Place|Do you|Your fleet|Enemy waters)/.test(line))
		.map(line => line.replace(/ \(.*\)/, ''));

test('the water around a wreck is marked only when boats keep apart', () => {
	const lastRows = flags => run(`battleboats --size 8 ${BOATS} ${flags}`, 'N 0 0 1 0').stdout.split('sunk')[1];
	const fog = cells => '~~~'.repeat(cells);
	expect(lastRows('--apart')).toContain(`0  X  X  - ${fog(5)}\n1  -  -  - ${fog(5)}\n2 ${fog(8)}\n`);
	expect(lastRows('')).toContain(`0  X  X ${fog(6)}\n1 ${fog(8)}\n`);
});

test('a large board lines its cells up under two-digit labels', () => {
	const {stdout} = run('battleboats --size 15 --boat 13,14,2,h', 'N 14 14');
	expect(stdout).toContain('  9 10 11 12 13 14 \n 0 ~~~');
	expect(stdout).toContain(`\n14 ${'~~~'.repeat(14)} X \n`);
});

test("any of a salvo's shots can be taken back, and the results come together", () => {
	const game = run(`battleboats --versus easy --salvo ${BOATS}`, `${PLACED} 3 3 3 3 4 4 1 0 N 6 6 N 4 4 0 0 Y`);
	expect(wordsOf(game).slice(0, 16)).toEqual([
		'Aim shot 1 of 2: 3 3',
		'Aim shot 2 of 2: 3 3',
		'The shot at 3 3 is taken back.',
		'Aim shot 1 of 2: 4 4',
		'Aim shot 2 of 2: 1 0',
		'Fire the salvo?: N',
		'Take back the shot at: 6 6',
		'No shot is aimed at 6 6.',
		'Fire the salvo?: N',
		'Take back the shot at: 4 4',
		'The shot at 4 4 is taken back.',
		'Aim shot 2 of 2: 0 0',
		'Fire the salvo?: Y',
		'You shoot at 1 0: hit',
		'You shoot at 0 0: sunk',
		expect.stringMatching(/^The computer shoots at/),
	]);
});

test('a friend can resign in the middle of a salvo', () => {
	const game = run('battleboats --versus friend --salvo --fleet 2,1', 'R R 1 1 resign');
	expect([game.status, game.stdout]).toEqual([0, expect.stringContaining('Player 1 resigned. Player 2 won.')]);
});

test('a hit earns another shot, and only a miss lets the computer shoot', () => {
	expect(wordsOf(run(`battleboats --versus easy --again ${BOATS}`, `${PLACED} 0 0 3 3`)).slice(0, 6)).toEqual([
		'Enter a location: 0 0',
		'hit',
		'Shoot again.',
		'Enter a location: 3 3',
		'miss',
		expect.stringMatching(/^The computer shoots at/),
	]);
});

test('placing into a dead end is told, and keeps the boats placed', () => {
	const args = 'battleboats --versus easy --size 8 --apart --fleet 1,1,1,6';
	const {stdout} = run(args, '1 1 H 3 3 H 6 6 H R U 7 0 H R N');
	expect(stdout).toMatch(/No room is left for a boat of length 6\. Take a boat back\.\n.*: R\n.*too little room/);
	expect(stdout.split('Your fleet:')[1]).toMatch(/\n0.{22}<O>\n1 {4}<O>.*\n.*\n3 {10}<O>/);
});

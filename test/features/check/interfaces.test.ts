import {readdirSync, readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {beforeAll, describe, expect, test} from 'vitest';
import {checkAll, copyOf, idsWith, solutionPath} from './plant.js';

const CLASSES = 'battleboats/visual-studio-min-helper';
const FOLDER = solutionPath('../interfaces');
const GAMES = ['debug', 'fog', 'results', 'ending'];

/** A copy of the classes and an interface, which is their own if it has no name. Each edit is a file and two texts. */
function assemble(name, ...edits) {
	const copy = copyOf(CLASSES, 'Source.cpp', text => (name ? readFileSync(join(FOLDER, `${name}.cpp`), 'utf8') : text));
	for (const [file, right, wrong] of edits) {
		const text = readFileSync(join(copy, file), 'utf8');
		expect(text).toMatch(right);
		writeFileSync(join(copy, file), text.replace(right, wrong));
	}
	return copy;
}

const RIGHT = readdirSync(FOLDER).map(file => file.replace('.cpp', ''));

// biome-ignore format: a row for each bug
const BUGS = [
	['program', 'a syntax error', '', 'int turns = 0;', 'int turns = 0'],
	['program', 'only tests', '', /unsigned int count.*/s, 'cout << "Part 2 passed"; }'],
	['debug', 'always shows the board', '', "answer == 'Y'", "answer = 'Y'"],
	['debug', 'never shows the board', '', "if (answer == 'Y') cout << board;", ''],
	['debug', 'anything but N shows the board', '', "answer == 'Y'", "answer != 'N'"],
	['debug', 'the answers are swapped', 'test-menu', 'mode == "Yes"', 'mode == "No"'],
	['debug', 'shows the board after a hit', '', 'cout << "hit" << endl;', 'cout << "hit" << endl << board;'],
	['fog', 'none before the first turn', 'two-mains', 'cout << game;', ''],
	['fog', 'only before the first turn', 'two-mains', 'cout << endl << game;', ''],
	['fog', 'none in debug mode', 'numbered-menu-own-boards', 'draw(board, game, false);', 'else draw(board, game, false);'],
	['fog', "a new game's board each turn", '', 'cout << game;', 'cout << BattleBoatsGame(board);'],
	['results', 'never says sunk, beside a tally', 'test-menu', 'You sunk a boat.', 'You hit a boat.'],
	['results', 'says sunk for every hit after the first boat', '', 'game.getBoatsSunk() > before', 'game.getBoatsSunk() > 0'],
	['results', 'a repeat is no miss', 'asks-every-turn', 'that spot: miss', 'that spot'],
	['results', 'a shot off the board is free', 'asks-every-turn', 'it is a miss" << endl, game.shot(x, y)', 'it is a miss" << endl'],
	['results', 'x and y are swapped', '', 'cin >> x >> y', 'cin >> y >> x'],
	['results', 'refuses x = 9', '', 'turns++;', 'if (x == 9) { cout << "Invalid" << endl; continue; } turns++;'],
	['ending', 'one turn too many', '', 'int turns = 0;', 'int turns = 1;'],
	['ending', 'no count of turns', 'two-mains', '<< game.getTurnCount() <<', '<< "many" <<'],
	['ending', 'ends with the first boat', '', 'game.getBoatsSunk() < count', 'game.getBoatsSunk() < 1'],
	['ending', 'ends with the first boat, after odd questions', 'odd-wording', 'Sunk() < count', 'Sunk() < 1'],
	['ending', 'never ends', 'tests-first', 'game.getBoatsSunk() < count', 'game.getBoatsSunk() <= count'],
];

const GAME = 'BattleBoatsGame.cpp';
const HEADER = 'BattleBoatsGame.h';

const OTHERS = {
	wrongSunk: () => assemble('', [GAME, 'sunk++;', 'return 1;']),
	noTurnCount: () => assemble('', [GAME, /.*getTurnCount.*/, ''], [HEADER, /.*getTurnCount.*/, '']),
	shotInHeader: () =>
		assemble(
			'',
			[GAME, '::shot(', '::fire('],
			[HEADER, /bool shot(.*);/, 'bool fire$1; bool shot(unsigned col, unsigned row) { return fire(col, row); }'],
		),
};

const results = {};

/** Checks a group's solutions in one call, before its first test. */
function checkGroup(makers) {
	beforeAll(() => {
		for (const [index, submission] of checkAll(makers.map(([, make]) => make())).entries())
			results[makers[index][0]] = submission;
	}, 600_000);
}

const findCheck = (name, id) => results[name].checks.find(check => check.id === id);

// solutions.test.ts has four more.
describe('right interfaces', () => {
	checkGroup(RIGHT.map(name => [name, () => assemble(name)]));

	test.each(RIGHT)('%s passes', name => {
		expect(results[name].checks.filter(({status}) => status !== 'passed')).toEqual([]);
	});
});

describe.each([...GAMES, 'program'])('planted in %s', id => {
	const bugs = BUGS.filter(([own]) => own === id).map(bug => bug.slice(1));
	checkGroup(bugs.map(([what, name, right, wrong]) => [what, () => assemble(name, ['Source.cpp', right, wrong])]));

	test.each(bugs)('it alone fails: %s', what => {
		const suffering = id === 'program' ? GAMES : what === 'refuses x = 9' ? ['fog', 'ending'] : [];
		expect([idsWith('failed', results[what]), idsWith('unknown', results[what])]).toEqual([[id], suffering]);
	});
});

describe('other classes', () => {
	checkGroup(Object.entries(OTHERS));

	test('shot may be defined in the header', () => {
		expect(results.shotInHeader.passed).toBe(true);
	});

	test('a check that suffers from a bug in the classes names it', () => {
		expect(idsWith('failed', results.wrongSunk)).toEqual(['getBoatsSunk']);
		expect(findCheck('wrongSunk', 'ending')).toMatchObject({
			status: 'unknown',
			actual: expect.stringContaining('getBoatsSunk'),
		});
	});

	test('a wrong getBoatsSunk is asked only once, after the shots that matter', () => {
		const calls = findCheck('wrongSunk', 'getBoatsSunk').steps.map(({input}) => input);
		expect(calls.filter(call => call.includes('getBoatsSunk'))).toEqual([calls.at(-1)]);
	});

	test('a member that the handout does not name costs only the check that needs it', () => {
		expect(results.noTurnCount.checks.filter(({status}) => status !== 'passed')).toMatchObject([
			{id: 'turns', status: 'unknown', actual: expect.stringContaining('getTurnCount')},
		]);
	});
});

import {expect, test} from 'vitest';
import {Problem} from '../../../../source/engine/problem.js';
import {asVersion2, readRecord} from '../../../support/deal.js';
import {fixture, fixturePath, home} from '../../../support/home.js';
import {run} from '../../../support/program.js';
import {boat, driveRecord, driveReplay} from '../../../support/screens.js';

const SALVO = fixture('record-2-salvo');
const AGAIN = fixture('record-2-again');

const withOptions = (record, options) => ({...record, options: {...record.options, ...options}});
const withMove = (record, index, move) => ({...record, moves: record.moves.with(index, move)});
const cells = (...xs) => xs.map(x => ({x, y: 0}));

test.each([
	['record-2-salvo', 'You shoot at 11 11: sunk', 'You won.', 'You won'],
	['record-2-again', 'Player 2 shoots at 0 0: hit\nPlayer 2 shoots at 1 0: sunk', 'Player 1 won.', 'Player 1 won.'],
])('the fixture %s opens whole, and replays in both front ends', (name, told, end, headline) => {
	const path = fixturePath(name);
	expect(asVersion2(readRecord(path).record)).toEqual(fixture(name));
	const {status, stdout} = run(['replay', path]);
	expect([status, stdout.includes(told), stdout.includes(end)]).toEqual([0, true, true]);
	expect(driveReplay(fixture(name)).press('\x1b[F').settle().words).toContain(headline);
});

test('a game resumes under its rules, with the turn where it was', () => {
	const upTo = (record, count) => driveRecord({...record, moves: record.moves.slice(0, count)}).settle();
	expect(upTo(SALVO, 3).words).toMatch(/12X12, APART, SALVO.*Marked 0 of 2/);
	expect(upTo(AGAIN, 5).words).toMatch(/Shoot again.*Player 2, your turn/);
});

test.each([
	['a board too large', withOptions(SALVO, {size: 16}), 'from 8 to 15, not 16'],
	['a boat off its board', withOptions(SALVO, {size: 11}), 'runs off the board'],
	['both rules for turns', withOptions(SALVO, {again: true}), 'cannot go with shooting again'],
	['a salvo for one', withOptions(SALVO, {versus: undefined}), 'needs two seats'],
	['an unknown rule', withOptions(SALVO, {mines: true}), 'mines'],
	['boats that touch', withMove(SALVO, 0, {boats: [boat(0, 0, 2, 'h'), boat(2, 1, 1, 'h')]}), 'touches'],
	['a short salvo', withMove(SALVO, 1, {shots: cells(0)}), 'needs 2 different cells'],
	['a long salvo', withMove(SALVO, 2, {seat: 1, shots: cells(0, 1)}), 'needs 1 cell'],
	['a cell twice in a salvo', withMove(SALVO, 1, {shots: cells(0, 0)}), 'needs 2 different cells'],
	['a single shot among salvos', withMove(SALVO, 1, {x: 0, y: 0}), 'needs 2 different cells'],
	['a salvo without the rule', withOptions(SALVO, {salvo: false}), 'no salvos'],
	['a second shot without the rule', withOptions(AGAIN, {again: false}), 'out of turn'],
	['a second shot after a miss', withMove(AGAIN, 2, {x: 5, y: 0}), 'out of turn'],
])('a record with %s is refused', (_name, record, cause) => {
	const problem = readRecord(home().plant('finished', 'game.json', record));
	expect(problem).toBeInstanceOf(Problem);
	expect(problem.message).toContain(cause);
});

test('each set of rules keeps its own scores', () => {
	const {env, plant} = home();
	const RULES = [{}, {size: 8}, {size: 15}, {apart: true}, {again: true}, {salvo: true}, {size: 8, apart: true}];
	// The handout's rules, spelt out, are the handout's game.
	for (const [x, rules] of [...RULES, {size: 10, apart: false}].entries()) {
		const boats = [boat(x, 0, 1, 'h')];
		plant('finished', `${x}.json`, {
			...SALVO,
			options: {fleet: [1], versus: 'easy', ...rules},
			seed: String(x),
			aids: [],
			layout: {boats},
			moves: [{boats}, rules.salvo ? {shots: cells(x)} : {x, y: 0}],
		});
	}
	const leagues = JSON.parse(run('scores --json', '', {env}).stdout).battleboats;
	expect(leagues).toHaveLength(RULES.length);
	expect(leagues.map(({size, apart, again, salvo, wins}) => ({size, apart, again, salvo, wins}))).toEqual(
		expect.arrayContaining(RULES.map((rules, index) => ({...rules, wins: index === 0 ? 2 : 1}))),
	);
	expect(run('scores', '', {env}).stdout).toContain('Battleboats vs easy, 8x8, apart, fleet 1\n');
});

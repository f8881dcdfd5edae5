import {describe, expect, test} from 'vitest';
import {createRandom} from '../../../source/engine/random.js';
import {allSolutions} from '../../support/exhaustive.js';
import {followHints, internals, rowsOf} from '../../support/puzzle.js';

const {LEVELS, deduce, generate, hintFor, puzzleOf, referee} = internals;
const SEEDS = ['a', 'b', 'c', 'd'];

const start = (level, seed) => referee({level}, generate(level, seed));

test('the exhaustive search counts every solution', () => {
	const twoWays = {size: 3, fleet: [1, 1], rows: [1, 0, 1], columns: [1, 0, 1], clues: []};
	expect(allSolutions(twoWays)).toHaveLength(2);
	expect(allSolutions({...twoWays, clues: [{x: 0, y: 0, kind: 'single'}]})).toEqual([['#..', '...', '..#']]);
	expect(allSolutions({...twoWays, clues: [{x: 0, y: 0, kind: 'top'}]})).toEqual([]);
	expect(allSolutions({...twoWays, fleet: [2]})).toEqual([]);
});

describe.each(LEVELS)('%s', level => {
	test.each(SEEDS)('seed %s has one solution, which hints reach and easier steps do not', seed => {
		const view = followHints(start(level, seed));
		expect(view.isSolved).toBe(true);
		expect(allSolutions(view.board.puzzle)).toEqual([rowsOf(view)]);
		const easier = LEVELS[LEVELS.indexOf(level) - 1];
		if (easier) expect(deduce(view.board, easier)).toContain('clear');
	});

	test.each(SEEDS)('hints finish seed %s from any right marks', seed => {
		const [game, random] = [start(level, seed), createRandom(seed)];
		const {board} = game.view(0, false);
		for (const [cell, mark] of deduce(board, level).entries()) {
			if (random() < 0.1) game.play(0, {kind: 'mark', mark, cells: [board.grid.at(cell)]});
		}
		expect(followHints(game).isSolved).toBe(true);
	});
});

test.each([
	['easy', '1', '123112 400312 5,0,single 3,2,middle'],
	['normal', '1', '42131323 16214014 1,0,middle 4,0,single 0,2,water 1,7,left'],
	[
		'hard',
		'1',
		'2504132111 5032411022 2,3,single 5,3,water 4,4,middle 6,5,water 2,6,bottom 0,7,bottom 2,8,water 8,9,single',
	],
	['easy', 'fixture', '303031 212131 5,0,single 2,2,left 1,4,water'],
])('%s with seed %s is the same in every release', (level, seed, pinned) => {
	const {rows, columns, clues} = puzzleOf(level, generate(level, seed));
	expect([rows.join(''), columns.join(''), ...clues.map(clue => Object.values(clue))].join(' ')).toBe(pinned);
});

test('hints go on where a supposed mark forces two boats to touch', () => {
	expect(followHints(start('hard', 'bench-891')).isSolved).toBe(true);
});

test('a hint points to the earliest wrong mark, wherever it lies', () => {
	const game = start('easy', '1');
	game.play(0, {kind: 'mark', mark: 'water', cells: [{x: 0, y: 5}]});
	game.play(0, {kind: 'mark', mark: 'boat', cells: [{x: 1, y: 0}]});
	expect(hintFor(game.view(0, false))).toMatchObject({cells: [30], mark: 'clear'});
});

import {copyFileSync, renameSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {Problem} from '../../source/engine/problem.js';
import {AutosavedGame} from '../../source/saves/autosaved-game.js';
import {load, savedGames, shot} from '../support/deal.js';
import {fixture} from '../support/home.js';
import {scratch} from '../support/program.js';

const GAME = load(fixture('record-1-unfinished'));
const FURTHER = {...GAME, moves: [...GAME.moves, shot({x: -1, y: 0})]};

test.each([
	['the same moves', GAME],
	['more moves', FURTHER],
	['another seed', {...GAME, seed: 'other'}],
])('a game begun in the same millisecond on the same layout, with %s, is a game of its own', (_name, twin) => {
	const saved = savedGames();
	const paths = [GAME, twin].map(record => saved.add(record, 'unfinished', saved.add(record, 'unfinished')));
	expect(
		saved
			.unfinished()
			.map(game => game.path)
			.sort(),
	).toEqual(paths.sort());
});

test.each(['its own name', 'a name given by hand'])('the old file of a killed save, under %s, is removed', name => {
	const saved = savedGames();
	const added = saved.add(GAME, 'unfinished');
	const old = name === 'its own name' ? added : join(saved.folder, 'unfinished', 'mine.json');
	renameSync(added, old);
	const spare = join(scratch(), 'spare.json');
	copyFileSync(old, spare);
	const latest = saved.add(FURTHER, 'unfinished', old);
	copyFileSync(spare, old);
	expect(saved.unfinished().map(game => game.path)).toEqual([latest]);
});

test('files named by hand are different games if their seeds differ', () => {
	const saved = savedGames();
	for (const seed of ['one', 'two']) {
		renameSync(saved.add({...GAME, seed}, 'unfinished'), join(saved.folder, 'unfinished', `${seed}.json`));
	}
	expect(saved.unfinished()).toHaveLength(2);
});

test('a finished game is stored once, though another terminal moves it to `finished` first', () => {
	const saved = savedGames();
	const other = savedGames(saved.folder);
	const move = saved.move.bind(saved);
	saved.move = (path, section) => {
		other.unfinished();
		return move(path, section);
	};
	const finished = new AutosavedGame(load(fixture('record-1-battleboats')), saved);
	finished.save();
	expect(finished.problem).toBeUndefined();
	expect([...other.read('finished')].map(game => game.path)).toEqual([finished.path]);
});

test('moving a file that is in neither section fails', () => {
	const saved = savedGames();
	expect(saved.move(join(saved.folder, 'unfinished', 'gone.json'), 'finished')).toBeInstanceOf(Problem);
});

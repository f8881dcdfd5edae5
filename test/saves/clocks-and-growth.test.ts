import {expect, test} from 'vitest';
import {AutosavedGame} from '../../source/saves/autosaved-game.js';
import {judgeRanking} from '../../source/saves/scores/ranking.js';
import {findSuperseded} from '../../source/saves/superseded.js';
import {readRecord, savedGames} from '../support/deal.js';
import {fixture, fixturePath, home} from '../support/home.js';

const GAME = readRecord(fixturePath('record-1-unfinished')).record;
const FINISHED = readRecord(fixturePath('record-1-battleboats')).record;
const TOMORROW = new Date(Date.now() + 24 * 60 * 60 * 1000).toISOString();
const seedsIn = (saved: SaveFolder): string[] => saved.unfinished().map(({position}) => position.record.seed);

test('games are in the order of play, though one is stamped tomorrow', () => {
	const saved = savedGames();
	saved.add({...GAME, seed: 'tomorrow', playedAt: TOMORROW}, 'unfinished');
	const [first, second] = ['first', 'second'].map(seed => new AutosavedGame({...GAME, seed}, saved));
	first.save();
	second.save();
	expect(seedsIn(saved)).toEqual(['second', 'first', 'tomorrow']);
	first.save();
	expect(seedsIn(saved)).toEqual(['first', 'second', 'tomorrow']);
	expect(saved.unfinished()[0].position.record.playedAt < TOMORROW).toBe(true);
});

test('the game just finished is the one to replay, though another is stamped tomorrow', () => {
	const saved = savedGames();
	saved.add({...FINISHED, playedAt: TOMORROW}, 'finished');
	new AutosavedGame({...FINISHED, seed: 'today'}, saved).save();
	expect(saved.lastFinished().position.record.seed).toBe('today');
});

test('a game played on a slow clock, or after a file was named by hand, is still the latest', () => {
	const {folder, plant} = home();
	plant('unfinished', 'mine.json', {...fixture('record-1-unfinished'), seed: 'mine'});
	const saved = savedGames(folder);
	saved.add({...GAME, seed: 'slow', playedAt: '1970-01-02T00:00:00.000Z'}, 'unfinished');
	expect(seedsIn(saved)).toEqual(['slow', 'mine']);
});

/** How often the work reads a field of its items, for each item. */
function readsEach<Item extends object>(count: number, make: (index: number) => Item, work: (items: Item[]) => void) {
	let reads = 0;
	const get = (item: Item, key: string | symbol): unknown => {
		reads++;
		return Reflect.get(item, key);
	};
	work(Array.from({length: count}, (_, index) => new Proxy(make(index), {get})));
	return reads / count;
}

const timeAt = (index: number): string => new Date(index * 1000).toISOString();
const save = (name: string, changes: object) => ({path: `${name}.json`, position: {record: {...GAME, ...changes}}});

test.each([
	['different games', (index: number) => save(`1T1Z-g${index}-s`, {startedAt: timeAt(index)}), () => 0],
	['games with one beginning', (index: number) => save(`1T1Z-g${index}-s`, {}), () => 0],
	['branches of one game', (index: number) => save(`${index}`, {moves: [{x: -1, y: index}]}), () => 0],
	['copies of one save', (index: number) => save(`${index}`, {}), (count: number) => count - 1],
])('ten times as many %s are no more work each to sort out', (_name, make, superseded) => {
	const reads = (count: number): number =>
		readsEach(count, make, saves => expect(findSuperseded(saves).size).toBe(superseded(count)));
	expect(reads(1000)).toBeLessThan(1.5 * reads(100));
});

test('a save is superseded only by one with all of its moves and aids', () => {
	const [start, hinted] = [save('a', {moves: [], aids: []}), save('b', {moves: [], aids: ['hints']})];
	expect([...findSuperseded([start, hinted, save('c', {aids: []})])]).toEqual([start]);
});

test('ten times as many games on one layout are no more work each to rank', () => {
	const make = (index: number) => ({
		layout: 'a',
		seedKey: 'a',
		aids: [],
		startedAt: timeAt(index),
		playedAt: timeAt(index),
	});
	const reads = (count: number): number =>
		readsEach(count, make, results => {
			const reasonsFor = judgeRanking(results);
			expect(results.filter(result => reasonsFor(result).length === 0)).toHaveLength(1);
		});
	expect(reads(1000)).toBeLessThan(1.5 * reads(100));
});

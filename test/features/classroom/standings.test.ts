// The fixture holds format 1 of a class's files: a game that the host won, and a daily with no miss.
import {expect, onTestFinished, test, vi} from 'vitest';
import {finish} from '../../../source/engine/coroutine.js';
import {Standings} from '../../../source/features/classroom/standings.js';
import {dailyRows, describeUnrated, ladderTable} from '../../../source/features/classroom/text.js';
import {fixture} from '../../support/home.js';
import {scratch} from '../../support/program.js';
import {roomWith} from './room.js';

const {host, guest, daily} = fixture('class-1');
const [DAY, GAME] = ['2026-01-01', 'game-0123456789abcdef.json'];
const DAILY = `daily-battleboats-${DAY}.json`;

function tablesOf(...members) {
	const room = roomWith(...members);
	return finish(new Standings(room.folder, room.games).refresh({...room.live, playing: []}, DAY));
}

const RATED = [
	[1, 'user1', 1516, 1, 0],
	[2, 'user2', 1484, 0, 1],
	[3, 'user3', 1500, 0, 0],
];

test('a game that both files agree on is rated', () => {
	expect(ladderTable(tablesOf({[GAME]: host}, {[GAME]: guest})).slice(1)).toEqual(RATED);
});

test.each([
	["a copy of the winner's file", {...host}],
	['a claim to have been the guest', {...guest, opponent: 1}],
	['a game against themselves', {...host, opponent: 3}],
	['junk', {version: 1, moves: 'many'}],
])('%s from a third member changes no standing', (_name, file) => {
	expect(ladderTable(tablesOf({[GAME]: host}, {[GAME]: guest}, {[GAME]: file})).slice(1)).toEqual(RATED);
});

const trim = (side, end, ...more) => ({...side, moves: [...side.moves.slice(0, end), ...more]});
const withMoves = (side, change) => ({...side, moves: side.moves.map(move => ({...move, ...change(move)}))});

test.each([
	['is deleted', undefined, /^user1 vs user2: a file is missing$/],
	['is from a newer release', {...guest, version: 2}, /missing/],
	['stops halfway', trim(guest, 20), /^user1 vs user2: not finished$/],
	['admits defeat but reveals no fleet', trim(guest, -2), /^user2 abandoned a game with user1$/],
	['has other rules', {...guest, terms: {fleet: [2]}}, /^user1 vs user2: files disagree$/],
	['reveals another fleet', withMoves(guest, ({commit}) => commit && {commit: '0'.repeat(64)}), /disagree/],
	['has moves that are junk', {...guest, moves: [1, null, {x: 'a'}]}, /disagree/],
])('a game is not rated if one file %s', (_name, file, words) => {
	const {ladder, unrated} = tablesOf({[GAME]: host}, file && {[GAME]: file});
	expect(ladder.map(({wins, losses}) => wins + losses)).toEqual([0, 0, 0]);
	expect(unrated.map(describeUnrated)).toEqual([expect.stringMatching(words)]);
});

test("the daily's table holds only games that replay to the end, and marks one that is too lucky", () => {
	const misses = Array.from({length: 40}, (_, index) => ({kind: 'shot', x: 1 + (index % 6), y: index % 3}));
	const slow = {...daily, moves: [...misses, ...daily.moves]};
	const unfinished = {...daily, turns: 1, moves: daily.moves.slice(1)};
	const [table] = tablesOf({[DAILY]: slow}, {[DAILY]: daily}, {[DAILY]: unfinished}).dailies;
	expect(dailyRows(table)).toEqual([
		[1, 'user2', '17 turns', expect.stringMatching(/[A-F]/), 'too lucky?'],
		[2, 'user1', '57 turns', expect.stringMatching(/[A-F]/), expect.any(String)],
	]);
});

test.each([
	['trims their last moves', host, trim(guest, -3)],
	['comes back to answer after the other has quit', trim(host, 21), trim(guest, 22)],
	[
		'comes back to resign after the other has quit',
		trim(host, 20),
		trim(guest, 20, {resign: true}, guest.moves.at(-2)),
	],
	['spoils their file', host, {...guest, moves: [null]}],
	['makes a game up', undefined, guest],
])('nobody is blamed when the loser %s', (_name, honest, loser) => {
	const {unrated} = tablesOf(honest && {[GAME]: honest}, {[GAME]: loser});
	expect(unrated).toMatchObject([{logins: ['user1', 'user2'], by: null}]);
});

/** Each member's files, for games that are given as `[winner, loser]`. */
function filesFor(games) {
	const members = [{}, {}, {}];
	for (const [index, [winner, loser]] of games.entries()) {
		const name = `game-${String(index).padStart(16, '0')}.json`;
		members[winner - 1][name] = {...host, opponent: loser};
		members[loser - 1][name] = {...guest, opponent: winner};
	}
	return members;
}

const SEASON = [...Array(28).fill([1, 2]), ...Array(14).fill([2, 1])];

test('ratings do not depend on the order of the games', () => {
	const games = [[3, 1], ...SEASON, [2, 3]];
	expect(tablesOf(...filesFor(games)).ladder).toEqual(tablesOf(...filesFor([...games].reverse())).ladder);
});

test.each([[[[3, 2]]], [[[3, 1]]], [Array(2).fill([3, 2])]])('a newcomer who won %j ranks below 28-14', wins => {
	const {ladder} = tablesOf(...filesFor([...SEASON, ...wins]));
	expect(ladder.map(({login}) => login)).toEqual(['user1', 'user3', 'user2']);
});

test.each([
	...Object.keys(guest).map(field => [GAME, field, {...guest, [field]: 'DEEP'}]),
	[GAME, 'a term', {...guest, terms: {...guest.terms, size: 'DEEP'}}],
	[GAME, 'a move', trim(guest, 1, {commit: 'DEEP'})],
	[DAILY, 'a move', {...daily, moves: ['DEEP']}],
	[DAILY, 'aids', {...daily, aids: 'DEEP'}],
	['here.json', 'isHere', {version: 1, isHere: 'DEEP'}],
])('%s is skipped if %s is nested 20,000 deep', (name, _field, data) => {
	const text = JSON.stringify(data).replace('"DEEP"', '['.repeat(20_000) + ']'.repeat(20_000));
	const {folder, games, live, problem} = roomWith({[GAME]: host}, {[name]: text});
	expect(problem).toBeUndefined();
	const {unrated, dailies} = finish(new Standings(folder, games).refresh(live, DAY));
	expect([unrated.map(({reason}) => reason), dailies[0].rows]).toEqual([['deleted'], []]);
});

test.each([
	['quits', 0],
	['is killed', 500],
])('checking goes on from where it stopped when the program %s', (ending, msEach) => {
	const [{folder, games, live}, cache] = [roomWith(...filesFor(SEASON)), scratch()];
	const observe = vi.spyOn(games[0].remote, 'deal');
	vi.spyOn(performance, 'now').mockImplementation(() => observe.mock.calls.length * msEach);
	onTestFinished(() => void vi.restoreAllMocks());
	const first = new Standings(folder, games, cache);
	const work = first.refresh(live, DAY);
	while (observe.mock.calls.length < 30) work.next();
	if (ending === 'quits') first.save();
	const {ladder} = finish(new Standings(folder, games, cache).refresh(live, DAY));
	expect(observe).toHaveBeenCalledTimes(SEASON.length);
	expect(ladder[0]).toMatchObject({login: 'user1', wins: 28, losses: 14});
});

// The fixture holds format 1 of a class's files: a game that the host won, and a daily with no miss.
import {expect, test} from 'vitest';
import {Standings} from '../../source/classroom/standings.js';
import {dailyRows, describeUnrated, ladderTable} from '../../source/classroom/text.js';
import {finish} from '../../source/engine/coroutine.js';
import {fixture} from '../support/home.js';
import {roomWith} from './room.js';

const {host, guest, daily} = fixture('class-1');
const [DAY, GAME] = ['2026-01-01', 'game-0123456789abcdef.json'];
const DAILY = `daily-battleboats-${DAY}.json`;

function tablesOf(...members) {
	const room = roomWith(...members);
	return finish(new Standings(room.folder, room.games).refresh({...room.live, playing: []}, DAY));
}

const RATED = [
	[1, 'user1', 1662, 1, 0],
	[2, 'user2', 1338, 0, 1],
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

const withMoves = (side, change) => ({...side, moves: side.moves.map(move => ({...move, ...change(move)}))});

test.each([
	['is deleted', undefined, /^user2 deleted a game with user1$/],
	['is from a newer release', {...guest, version: 2}, /^user2 deleted/],
	['stops before its reveal', {...guest, moves: guest.moves.slice(0, 20)}, /^user\d abandoned a game with user\d$/],
	['has other rules', {...guest, terms: {fleet: [2]}}, /^user1 and user2 disagree/],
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

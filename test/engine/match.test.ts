import {expect, test} from 'vitest';
import {enterGame} from '../../source/app/start.js';
import {Match} from '../../source/engine/match.js';
import {newRecord} from '../../source/engine/record.js';
import {suggestShot} from '../../source/index.js';
import {gameOf, shot} from '../support/deal.js';
import {boat, drive, testApp} from '../support/screens.js';

const BATTLEBOATS = gameOf('battleboats');

const recordFor = (game = BATTLEBOATS) => newRecord(game, {fleet: '2 1', versus: 'hard'}, 'test');

/** A player who answers on a later turn of the event loop. */
const slow = (boats, aim) => ({
	async move(view) {
		await new Promise(resolve => setImmediate(resolve));
		return view.isPlacing ? {kind: 'place', boats} : shot(aim(view.enemy));
	},
});

/** Plays the solver against a player who only shoots along the top, and gives every view that a spectator had. */
async function watched(solversFleet) {
	const match = new Match({...recordFor(), players: ['hard', 'easy']});
	const views = [];
	match.watch(() => views.push(match.view('spectator')));
	const alongTheTop = ({turns}) => ({x: turns % 10, y: 0});
	await match.run([slow(solversFleet, suggestShot), slow([boat(4, 4, 2, 'h'), boat(7, 1, 1, 'h')], alongTheTop)]);
	return {match, views};
}

test('two slow players finish a match with no keyboard, and a spectator learns nothing but the answers', async () => {
	const one = await watched([boat(0, 0, 2, 'v'), boat(9, 9, 1, 'h')]);
	const two = await watched([boat(0, 0, 2, 'v'), boat(3, 6, 1, 'h')]);
	expect(one.views).toHaveLength(one.match.record.moves.length);
	expect(one.views.at(-1)).toMatchObject({
		outcome: 'won',
		home: {shots: expect.arrayContaining([{x: 0, y: 0, result: 'hit'}])},
	});
	expect(one.views).toEqual(two.views);
	expect(one.match.view(0)).not.toEqual(two.match.view(0));
});

test('a promised move that breaks the rules fails the match, and is not recorded', async () => {
	const match = new Match(recordFor());
	await expect(match.run([slow([], suggestShot)])).rejects.toThrow('at least one boat');
	expect(match.record.moves).toEqual([]);
});

test('keys answer while a player thinks, its move appears when it comes, and leaving cancels the next', async () => {
	const requests = [];
	const createPlayer = (_level, {layout: {boats}}) => ({
		move: ({isPlacing}, signal) =>
			isPlacing ? {kind: 'place', boats} : new Promise(answer => requests.push({answer, signal})),
	});
	const app = testApp();
	const {presenters} = app;
	app.presenters = () => presenters(BATTLEBOATS);
	const open = app.games.start(recordFor({...BATTLEBOATS, opponents: {...BATTLEBOATS.opponents, createPlayer}}), false);
	const screen = drive(enterGame(app, open)).press('a\r\r');
	expect(screen.press('ll\r').words).toMatch(/Target 2 0.*It is not your turn/);

	const changed = new Promise(resolve => Object.assign(app.games, {onChange: resolve}));
	requests[0].answer(shot({x: 9, y: 8}));
	await changed;
	expect(screen.send({name: 'change'}).settle().words).toContain('Hard miss at 9 8');

	expect(screen.press('\rq').hasQuit).toBe(true);
	const {moves} = open.match.snapshot;
	app.games.close();
	expect(requests[1].signal.aborted).toBe(true);
	requests[1].answer(shot({x: 9, y: 7}));
	await new Promise(resolve => setImmediate(resolve));
	expect(open.match.snapshot.moves).toBe(moves);
});

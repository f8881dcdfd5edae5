import {expect, test} from 'vitest';
import {finish} from '../../source/engine/coroutine.js';
import {tally} from '../../source/scores/tally.js';
import {readResults} from '../../source/storage/results.js';
import {deal, load, shot} from '../support/deal.js';
import {drive, driveGame, testApp} from '../support/screens.js';

/** An app in which games of one boat have been won in these turns, in this order, each on a layout of its own. */
function appWith(turns) {
	const app = testApp();
	for (const [index, count] of turns.entries()) {
		const record = deal({game: 'battleboats', fleet: [1]}, `game-${index}`);
		const time = `2026-01-0${index + 1}T12:00:00.000Z`;
		const moves = [...Array(count - 1).fill({x: -1, y: 0}), {x: index, y: 0}].map(shot);
		const layout = {boats: [{x: index, y: 0, length: 1, vertical: false}]};
		app.saved.add(load({...record, layout, moves, startedAt: time, playedAt: time}), 'finished');
	}
	return app;
}

const open = (app, label) => drive(app.menu()).choose(label).settle();

test('history lists finished games, the latest first, and opens any replay by key or click', () => {
	const history = open(appWith([3, 7, 5]), 'History');
	expect(history.text).toMatch(/1 of 3.*01-03 +sank 1 boat in 5 turns.*01-02 +sank 1 boat in 7 turns.*game-2/s);
	expect(history.press('j\r').text).toContain('REPLAY 0/7');
	expect(history.press('\x1b').click('01-01').click('01-01').text).toContain('REPLAY 0/3');
	expect(open(testApp(), 'History').text).toContain('No finished games yet');
});

test('a best score opens its replay', () => {
	const scores = open(appWith([3, 7, 5]), 'Scores');
	expect(scores.press('\r').text).toContain('REPLAY 0/3');
	expect(scores.press('\x1b').press('2').text).toContain('REPLAY 0/5');
	expect(scores.press('\x1b').click('game-1').text).toContain('REPLAY 0/7');
});

test.each([
	[[9, 8, 7, 3, 2, 1], 'Getting better: 2.0 turns in the last 3, after 8.0 turns.'],
	[[20, 1, 2, 3, 7, 8, 9], 'Slipping: 8.0 turns in the last 3, after 2.0 turns.'],
])('scores say whether %j is getting better', (turns, verdict) => {
	expect(open(appWith(turns), 'Scores').words).toContain(verdict);
	expect(open(appWith(turns.slice(0, 5)), 'Scores').words).not.toContain('in the last');
});

test('in Scout a win leads to the next round, a loss or a hint ends the run, and the longest is kept', () => {
	let round = 0;
	const app = testApp({drawSeed: () => `round-${++round}`});
	const attack = person => {
		const {x, y} = deal({game: 'paintball'}, `round-${round}`).layout[person];
		return `${x} ${y} o\r`;
	};
	const game = driveGame({game: 'paintball', scout: true}, {app, seed: 'round-0'});
	expect(game.press(attack('opponent')).settle().words).toMatch(/A run of 1 win.*next round/s);
	expect(game.press('\r').text).toMatch(/ROUND 2.*Tries 3/s);
	expect(game.press(attack('opponent')).settle().words).toMatch(/A run of 2 wins.*Your longest!/s);
	expect(game.press('\r').press(attack('partner')).settle().words).toContain(
		'The run is over. Your longest is 2 wins.',
	);
	expect(game.press('\r').words).toContain('The run is over');
	expect(game.press('a').press(attack('opponent')).settle().words).toContain('A run of 1 win. Your longest is 2.');
	expect(
		game
			.press('\r')
			.press(`t${attack('opponent')}`)
			.settle().words,
	).toContain('The run is over');
	expect(tally(app.saved.games, finish(readResults(app.saved))).paintball).toMatchObject([
		{mode: 'scout', run: 0, longestRun: 2},
	]);
});

test('Enter starts the next round after a win by the question, unless it is the end of the answer', () => {
	const {x, y} = deal({game: 'paintball'}, 'test').layout.opponent;
	const won = () => driveGame({game: 'paintball', scout: true}).press(`${x} ${y}\ro`);
	expect(won().settle().press('\r').text).toContain('ROUND 2');
	expect(won().press('pponent\r').settle().words).toContain('You won.');
});

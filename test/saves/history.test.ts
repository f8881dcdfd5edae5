import {expect, test} from 'vitest';
import {scoresScreen} from '../../source/app/start.js';
import {finish} from '../../source/engine/coroutine.js';
import {SCORING} from '../../source/games/battleboats/scoring.js';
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

const open = app => drive(scoresScreen(app, app.menu)).settle();

test('a tab of the scores lists finished games, the latest first, and opens any replay by key or click', () => {
	const history = open(appWith([3, 7, 5]))
		.press('\t')
		.settle();
	expect(history.text).toMatch(/Date +Mode +Result +Turns.*01-03 +Battleboats +sunk +5.*01-02 +\w+ +sunk +7.*game-2/s);
	expect(history.text.match(/turns/gi)).toHaveLength(1);
	expect(history.press('j\r').text).toContain('REPLAY 0/7');
	expect(history.press('\x1b').click('01-01').click('01-01').text).toContain('REPLAY 0/3');
	expect(history.press('\x1b').press('\t').text).toContain('3 ranked games');
	expect(open(testApp()).press('\t').text).toContain('No finished games yet');
});

test('a best score opens its replay', () => {
	const scores = open(appWith([3, 7, 5]));
	expect(scores.press('\r').text).toContain('REPLAY 0/3');
	expect(scores.press('\x1b').press('2').text).toContain('REPLAY 0/5');
	expect(scores.press('\x1b').click('game-1').text).toContain('REPLAY 0/7');
});

test.each([
	[[9, 8, 7, 3, 2, 1], 'Getting better: 2.0 turns in the last 3, after 8.0 turns.'],
	[[20, 1, 2, 3, 7, 8, 9], 'Slipping: 8.0 turns in the last 3, after 2.0 turns.'],
])('scores say whether %j is getting better', (turns, verdict) => {
	expect(open(appWith(turns)).words).toContain(verdict);
	expect(open(appWith(turns.slice(0, 5))).words).not.toContain('in the last');
});

test('scores grade the aim of the latest games, after the table is up', () => {
	const app = appWith([9, 1]);
	const scores = drive(scoresScreen(app, app.menu));
	while (!scores.text.includes('ranked games')) scores.wait();
	expect(scores.text).not.toContain('Aim');
	expect(scores.settle().words).toMatch(/Aim over time F [A-D]/);
});

function statisticsOf(results, more = {}) {
	const sample = {
		mode: 'hard',
		fleet: [5, 4, 3, 3, 2],
		rules: {},
		fired: 50,
		hits: 17,
		seed: 's',
		playedAt: '',
		...more,
	};
	const ranked = results.map((isWon, index) => ({...sample, isWon, isSunk: isWon, turns: 50 - index}));
	return SCORING.statisticsOf({sample, ranked, unranked: 0});
}

test('against an opponent, losses count in the trend', () => {
	const {notes} = SCORING.tableOf(statisticsOf([true, true, true, true, true, false, false, true]));
	expect(notes).toEqual(['Slipping: 50% won in the last 4, after 100% won.']);
});

test('the full screen has no bar that the fleet cannot reach, and names a friend plainly', () => {
	const statistics = statisticsOf([true], {mode: 'remote', rival: 'Ann'});
	const {title, chart} = SCORING.tableOf(statistics);
	expect([title, chart.bars[0].label]).toEqual(['Battleboats vs Ann', '11-20']);
});

test('in Scout a win leads to the next round, a loss or a hint ends the run, and the longest is kept', () => {
	let round = 0;
	const app = testApp({drawSeed: () => `round-${++round}`});
	const attack = person => {
		const {x, y} = deal({game: 'paintball'}, `round-${round}`).layout[person];
		return `${x} ${y} o\r`;
	};
	const game = driveGame({game: 'paintball', scout: true}, {app, seed: 'round-0'});
	expect(game.press(attack('opponent')).settle().words).toMatch(/Run 1 win.*next round/s);
	expect(game.press('\r').text).toMatch(/ROUND 2.*Tries 3/s);
	expect(game.press(attack('opponent')).settle().words).toMatch(/Run 2 wins.*Your longest!/s);
	expect(game.press('\r').press(attack('partner')).settle().words).toContain('Run over, longest 2');
	expect(game.press('\r').words).toContain('Run over');
	expect(game.press('a').press(attack('opponent')).settle().words).toContain('Run 1 win, longest 2');
	expect(
		game
			.press('\r')
			.press(`t${attack('opponent')}`)
			.settle().words,
	).toContain('Run over');
	expect(finish(app.games.history.scores(app.launch.dailySeed())).json.paintball).toMatchObject([
		{mode: 'scout', run: 0, longestRun: 2},
	]);
});

test('Enter starts the next round after a win by the question, unless it is the end of the answer', () => {
	const {x, y} = deal({game: 'paintball'}, 'test').layout.opponent;
	const won = () => driveGame({game: 'paintball', scout: true}).press(`${x} ${y}\ro`);
	expect(won().settle().press('\r').text).toContain('ROUND 2');
	expect(won().press('pponent\r').settle().words).toContain('You won');
});

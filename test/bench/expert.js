// Expert plays the opponents of sparring.js with the default fleet. Both begin knowing nothing, and take turns to
// start. The intervals treat games as independent, which is only roughly true of players that learn.

import {meanWithin, report, reportRatio} from './report.js';
import {PANEL, playMatch, startLevel} from './sparring.js';

const GAMES = 1000;

/** One game's difference in turns varies by about 11, so it takes this many to measure half a turn. */
const LAYOUTS = 5000;

/** A share as a percentage, with its 95% Wilson interval. */
function shareWithin(count, total) {
	const margin = 1.96 * Math.sqrt((count * (total - count)) / total + 1.96 ** 2 / 4);
	const [low, high] = [-margin, margin].map(side => (100 * (count + 1.96 ** 2 / 2 + side)) / (total + 1.96 ** 2));
	return `${((100 * count) / total).toFixed(1)}% (${low.toFixed(1)} to ${high.toFixed(1)})`;
}

/** A level that adds all its time, whether starting, moving or learning, to `clock.ms`. */
function timed(level, clock) {
	const time = work => input => {
		const startedAt = performance.now();
		const output = work?.(input);
		clock.ms += performance.now() - startedAt;
		return output;
	};
	const start = time(startLevel(level));
	return game => {
		const {move, leave} = start(game);
		return {move: time(move), leave: time(leave)};
	};
}

function benchWins() {
	for (const {name, target, start} of PANEL) {
		const views = playMatch([startLevel('expert'), start()], GAMES, `bench ${name}`);
		const wins = views.filter(({outcome}) => outcome === 'won').length;
		report(`Wins: ${name}`, shareWithin(wins, GAMES), `at least ${100 * target}%`, wins >= target * GAMES);
	}
}

function benchUniform() {
	const [expert, hard] = ['expert', 'hard'].map(level =>
		playMatch([startLevel(level)], LAYOUTS, 'bench uniform').map(({enemy}) => enemy.turns),
	);
	const extra = meanWithin(expert.map((turns, index) => turns - hard[index]));
	const result = `${extra.text}; ${meanWithin(expert).text} against ${meanWithin(hard).text}`;
	report('Turns more than hard, on uniform fleets', result, 'at most 0.5', extra.mean <= 0.5);
}

function benchTime() {
	const [ours, theirs, games] = [{ms: 0}, {ms: 0}, 50];
	const contestants = [timed('expert', ours), timed('hard', theirs)];
	const rounds = Array.from({length: 21}, (_, round) => {
		ours.ms = theirs.ms = 0;
		playMatch(contestants, games, `bench time ${round}`);
		return [ours.ms / games, theirs.ms / games];
	});
	const [expert, hard] = [0, 1].map(seat => rounds.map(round => round[seat]));
	reportRatio('Thinking time a game', expert, hard, {unit: 'ms', baseline: 'hard', atMost: 3});
}

export function benchExpert() {
	benchWins();
	benchUniform();
	benchTime();
}

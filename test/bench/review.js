// Each player plays the same layouts of the default fleet. Aim must rank the players in order, and the solver's mean
// luck must be zero within its interval. Random play looks lucky, because its aim cost exceeds the turns that it loses.

import {writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {battleboats, createRandom, DEFAULT_FLEET, suggestShot} from '../../dist/index.js';
import {importInternals} from '../support/internals.js';
import {scratch} from '../support/program.js';
import {CELLS} from '../support/scout.js';
import {KEY, launch} from '../support/terminal.js';
import {longGame} from './replay.js';
import {meanWithin, report, reportRatio} from './report.js';

const GAMES = 1000;
const ROUNDS = 21;
const OPTIONS = {fleet: DEFAULT_FLEET};

function randomShot({shots}, seed) {
	const unshot = CELLS.filter(cell => !shots.some(({x, y}) => x === cell.x && y === cell.y));
	return unshot[Math.floor(createRandom(`${seed} ${shots.length}`)() * unshot.length)];
}

/** Plays one game, and measures its aim and luck. */
function reviewedGame(shoot, seed, {finish, aimOf, cluesOf, turnsOfLuck}) {
	const match = battleboats.start(OPTIONS, battleboats.deal(OPTIONS, createRandom(seed)));
	const game = {turns: 0, cost: 0};
	while (!match.isOver()) {
		const view = match.view();
		match.play(shoot(view, seed));
		game.turns++;
		game.cost += aimOf(cluesOf(view), match.view().shots.at(-1)).cost;
	}
	return {...game, luck: finish(turnsOfLuck({...match.view(), turns: game.turns}, game.cost))};
}

async function benchMeasure() {
	const internals = await importInternals(
		'games/battleboats/solver/computer',
		'games/battleboats/solver/review',
		'games/battleboats/solver/assess',
		'games/battleboats/solver/clues',
		'engine/coroutine',
	);
	const players = {
		solver: view => suggestShot(view),
		normal: (view, seed) => internals.computerShot('normal', view, seed),
		easy: (view, seed) => internals.computerShot('easy', view, seed),
		random: randomShot,
	};
	let better;
	for (const [name, shoot] of Object.entries(players)) {
		const games = Array.from({length: GAMES}, (_, index) => reviewedGame(shoot, `bench-${index}`, internals));
		const [turns, cost, luck] = ['turns', 'cost', 'luck'].map(key => meanWithin(games.map(game => game[key])));
		const isRanked = better ? cost.mean - cost.margin > better.mean + better.margin : cost.mean === 0;
		report(`Turns that aim cost, ${name}`, cost.text, better ? `above ${better.name}` : 'none', isRanked);
		const target = name === 'solver' ? ['0 within its margin', Math.abs(luck.mean) <= luck.margin] : [];
		report(`Turns that luck saved, ${name}`, luck.text, ...target);
		report(`Turns taken, ${name}`, turns.text);
		better = {name, ...cost};
	}
}

/** Milliseconds from `?` until help shows. It then goes back to the screen that has the text `back`. */
async function timeHelp(game, back) {
	const startedAt = performance.now();
	await game.press('?', 'redraw, suspend');
	const elapsed = performance.now() - startedAt;
	await game.press(KEY.escape, back);
	return elapsed;
}

async function benchKeys() {
	const path = join(scratch(), 'game.json');
	writeFileSync(path, JSON.stringify(longGame()));
	const [busy, idle] = [[], []];
	for (let round = 0; round < ROUNDS; round++) {
		const game = await launch(['replay', path]);
		await timeHelp(game, 'REPLAY');
		await game.press('v', /Reviewing turn \d\d/);
		busy.push(await timeHelp(game, 'turns lost'));
		idle.push(await timeHelp(game, 'turns lost'));
		await game.quit();
	}
	reportRatio('A key while the review works', busy, idle, {unit: 'ms', baseline: 'once it is done', atMost: 2});
}

export async function benchReview() {
	await benchKeys();
	await benchMeasure();
}

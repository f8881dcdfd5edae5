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

/** Plays one game, and adds up the review of each shot. */
function reviewedGame(shoot, seed, {finish, reviewShot}) {
	const match = battleboats.start(OPTIONS, battleboats.deal(OPTIONS, createRandom(seed)));
	const game = {turns: 0, cost: 0, luck: 0};
	while (!match.isOver()) {
		const view = match.view();
		match.play(shoot(view, seed));
		const {cost, luck} = finish(reviewShot(view, match.view().shots.at(-1)));
		game.turns++;
		game.cost += cost;
		game.luck += luck;
	}
	return game;
}

/** The share of the variance in turns that is gone once aim and luck are taken out. */
function explained(games) {
	const spread = values => meanWithin(values).margin ** 2;
	const left = spread(games.map(({turns, cost, luck}) => turns - cost + luck));
	return `${Math.round(100 * (1 - left / spread(games.map(game => game.turns))))}%`;
}

async function benchMeasure() {
	const internals = await importInternals(
		'games/battleboats/solver/computer',
		'games/battleboats/solver/review',
		'engine/work',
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
		report(`Turns that luck saved, ${name}`, luck.text, '0 within its margin', Math.abs(luck.mean) <= luck.margin);
		report(`Turns taken, ${name}`, `${turns.text}; aim and luck explain ${explained(games)} of the variance`);
		better = {name, ...cost};
	}
}

/** Milliseconds from `?` until help shows. It then goes back to the screen that has the text `back`. */
async function timeHelp(game, back) {
	const startedAt = performance.now();
	await game.press('?', 'Keys that aim');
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
		await game.see('The solver takes');
		await timeHelp(game, 'REPLAY');
		await game.press('v', /Reviewing turn \d\d/);
		busy.push(await timeHelp(game, 'Aim cost'));
		idle.push(await timeHelp(game, 'Aim cost'));
		await game.quit();
	}
	reportRatio('A key while the review works', busy, idle, {unit: 'ms', baseline: 'once it is done', atMost: 2});
}

export async function benchReview() {
	await benchKeys();
	await benchMeasure();
}

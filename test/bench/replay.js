// Samples the resident size after each step through a replay, and compares the last shots with early ones.

import {writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {setTimeout as sleep} from 'node:timers/promises';
import {battleboats, createRandom, DEFAULT_FLEET, suggestShot} from '../../dist/index.js';
import {scratch} from '../support/program.js';
import {CELLS} from '../support/scout.js';
import {KEY, launch} from '../support/terminal.js';
import {median, report} from './report.js';
import {megabytesOf} from './subject.js';

const SHOTS = 60;

/** The first seed's game that takes exactly 60 shots, when the solver takes over after some scattered ones. */
export function longGame() {
	for (let index = 0; ; index++) {
		const [seed, options] = [`replay-${index}`, {fleet: DEFAULT_FLEET}];
		const layout = battleboats.deal(options, createRandom(seed));
		const match = battleboats.start(options, layout);
		const moves = CELLS.filter((_, at) => at % 4 === 0);
		for (const move of moves) match.play(move);
		while (!match.isOver()) {
			moves.push(suggestShot(match.view()));
			match.play(moves.at(-1));
		}
		if (moves.length === SHOTS) return {version: 1, game: 'battleboats', options, seed, layout, moves};
	}
}

/** Steps faster than the review of each shot can be worked out, so that work is abandoned all the way. */
export async function benchReplay() {
	const path = join(scratch(), 'game.json');
	writeFileSync(path, JSON.stringify(longGame()));
	const game = await launch(['replay', path]);
	const sizes = [];
	for (let shot = 1; shot <= SHOTS; shot++) {
		await Promise.all([game.press(KEY.right, `REPLAY ${shot}/`), sleep(200)]);
		sizes.push(megabytesOf(game.pty.pid));
	}
	await game.quit();
	const [early, late] = [median(sizes.slice(10, 20)), median(sizes.slice(-10))];
	const result = `${late.toFixed(1)} MB over the last 10 shots, ${early.toFixed(1)} MB over shots 11 to 20`;
	const highest = `highest ${Math.max(...sizes).toFixed(1)} MB`;
	report('Memory, stepping through a replay', `${result}; ${highest}`, 'within 10%', late <= early * 1.1);
}

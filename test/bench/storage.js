// Compares start-up and `scores --json` between two home folders of different sizes, in alternate runs.

import {spawnSync} from 'node:child_process';
import {mkdirSync, readdirSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {battleboats, createRandom, DEFAULT_FLEET} from '../../dist/index.js';
import {cleanEnv, PROGRAM, scratch} from '../support/program.js';
import {CELLS} from '../support/scout.js';
import {reportRatio} from './report.js';
import {Subject} from './subject.js';

/** A home with this many games, each swept cell by cell, which makes a finished one twice the usual length. */
function homeWith(count, section = 'finished', cells = CELLS) {
	const HOME = scratch();
	const folder = join(HOME, '.local/state/blindshot', section);
	mkdirSync(folder, {recursive: true});
	for (let index = 0; index < count; index++) {
		const [seed, options] = [`bench-${index}`, {fleet: DEFAULT_FLEET}];
		const layout = battleboats.deal(options, createRandom(seed));
		const match = battleboats.start(options, layout);
		const moves = cells.filter(cell => !match.isOver() && match.play(cell));
		const playedAt = new Date(1e12 + index * 1000).toISOString();
		const record = {version: 1, game: 'battleboats', options, seed, layout, startedAt: playedAt, playedAt, moves};
		writeFileSync(join(folder, `${seed}.json`), JSON.stringify(record));
	}
	return {HOME};
}

async function timeFirstFrame(args, env) {
	const subject = new Subject([PROGRAM, ...args], env);
	const ms = await subject.timeTo('quit');
	await subject.stop();
	return ms;
}

function timeScores(env, count) {
	const startedAt = performance.now();
	const {stdout} = spawnSync(process.execPath, [PROGRAM, 'scores', '--json'], {env: cleanEnv(env)});
	const ms = performance.now() - startedAt;
	if (JSON.parse(stdout).battleboats[0].games !== count) throw new Error('Not every game was scored.');
	return ms;
}

/** Both measurements in each round, taking turns to go first. */
async function interleave(rounds, ...measures) {
	const results = [[], []];
	for (let round = 0; round < rounds; round++) {
		for (const index of round % 2 ? [1, 0] : [0, 1]) results[index].push(await measures[index]());
	}
	return results;
}

export async function benchStorage() {
	const [empty, some, full] = [0, 2500, 10_000].map(count => homeWith(count));
	for (const [screen, args] of [
		['the menu', []],
		['Battleboats', ['battleboats']],
	]) {
		const times = await interleave(
			41,
			() => timeFirstFrame(args, full),
			() => timeFirstFrame(args, empty),
		);
		reportRatio(`First frame of ${screen}, 10,000 games`, ...times, {
			unit: 'ms',
			baseline: 'an empty home',
			atMost: 1.1,
		});
	}
	const times = await interleave(
		9,
		() => timeScores(full, 10_000),
		() => timeScores(some, 2500),
	);
	reportRatio('`scores`, 10,000 games', ...times, {unit: 'ms', baseline: '2,500 games', atMost: 4});
}

export async function benchUnfinished() {
	// No fleet sinks in 16 shots.
	const [some, full] = [1000, 10_000].map(count => homeWith(count, 'unfinished', CELLS.slice(0, 16)));
	const times = await interleave(
		9,
		() => timeFirstFrame([], full),
		() => timeFirstFrame([], some),
	);
	const left = readdirSync(join(full.HOME, '.local/state/blindshot/unfinished')).length;
	if (left !== 10_000) throw new Error(`Only ${left} games were kept as unfinished.`);
	reportRatio('First frame of the menu, 10,000 unfinished games', ...times, {
		unit: 'ms',
		baseline: '1,000',
		atMost: 10,
	});
}

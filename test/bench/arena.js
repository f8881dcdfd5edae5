// The arena's rate and memory. Two trivial C++ bots play, and their shots a second are compared in each round with the
// round trips of baselines/bare-pipe.mjs. Each time in a sandbox includes finding that sandbox.

import {execFileSync, spawn} from 'node:child_process';
import {readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {cleanEnv, PROGRAM, ROOT, scratch} from '../support/program.js';
import {MACHINES, SANDBOXES} from '../support/sandboxes.js';
import {median, medianWithin, report} from './report.js';

/** It always hides in the same place and shoots in reading order, so every game has the same number of shots. */
const TRIVIAL_BOT = `#include <iostream>
int main() {
	int shot = 0;
	for (std::string line; getline(std::cin, line);) {
		if (line == "place") shot = 0, std::cout << "0 0 H 0 1 H 0 2 H 0 3 H 8 4 H" << std::endl;
		if (line == "shoot") std::cout << shot % 10 << ' ' << shot / 10 << std::endl, shot++;
	}
}`;

/** The winner fires 50 shots, and the loser 49. */
const SHOTS = 99;

function buildBot() {
	const bot = join(scratch(), 'bot');
	writeFileSync(`${bot}.cpp`, TRIVIAL_BOT);
	execFileSync('g++', ['-O2', `${bot}.cpp`, '-o', bot]);
	return bot;
}

const peakOf = pid => Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1024;

/** The shots a second, and the peak megabytes of the arena and its worker together. */
async function measure(bot, games, flags = [], env = {}) {
	const start = performance.now();
	const child = spawn(process.execPath, [PROGRAM, 'arena', bot, bot, '--games', String(games), ...flags], {
		env: cleanEnv(env),
	});
	let megabytes = 0;
	const timer = setInterval(() => {
		try {
			const workers = readFileSync(`/proc/${child.pid}/task/${child.pid}/children`, 'utf8').trim().split(' ');
			megabytes = [child.pid, ...workers].reduce((sum, pid) => sum + peakOf(pid), 0);
		} catch {
			// The worker has not started yet, or has just ended.
		}
	}, 500);
	const status = await new Promise(resolve => child.on('exit', resolve));
	clearInterval(timer);
	if (status !== 0) throw new Error(`The arena ended with ${status}.`);
	return {rate: (games * SHOTS * 1000) / (performance.now() - start), megabytes};
}

/** The seconds that a match takes on one core. Across two, where the system puts each process swamps all else. */
function timeMatch(bot, games, name) {
	const flags = ['--games', String(games), ...(name === 'none' ? ['--no-sandbox'] : [])];
	const [env, start] = [cleanEnv(MACHINES[name]?.()), performance.now()];
	execFileSync('taskset', ['-c', '0', process.execPath, PROGRAM, 'arena', bot, bot, ...flags], {env});
	return (performance.now() - start) / 1000;
}

/** Compares each sandbox with none: the time to start, from a match of one game, and the rate of 200 more. */
export async function benchSandboxes() {
	const bot = buildBot();
	const rounds = {none: [], bubblewrap: [], landlock: []};
	const names = Object.keys(rounds);
	for (let round = 0; round < 7; round++) {
		for (const name of names) {
			const start = timeMatch(bot, 1, name);
			rounds[name].push({start, play: timeMatch(bot, 201, name) - start});
		}
		names.push(names.shift());
	}
	for (const name of SANDBOXES) {
		const ratios = rounds[name].map(({play}, round) => rounds.none[round].play / play);
		const result = `${medianWithin(ratios)} × that with no sandbox`;
		report(`Shots a second under ${name}`, result, 'at least 0.9 ×', median(ratios) >= 0.9);
		const extra = rounds[name].map(({start}, round) => start - rounds.none[round].start);
		report(`Seconds that ${name} adds to a start`, medianWithin(extra));
	}
}

export async function benchArena() {
	const bot = buildBot();
	const ratios = [];
	for (let round = 0; round < 7; round++) {
		const bare = Number(execFileSync(process.execPath, [join(ROOT, 'test/bench/baselines/bare-pipe.mjs')]));
		ratios.push((await measure(bot, 2000)).rate / bare);
	}
	report(
		'Shots a second',
		`${medianWithin(ratios)} × a bare pipe's round trips`,
		'at least 0.5 ×',
		median(ratios) >= 0.5,
	);
	const [few, many] = [(await measure(bot, 10_000)).megabytes, (await measure(bot, 100_000)).megabytes];
	const result = `${(many / few).toFixed(2)} × that at 10,000; ${many.toFixed(0)} against ${few.toFixed(0)} MB`;
	report('Memory at 100,000 games', result, 'at most 1.2 ×', many <= 1.2 * few);
}

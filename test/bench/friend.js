// A host and a guest play over loopback, in 80×24 pseudo-terminals. A shot is slower than a cursor move because its
// file and folder are synced twice: by the shooter before sending it, and by the other side before drawing it.

import {stripVTControlCharacters} from 'node:util';
import {PROGRAM} from '../support/program.js';
import {KEY} from '../support/terminal.js';
import {median, medianWithin, report, reportRatio} from './report.js';
import {Subject} from './subject.js';

const [ROUNDS, TURNS] = [11, 8];

/** Long enough for a save on a busy disk, so that no key's work runs into the next one's time. */
const QUIET_MS = 120;

// Without effects a shot is one frame, so its last byte is the moment that it has been drawn.
const start = (...args) => new Subject([PROGRAM, ...args, '--no-motion']);

async function meet() {
	const host = start('host');
	await host.timeTo('to join');
	const [code] = /\d+(-[a-z]+){5}/.exec(stripVTControlCharacters(host.output));
	const guest = start('join', code);
	await guest.timeTo('rotate');
	for (const side of [host, guest]) {
		await side.quiet(QUIET_MS);
		for (const key of ['a', KEY.enter]) await side.press(key, QUIET_MS);
	}
	await host.quiet(QUIET_MS);
	return [host, guest];
}

/** The milliseconds from Enter on one side to the last byte of the other side's frame. */
async function timeShot(shooter, watcher) {
	const pressedAt = performance.now();
	await Promise.all([watcher.nextOutput(), shooter.tap(KEY.enter)]);
	await Promise.all([watcher.quiet(QUIET_MS), shooter.quiet(QUIET_MS)]);
	return watcher.lastOutputAt - pressedAt;
}

async function measureRound() {
	const sides = await meet();
	const alone = start('battleboats');
	await alone.timeTo('Target');
	await alone.quiet(QUIET_MS);
	const times = {far: [], key: [], near: []};
	for (let turn = 0; turn < TURNS; turn++) {
		for (const [shooter, watcher] of [sides, sides.toReversed()]) {
			times.key.push((await shooter.press(KEY.right)).ms);
			times.far.push(await timeShot(shooter, watcher));
		}
		await alone.press(KEY.right);
		times.near.push((await alone.press(KEY.enter, QUIET_MS)).ms);
	}
	await Promise.all([...sides, alone].map(subject => subject.stop()));
	return {far: median(times.far), key: median(times.key), near: median(times.near)};
}

export async function benchFriend() {
	const rounds = [];
	while (rounds.length < ROUNDS) rounds.push(await measureRound());
	const of = figure => rounds.map(round => round[figure]);
	reportRatio("A shot, drawn on the friend's screen", of('far'), of('key'), {
		unit: 'ms',
		baseline: 'a cursor move',
		atMost: 3,
	});
	const ratios = rounds.map(({far, near}) => far / near);
	report(
		'The same',
		`${medianWithin(ratios)} × a shot in a game for one, which takes ${median(of('near')).toFixed(1)} ms`,
	);
}

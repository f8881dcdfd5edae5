// Start, key time, bytes and memory. Each round starts every program in turn, in a pseudo-terminal with a clean
// environment and an empty home; the baselines always get 80×24. A start runs from the spawn until `Target` is written.
// A key runs to its frame's last byte, as the median of 16 cursor moves, and memory is the resident size after them.
// The first frame is every byte before the first key. Wake-ups are the main thread's context switches.

import {spawnSync} from 'node:child_process';
import {join} from 'node:path';
import {setTimeout as sleep} from 'node:timers/promises';
import {cleanEnv, PROGRAM, ROOT, scratch, transcript} from '../support/program.js';
import {KEY} from '../support/terminal.js';
import {EFFECT_QUIET_MS, LOOKS, measureWorstShot, startIn} from './looks.js';
import {median, report, reportRatio} from './report.js';
import {Subject} from './subject.js';

const ROUNDS = 21;
const BASELINES = {
	stock: join(ROOT, 'test/bench/baselines/stock-ink.mjs'),
	bare: join(ROOT, 'test/bench/baselines/bare-node.mjs'),
};

/** One figure from each measurement. */
const of = (measurements, figure) => measurements.map(each => each[figure]);

/** Round the edge of a square, so that every key moves the cursor. */
export const lap = side => [KEY.right, KEY.down, KEY.left, KEY.up].flatMap(key => Array(side).fill(key));

async function measureRound(subject) {
	const start = await subject.timeTo('Target');
	await sleep(200);
	const frame = subject.bytes;
	const moves = [];
	for (const key of lap(4)) moves.push(await subject.press(key));
	const {megabytes} = subject;
	await subject.stop();
	return {start, frame, megabytes, key: median(of(moves, 'ms')), move: median(of(moves, 'bytes'))};
}

/** The milliseconds that stock Ink takes over a cursor move. */
export async function measureStockKey() {
	return (await measureRound(new Subject([BASELINES.stock]))).key;
}

/** Cursor moves made at once after a shot, while the heat map's chances are being worked out. */
export async function measureBusyKey(look = LOOKS.text, flags = []) {
	// The chances would otherwise wait for the shot's effect to end.
	const subject = startIn(look, {flags: [...flags, '--no-motion']});
	await subject.timeTo('Target');
	for (const key of 'my') await subject.press(key);
	const times = [];
	for (const key of lap(2)) {
		await subject.tap(KEY.enter);
		await sleep(10);
		const pressedAt = performance.now();
		await subject.tap(key);
		times.push(subject.lastOutputAt - pressedAt);
		await sleep(30);
	}
	await subject.stop();
	return median(times);
}

export async function timeStart(subject) {
	const ms = await subject.timeTo('Target');
	await subject.stop();
	return ms;
}

function timeTranscript() {
	const {args, input, output} = transcript('battleboats-debug');
	const env = cleanEnv();
	const startedAt = performance.now();
	const {stdout} = spawnSync(process.execPath, [PROGRAM, ...args], {input, env});
	const ms = performance.now() - startedAt;
	if (stdout.toString() !== output) throw new Error('The transcript does not match.');
	return ms;
}

async function measureLongRun(bareMegabytes) {
	const subject = startIn(LOOKS.text);
	await subject.timeTo('Target');
	// The first look at the debug overlay has to be agreed to.
	for (const key of 'dyd') await subject.press(key);
	// Whole laps of the board, with a shot and a look at the debug overlay on each.
	const keys = [...lap(9), ':', '-', '1', ' ', '0', KEY.enter, 'd', 'd'];
	const sizes = [];
	for (let count = 0; count < 10_000; count++) {
		await subject.tap(keys[count % keys.length]);
		if (count % 100 === 99) sizes.push(subject.megabytes);
	}
	const [early, late] = [median(sizes.slice(20, 40)), median(sizes.slice(80))];
	const peak = Math.max(...sizes) / bareMegabytes;
	report('Memory, highest over 10,000 keys', `${peak.toFixed(2)} × bare Node`, 'at most 2.2 ×', peak <= 2.2);
	const level = `${late.toFixed(1)} MB over the last 2,000 keys, ${early.toFixed(1)} MB over keys 2,001 to 4,000`;
	report('Memory, level', level, 'within 5%', late <= early * 1.05);
	await subject.stop();
}

export async function measureIdle(look, start = startIn, keys = [KEY.right, 'm', 'y', '3', KEY.escape]) {
	// V8 has a timer of its own, to tidy the heap after a busy spell. With that off, any wake-up is the program's.
	const subject = start(look, {nodeFlags: ['--no-memory-reducer']});
	await subject.timeTo('Target');
	for (const key of keys) await subject.press(key);
	await subject.press(KEY.enter, EFFECT_QUIET_MS);
	await sleep(3000);
	const [bytes, wakes] = [subject.bytes, subject.status('voluntary_ctxt_switches')];
	await sleep(10_000);
	const idle = {bytes: subject.bytes - bytes, wakes: subject.status('voluntary_ctxt_switches') - wakes};
	await subject.stop();
	return idle;
}

const AGAINST_STOCK = {unit: 'ms', baseline: 'stock Ink'};

async function reportLook(look, ours, {stock, bare}, idle) {
	const {name, atMost} = look;
	const reportBytes = (figure, bytes, most) => report(`${name}: ${figure}`, bytes, `at most ${most}`, bytes <= most);
	reportBytes('bytes for a cursor move', median(of(ours, 'move')), atMost.move);
	reportRatio(`${name}: key to painted frame`, of(ours, 'key'), of(stock, 'key'), {
		...AGAINST_STOCK,
		atMost: atMost.key,
	});
	if (atMost.frame) reportBytes('bytes for the first frame', median(of(ours, 'frame')), atMost.frame);
	if (atMost.shot) reportBytes('bytes for a shot, with its effect', await measureWorstShot(look), atMost.shot);
	reportRatio(`${name}: memory`, of(ours, 'megabytes'), of(bare, 'megabytes'), {
		unit: 'MB',
		baseline: 'bare Node',
		atMost: atMost.memory,
	});
	const {bytes, wakes} = idle;
	report(`${name}: idle for 10 s`, `${bytes} bytes, ${wakes} wake-ups`, 'none', bytes + wakes === 0);
}

export async function benchSpeed() {
	const rounds = {text: [], stock: [], bare: [], small: [], large: []};
	const [plain, busy, second] = [[], [], []];
	for (let round = 0; round < ROUNDS; round++) {
		// The round's first start finds no code cache, and leaves one for the others.
		const env = {XDG_CACHE_HOME: scratch()};
		rounds.text.push(await measureRound(startIn(LOOKS.text, {env})));
		for (const name of ['stock', 'bare']) rounds[name].push(await measureRound(new Subject([BASELINES[name]], env)));
		second.push(await timeStart(startIn(LOOKS.text, {env})));
		plain.push(timeTranscript());
		busy.push(await measureBusyKey());
		for (const name of ['small', 'large']) rounds[name].push(await measureRound(startIn(LOOKS[name], {env})));
	}
	const {text, stock, bare} = rounds;
	const idles = await Promise.all(Object.values(LOOKS).map(look => measureIdle(look)));
	for (const [name, look] of Object.entries(LOOKS)) await reportLook(look, rounds[name], rounds, idles.shift());
	const {move} = await measureRound(startIn(LOOKS.small, {flags: ['--debug']}));
	report(`${LOOKS.small.name}: bytes for a cursor move with the debug overlay`, move, 'at most 200', move <= 200);
	report('Stock Ink: bytes for a cursor move', median(of(stock, 'move')));
	reportRatio('Key to painted frame, with the heat map at work', busy, of(stock, 'key'), {
		...AGAINST_STOCK,
		atMost: 0.5,
	});
	reportRatio('A first start', of(text, 'start'), of(stock, 'start'), {...AGAINST_STOCK, atMost: 0.35});
	const againstBare = {unit: 'ms', baseline: "bare Node's start"};
	reportRatio('A second start', second, of(bare, 'start'), {...againstBare, atMost: 2.8});
	reportRatio('A whole plain transcript', plain, of(bare, 'start'), {...againstBare, atMost: 2});
	await measureLongRun(median(of(bare, 'megabytes')));
}

import {spawnSync} from 'node:child_process';
import {join} from 'node:path';
import {setTimeout as sleep} from 'node:timers/promises';
import {cleanEnv, PROGRAM, ROOT, scratch, transcript} from '../support/program.js';
import {KEY} from '../support/terminal.js';
import {median, report, reportRatio} from './report.js';
import {Subject} from './subject.js';

const ROUNDS = 21;
const PROGRAMS = {
	ours: [PROGRAM, 'battleboats', '--seed', 'bench'],
	stock: [join(ROOT, 'test/bench/baselines/stock-ink.mjs')],
	bare: [join(ROOT, 'test/bench/baselines/bare-node.mjs')],
};

/** Round the edge of a square, so that every key moves the cursor. */
const lap = side => [KEY.right, KEY.down, KEY.left, KEY.up].flatMap(key => Array(side).fill(key));

async function measureRound(args, env) {
	const subject = new Subject(args, env);
	const start = await subject.timeTo('Target');
	await sleep(200);
	const moves = [];
	for (const key of lap(4)) moves.push(await subject.press(key));
	const {megabytes} = subject;
	await subject.stop();
	return {start, megabytes, key: median(moves.map(move => move.ms)), bytes: median(moves.map(move => move.bytes))};
}

/** Cursor moves made at once after a shot, while the heat map's chances are being worked out. */
async function measureBusyKey() {
	const subject = new Subject(PROGRAMS.ours);
	await subject.timeTo('Target');
	await subject.press('m');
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

async function timeStart(args, env) {
	const subject = new Subject(args, env);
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
	const subject = new Subject(PROGRAMS.ours);
	await subject.timeTo('Target');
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

async function measureIdle() {
	// V8 has a timer of its own, to tidy the heap after a busy spell. With that off, any wake-up is the program's.
	const subject = new Subject(['--no-memory-reducer', ...PROGRAMS.ours]);
	await subject.timeTo('Target');
	for (const key of [KEY.right, 'm', KEY.enter, '3', KEY.escape]) await subject.press(key);
	await sleep(3000);
	const [bytes, wakes] = [subject.bytes, subject.status('voluntary_ctxt_switches')];
	await sleep(10_000);
	const idle = [subject.bytes - bytes, subject.status('voluntary_ctxt_switches') - wakes];
	report('Idle for 10 s', `${idle[0]} bytes, ${idle[1]} wake-ups`, 'none', idle[0] + idle[1] === 0);
	await subject.stop();
}

export async function benchSpeed() {
	const rounds = {ours: [], stock: [], bare: []};
	const [plain, busy, second] = [[], [], []];
	for (let round = 0; round < ROUNDS; round++) {
		// The round's first start finds no code cache, and leaves one for the second.
		const env = {XDG_CACHE_HOME: scratch()};
		for (const [name, args] of Object.entries(PROGRAMS)) rounds[name].push(await measureRound(args, env));
		second.push(await timeStart(PROGRAMS.ours, env));
		plain.push(timeTranscript());
		busy.push(await measureBusyKey());
	}
	const of = (name, figure) => rounds[name].map(round => round[figure]);
	const stock = {unit: 'ms', baseline: 'stock Ink'};
	const bytes = median(of('ours', 'bytes'));
	report('Bytes for a cursor move', `${bytes}; stock Ink ${median(of('stock', 'bytes'))}`, 'at most 120', bytes <= 120);
	reportRatio('Key to painted frame', of('ours', 'key'), of('stock', 'key'), {...stock, atMost: 0.5});
	reportRatio('The same, with the heat map at work', busy, of('stock', 'key'), {...stock, atMost: 0.5});
	reportRatio('A first start, to its first frame', of('ours', 'start'), of('stock', 'start'), {...stock, atMost: 0.35});
	const bare = {unit: 'ms', baseline: "bare Node's start"};
	reportRatio('A second start', second, of('bare', 'start'), {...bare, atMost: 2.8});
	reportRatio('A whole plain transcript', plain, of('bare', 'start'), {...bare, atMost: 2});
	reportRatio('Memory', of('ours', 'megabytes'), of('bare', 'megabytes'), {
		unit: 'MB',
		baseline: 'bare Node',
		atMost: 2.2,
	});
	await measureLongRun(median(of('bare', 'megabytes')));
	await measureIdle();
}

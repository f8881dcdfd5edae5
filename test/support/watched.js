import {join} from 'node:path';
import {ROOT} from './program.js';
import {launch} from './terminal.js';

const REPORT = /\x1b\]7777;\d+;\d+\x07/g;

/** As `launch`, for a test that must know when the program has read its keys, or has nothing more to do. */
export async function launchWatched(args, {env, ...options} = {}) {
	const NODE_OPTIONS = `--require ${JSON.stringify(join(ROOT, 'test/support/report.cjs'))}`;
	const session = await launch(args, {...options, env: {...env, NODE_OPTIONS}});
	let onReport;
	session.terminal.parser.registerOscHandler(7777, text => {
		session.raw = session.raw.replace(REPORT, '');
		onReport(text.split(';').map(Number));
		return true;
	});

	/** A report comes after all earlier output, so by then that output is on the screen and in `raw`. */
	async function askUntil(holds) {
		for (const deadline = Date.now() + 15_000; Date.now() < deadline; ) {
			const [read, timers] = await new Promise(resolve => {
				onReport = resolve;
				session.pty.kill('SIGUSR2');
			});
			if (read === session.bytesSent && holds(timers)) return;
		}
		throw new Error(`The program is still busy, showing:\n${session.screen}`);
	}

	return Object.assign(session, {
		/** Waits until the program has read every key sent so far. */
		keysRead: () => askUntil(() => true),
		/** Waits until it also has no timer pending, so that only more input could make it act. */
		idle: () => askUntil(timers => timers === 0),
	});
}

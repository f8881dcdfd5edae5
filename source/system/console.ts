import {exit, exitBySignal} from '../terminal/exit.js';
import {STATUS} from './failure.js';
import type {Flags} from './flags.js';

/** Whether to use plain mode: by request, or because the terminal cannot run the full screen. */
export function isPlain(flags: Flags): boolean {
	return flags.plain || !process.stdin.isTTY || !process.stdout.isTTY || process.env.TERM === 'dumb';
}

/** Makes a signal end the program through its `exit` listeners, which remove temporary files. */
export function exitOnSignals(): void {
	process.on('SIGINT', () => exit(STATUS.interrupted));
	for (const signal of ['SIGTERM', 'SIGHUP'] as const) process.on(signal, () => exitBySignal(signal));
}

/** Overwrites one line on stderr, if that is a terminal. */
export function showProgress(text: string): void {
	if (process.stderr.isTTY) process.stderr.write(`\r${text.padEnd(40)}\r`);
}

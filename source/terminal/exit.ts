import {constants} from 'node:os';
import {isatty} from 'node:tty';

const TERMINALS = [0, 1, 2].filter(isatty);

/** Whether a process can stop itself and die of a signal, which on Windows it cannot. */
export function hasSignals(platform: NodeJS.Platform): boolean {
	return platform !== 'win32';
}

/** Dies of the signal, as if nothing had handled it; or, without signals, exits with the status a shell would show. */
export function dieOf(signal: NodeJS.Signals, platform: NodeJS.Platform = process.platform): void {
	process.removeAllListeners(signal);
	if (hasSignals(platform)) process.kill(process.pid, signal);
	else process.exit(128 + constants.signals[signal]);
}

/** Exits with the status. If the terminal has gone, it dies of the hang-up, since `process.exit` would abort. */
export function exit(status: number): void {
	if (TERMINALS.every(isatty)) process.exit(status);
	dieOf('SIGHUP');
}

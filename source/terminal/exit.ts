import {constants} from 'node:os';
import {isatty} from 'node:tty';

const TERMINALS = [0, 1, 2].filter(isatty);

/** Whether a process can stop itself and die of a signal, which on Windows it cannot. */
export function hasSignals(platform: NodeJS.Platform): boolean {
	return platform !== 'win32';
}

/** Re-raises the signal with its default action. On Windows, exits with 128 + the signal's number. */
export function exitBySignal(signal: NodeJS.Signals, platform: NodeJS.Platform = process.platform): void {
	process.removeAllListeners(signal);
	const status = 128 + constants.signals[signal];
	if (hasSignals(platform)) {
		// Node runs no `exit` listener for a signal.
		process.emit('exit', status);
		process.kill(process.pid, signal);
	} else process.exit(status);
}

/** Exits with the status. If the terminal has closed, raises SIGHUP instead, because `process.exit` would abort. */
export function exit(status: number): void {
	if (TERMINALS.every(isatty)) process.exit(status);
	exitBySignal('SIGHUP');
}

import {isatty} from 'node:tty';

const TERMINALS = [0, 1, 2].filter(isatty);

/** Dies of the signal, as if nothing had handled it. */
export function dieOf(signal: NodeJS.Signals): void {
	process.removeAllListeners(signal);
	process.kill(process.pid, signal);
}

/** Exits with the status. If the terminal has gone, it dies of the hang-up, since `process.exit` would abort. */
export function exit(status: number): void {
	if (TERMINALS.every(isatty)) process.exit(status);
	dieOf('SIGHUP');
}

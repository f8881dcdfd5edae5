import {Problem} from '../engine/problem.js';
import type {Recorder} from '../storage/recorder.js';
import type {Shelf} from '../storage/shelf.js';
import {Failure, warn} from './failure.js';
import type {Flags} from './flags.js';

/** The recorder that `--record` asks for, if it is given. */
export async function openRecorder({record: path}: Flags): Promise<Recorder | undefined> {
	if (path === undefined) return undefined;
	const recorder = (await import('../storage/recorder.js')).Recorder.open(path);
	if (recorder instanceof Problem)
		throw new Failure(`Cannot record to ${path}: ${recorder.message}. Choose another file.`);
	return recorder;
}

/** Writes the recorder's last word, and fails if that cannot be done. */
export function closeRecorder(recorder: Recorder | undefined): void {
	recorder?.flush();
	if (recorder?.problem)
		throw new Failure(`The game is not recorded in ${recorder.path}: ${recorder.problem.message}.`);
}

/** The player's stored games. Opening the shelf reads none of them. */
export async function openShelf(): Promise<Shelf> {
	const [{Shelf}, {GAMES_PATH}] = await Promise.all([import('../storage/shelf.js'), import('../storage/paths.js')]);
	return new Shelf(GAMES_PATH);
}

/** Names, on stderr, each stored file that could not be read. */
export function warnOfSkipped({skipped}: Shelf): void {
	for (const [path, reason] of skipped) warn(`Skipped ${path}: ${reason}. It is left as it is.`);
}

import {unwatchFile, watchFile} from 'node:fs';
import {dirname, join} from 'node:path';
import {isDeepStrictEqual} from 'node:util';
import {Problem} from '../../engine/problem.js';
import {type Files, isCode, readSubmission} from '../../system/submission.js';

/** The files nearest the top are watched, where the solution is. */
const MAX_WATCHED = 100;

async function readCode(path: string): Promise<Files> {
	const files = await readSubmission(path);
	return new Map(files instanceof Problem ? [] : [...files].filter(([name]) => isCode(name)));
}

/**
 * Calls `onSave` when a submission's C++ has changed, until the signal aborts. `watchFile` polls by name, so it sees a
 * save by rename, and one from another machine over NFS, which `watch` does not. No JavaScript runs between changes.
 */
export async function watchSubmission(path: string, onSave: () => void, signal: AbortSignal): Promise<void> {
	const before = await readCode(path);
	if (signal.aborted) return;
	const compare = async (): Promise<void> => {
		if (!isDeepStrictEqual(await readCode(path), before) && !signal.aborted) onSave();
	};
	// Folders are watched for new files. Where the path is a file or a zip, the other names never come to exist.
	const names = [...before.keys()].slice(0, MAX_WATCHED).flatMap(name => [name, dirname(name)]);
	const watched = new Set(['.', ...names].map(name => join(path, name)));
	for (const each of watched) watchFile(each, {interval: 1000, persistent: false}, compare);
	signal.addEventListener('abort', () => {
		for (const each of watched) unwatchFile(each, compare);
	});
}

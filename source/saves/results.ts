import type {Coroutine} from '../engine/coroutine.js';
import type {SaveFolder} from './save-folder.js';
import {type Result, resultOf} from './scores/result.js';

/** The result of every saved game. There is no index to go stale: each record is read and played again. */
export function* readResults(saved: SaveFolder): Coroutine<Result[]> {
	const results = saved.unfinished().map(({path, position}) => resultOf(path, position, false));
	for (const section of ['finished', 'seen'] as const) {
		for (const {path, position} of saved.read(section)) {
			results.push(resultOf(path, position, section === 'finished'));
			yield;
		}
	}
	return results;
}

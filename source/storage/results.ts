import type {Work} from '../engine/work.js';
import {type Result, resultOf} from '../scores/result.js';
import type {Shelf} from './shelf.js';

/** The result of every game on the shelf. There is no index to go stale: each record is read and played again. */
export function* readResults(shelf: Shelf): Work<Result[]> {
	const results = shelf.unfinished().map(({path, position}) => resultOf(path, position, false));
	for (const section of ['finished', 'seen'] as const) {
		for (const {path, position} of shelf.read(section)) {
			results.push(resultOf(path, position, section === 'finished'));
			yield;
		}
	}
	return results;
}

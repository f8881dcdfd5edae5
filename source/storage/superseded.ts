import {basename} from 'node:path';
import type {GameRecord} from '../engine/record.js';
import type {Stored} from './saved-games.js';

/**
 * The word in a file's name that stays with its game from move to move; undefined for a file named by hand.
 * Records alone cannot tell games apart, since two can begin in one millisecond on one layout.
 */
export function gameWordOf(path = ''): string | undefined {
	return /^\d+T\d+Z-(\w+)-\w+\.json$/.exec(basename(path))?.[1];
}

/** The same text for every save of one game. */
function beginningOf({startedAt, game, options, seed, layout}: GameRecord): string {
	return JSON.stringify([startedAt, game, options, seed, layout]);
}

/** Of two saves with one beginning, whether `later` is the same game with all of `earlier`'s moves and aids. */
function continues(later: Stored, earlier: Stored): boolean {
	const [laterWord, earlierWord] = [gameWordOf(later.path), gameWordOf(earlier.path)];
	if (laterWord && earlierWord && laterWord !== earlierWord) return false;
	const [after, before] = [later.position.record, earlier.position.record];
	const hasMoves = JSON.stringify(after.moves.slice(0, before.moves.length)) === JSON.stringify(before.moves);
	return hasMoves && before.aids.every(aid => after.aids.includes(aid));
}

/** Of these saves, the latest first, those that another holds in full. A kill during a save leaves one behind. */
export function findSuperseded(saves: readonly Stored[]): Set<Stored> {
	const alike = new Map<string, Stored[]>();
	for (const save of saves) {
		const beginning = beginningOf(save.position.record);
		const group = alike.get(beginning) ?? [];
		group.push(save);
		alike.set(beginning, group);
	}
	const superseded = new Set<Stored>();
	for (const group of alike.values()) {
		// The oldest goes first, so that of two equal saves the later one stays.
		for (const save of [...group].reverse()) {
			if (group.some(other => other !== save && !superseded.has(other) && continues(other, save))) superseded.add(save);
		}
	}
	return superseded;
}

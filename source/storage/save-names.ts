// A save is named TIME-GAME-SAVE.json: its place in the order of play, a word for its game, and a word for itself.
import {lstatSync} from 'node:fs';
import {basename, join} from 'node:path';
import {uniqueWord} from './leftovers.js';

const STAMPED = /^\d{8}T\d{9}Z-/;

/** A time as it begins a name. */
export const stampOf = (time: number): string => new Date(time).toISOString().replace(/[-:.]/g, '');

/**
 * The word in a file's name that stays with its game from move to move; undefined for a file named by hand.
 * Records alone cannot tell games apart, since two can begin in one millisecond on one layout.
 */
export function gameWordOf(path = ''): string | undefined {
	return /^\d+T\d+Z-(\w+)-\w+\.json$/.exec(basename(path))?.[1];
}

/** Text that sorts in the order of play: a save's name, or for a file named by hand the time of its last change. */
export function orderOf(folder: string, name: string): string {
	if (STAMPED.test(name)) return name;
	return `${stampOf(lstatSync(join(folder, name), {throwIfNoEntry: false})?.mtimeMs ?? 0)}-${name}`;
}

/** The name for a save at this time that sorts after the `latest` order. It keeps the game word of what it `replaces`. */
export function saveName(time: number, latest: string, replaces?: string): string {
	const latestTime = Date.parse(latest.replace(/^(....)(..)(..)T(..)(..)(..)(...)Z.*/s, '$1-$2-$3T$4:$5:$6.$7Z'));
	const stamp = stampOf(latestTime >= time ? latestTime + 1 : time);
	return `${stamp}-${gameWordOf(replaces) ?? uniqueWord()}-${uniqueWord()}.json`;
}

// A save is named TIME-GAME-SAVE.json: its place in the order of play, a word for its game, and a word for itself.
import {lstatSync} from 'node:fs';
import {basename, join} from 'node:path';
import {uniqueWord} from './leftovers.js';

const TIME = /^(\d{4})(\d\d)(\d\d)T(\d\d)(\d\d)(\d\d)(\d{3})Z-.*/;

/**
 * The word in a file's name that stays with its game from move to move; undefined for a file named by hand.
 * Records alone cannot tell games apart, since two can begin in one millisecond on one layout.
 */
export function gameWordOf(path = ''): string | undefined {
	return /^\d+T\d+Z-(\w+)-\w+\.json$/.exec(basename(path))?.[1];
}

/** The name for a save at this time, of a new game or of the one in the file that it `replaces`. */
export function saveName(time: number, replaces?: string): string {
	const stamp = new Date(time).toISOString().replace(/[-:.]/g, '');
	return `${stamp}-${gameWordOf(replaces) ?? uniqueWord()}-${uniqueWord()}.json`;
}

/** The time that orders a save: the one in its name, or for a file named by hand its last change. */
export function timeOf(folder: string, name: string): number {
	const named = TIME.test(name) && Date.parse(name.replace(TIME, '$1-$2-$3T$4:$5:$6.$7Z'));
	return named || Math.ceil(lstatSync(join(folder, name), {throwIfNoEntry: false})?.mtimeMs ?? 0);
}

// A save file is named TIMESTAMP-GAMEID-SAVEID.json. Every save of one game has the same GAMEID.
import {lstatSync} from 'node:fs';
import {basename, join} from 'node:path';
import {Problem} from '../engine/problem.js';
import {attempt} from '../system/files.js';
import {randomId} from '../system/leftovers.js';

const TIMESTAMP_PREFIX = /^\d{8}T\d{9}Z-/;

/** Formats a time for the start of a file name, such as `20240131T235959000Z`. */
export const formatTimestamp = (time: number): string => new Date(time).toISOString().replace(/[-:.]/g, '');

/**
 * The game ID in a save's file name, or undefined if the user named the file. The contents cannot identify a game,
 * since two games can start in the same millisecond with the same layout.
 */
export function parseGameId(path = ''): string | undefined {
	return /^\d+T\d+Z-(\w+)-\w+\.json$/.exec(basename(path))?.[1];
}

/** A key that sorts saves by time: the file name, prefixed with its modification time if it has no timestamp. */
export function readSortKey(folder: string, name: string): string {
	if (TIMESTAMP_PREFIX.test(name)) return name;
	const stats = attempt(() => lstatSync(join(folder, name)));
	return `${formatTimestamp(stats instanceof Problem ? 0 : stats.mtimeMs)}-${name}`;
}

/** Names a new save so that it sorts after the key `latest`. It keeps the game ID of the file that it `replaces`. */
export function saveName(time: number, latest: string, replaces?: string): string {
	const latestTime = Date.parse(latest.replace(/^(....)(..)(..)T(..)(..)(..)(...)Z.*/s, '$1-$2-$3T$4:$5:$6.$7Z'));
	const stamp = formatTimestamp(latestTime >= time ? latestTime + 1 : time);
	return `${stamp}-${parseGameId(replaces) ?? randomId()}-${randomId()}.json`;
}

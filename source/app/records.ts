import {Problem} from '../engine/problem.js';
import type {GameRecord} from '../engine/record.js';
import type {GameManager} from '../saves/game-manager.js';
import type {RecordExport} from '../saves/record-export.js';
import type {SaveFolder} from '../saves/save-folder.js';
import {Failure, warn} from '../system/failure.js';
import type {Flags} from '../system/flags.js';
import * as features from './features.js';
import {DEFINITIONS} from './games.js';

export async function openExport({record: path}: Flags): Promise<RecordExport | undefined> {
	if (path === undefined) return undefined;
	const exported = (await import('../saves/record-export.js')).RecordExport.open(path, DEFINITIONS);
	if (exported instanceof Problem)
		throw new Failure(`Cannot record to ${path}: ${exported.message}. Choose another file.`);
	return exported;
}

/** Writes the `--record` file for the last time. Throws a `Failure` if that fails. */
export function closeExport(exported: RecordExport | undefined): void {
	// Writing to a pipe blocks until it is read, and signal handlers could not run meanwhile.
	if (exported?.isStream) for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.removeAllListeners(signal);
	exported?.flush();
	if (exported?.problem)
		throw new Failure(`The game is not recorded in ${exported.path}: ${exported.problem.message}.`);
}

/** Fails now if the `--record` file cannot be written. Returns a function that writes a game to it, once. */
export async function openRecordFile(flags: Flags): Promise<(record?: GameRecord) => void> {
	const exported = await openExport(flags);
	return record => {
		if (record) exported?.note(record);
		closeExport(exported);
	};
}

/** The player's stored games. Opening them reads none of them. */
export async function openSavedGames(): Promise<SaveFolder> {
	const {SaveFolder} = await import('../saves/save-folder.js');
	const {GAMES_PATH} = await import('../system/paths.js');
	return new SaveFolder(GAMES_PATH, DEFINITIONS);
}

/** Prints a warning for each stored file that could not be read. */
export function warnOfSkipped({skipped}: SaveFolder): void {
	for (const [path, reason] of skipped) warn(`Skipped ${path}: ${reason}. It is left as it is.`);
}

/** For a command that found no game: throws a `Failure` if that may be because the games cannot be read. */
export function requireReadable({hasUnreadable, folder}: SaveFolder): void {
	if (hasUnreadable) throw new Failure(`Cannot read the games in ${folder}.`);
}

/** Where a command's games are kept. */
export type Stores = {readonly saved: SaveFolder; readonly exported?: RecordExport; readonly games: GameManager};

export async function openGames(flags: Flags, opened?: SaveFolder): Promise<Stores> {
	const [saved, exported] = [opened ?? (await openSavedGames()), await openExport(flags)];
	const {GameManager} = await import('../saves/game-manager.js');
	const games = new GameManager(saved, exported);
	for (const {reconnect} of Object.values(features)) if (reconnect) games.links.reconnectVia = reconnect;
	return {saved, exported, games};
}

import {Problem} from '../engine/problem.js';
import type {GameRecord} from '../engine/record.js';
import {Replay} from '../engine/replay.js';
import type {CommandLine} from '../features/feature.js';
import {transcriptOf} from '../plain/replay.js';
import {readRecord} from '../saves/record-format.js';
import type {SaveFolder} from '../saves/save-folder.js';
import {isPlain} from '../system/console.js';
import {Failure, STATUS} from '../system/failure.js';
import {readUserFile} from '../system/files.js';
import {print} from '../system/output.js';
import {runFullScreen} from './front-end.js';
import {DEFINITIONS, loadPresenters} from './games.js';
import {openRecordFile, openSavedGames, requireReadable, warnOfSkipped} from './records.js';

function recordIn(path: string): GameRecord {
	const position = readRecord(DEFINITIONS, path, readUserFile);
	if (position instanceof Problem) throw new Failure(`Cannot replay ${path}: ${position.message}.`);
	return position.record;
}

function lastRecord(saved: SaveFolder): GameRecord {
	const game = saved.lastFinished();
	warnOfSkipped(saved);
	if (game) return game.position.record;
	requireReadable(saved);
	throw new Failure('There is no finished game to replay. Finish one, or give a file: blindshot replay FILE.');
}

/** `blindshot replay [FILE]`. With `--record`, it also copies the game out to share. */
export async function run({operands: [path], flags}: CommandLine): Promise<number> {
	const record = path === undefined ? lastRecord(await openSavedGames()) : recordIn(path);
	const writeRecord = await openRecordFile(flags);
	writeRecord(record);
	const replay = new Replay(record);
	if (isPlain(flags)) {
		const presenter = (await loadPresenters(entry => entry.plain(), [record.game]))(record.game);
		await print(transcriptOf(replay, presenter, flags.debug || record.aids.includes('debug')));
		return STATUS.ok;
	}
	const saved = await openSavedGames();
	if (path !== undefined) saved.markSeen(record);
	return runFullScreen({...flags, record: undefined}, (app, ui) => ui.replayScreen(app, replay, flags.debug, app.menu));
}

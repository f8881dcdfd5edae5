import {Problem} from '../engine/problem.js';
import type {GameRecord} from '../games/catalog.js';
import {transcriptOf} from '../plain/record.js';
import {print} from '../plain/stdio.js';
import {readRecord} from '../storage/record-file.js';
import type {Shelf} from '../storage/shelf.js';
import {Failure, STATUS} from './failure.js';
import type {CommandLine} from './flags.js';
import {isPlain, runFullScreen} from './front-end.js';
import {readProfile} from './identity.js';
import {closeRecorder, openRecorder, openShelf, warnOfSkipped} from './records.js';

function recordIn(path: string): GameRecord {
	const position = readRecord(path);
	if (position instanceof Problem) throw new Failure(`Cannot replay ${path}: ${position.message}.`);
	return position.record;
}

function lastRecord(shelf: Shelf): GameRecord {
	const game = shelf.lastFinished();
	warnOfSkipped(shelf);
	if (!game)
		throw new Failure('There is no finished game to replay. Finish one, or give a file: blindshot replay FILE.');
	return game.position.record;
}

/** `blindshot replay [FILE]`. With `--record`, it also copies the game out to share. */
export async function run({operand: path, flags}: CommandLine): Promise<number> {
	const record = path === undefined ? lastRecord(await openShelf()) : recordIn(path);
	const recorder = await openRecorder(flags);
	recorder?.note(record);
	closeRecorder(recorder);
	if (isPlain(flags)) {
		await print(transcriptOf(record, flags.debug || record.aids.includes('debug')));
		return STATUS.ok;
	}
	return runFullScreen({...flags, record: undefined}, await readProfile(), (ui, app) => {
		if (path !== undefined) app.settings.shelf.markSeen(record);
		return ui.replayScreen(record, flags.debug, app.menu);
	});
}

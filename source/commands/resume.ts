import {summaryOf} from '../games/catalog.js';
import {playOn} from '../plain/record.js';
import {Failure} from './failure.js';
import type {CommandLine} from './flags.js';
import {isPlain, runFullScreen, runPlain} from './front-end.js';
import {readProfile} from './identity.js';
import {openShelf, warnOfSkipped} from './records.js';

/** `blindshot resume`: the latest unfinished game. */
export async function run({flags}: CommandLine): Promise<number> {
	const shelf = await openShelf();
	const [game] = shelf.unfinished();
	if (!game || isPlain(flags)) warnOfSkipped(shelf);
	if (!game) throw new Failure('There is no unfinished game. Start one with blindshot.');
	if (!isPlain(flags)) {
		return runFullScreen(flags, await readProfile(), (ui, app) => ui.resumeScreen(app, game, flags.debug), shelf);
	}
	return runPlain(flags, function* (dialogue) {
		dialogue.say(summaryOf(game.position), 'Plain mode stores nothing, so the saved game stays as it is.');
		yield* playOn(dialogue, game.position.record, flags.debug);
	});
}

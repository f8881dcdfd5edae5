import {Match} from '../engine/match.js';
import {runBotQuestion} from '../engine/player.js';
import {summaryOf} from '../engine/snapshot.js';
import type {CommandLine} from '../features/feature.js';
import {yesNoQuestion} from '../plain/dialogue.js';
import {isPlain} from '../system/console.js';
import {Failure} from '../system/failure.js';
import {runFullScreen, runPlain} from './front-end.js';
import {loadPresenters} from './games.js';
import {openGames, openSavedGames, requireReadable, warnOfSkipped} from './records.js';

export async function run({flags}: CommandLine): Promise<number> {
	const saved = await openSavedGames();
	const [stored] = saved.resumable();
	if (!stored || isPlain(flags)) warnOfSkipped(saved);
	if (!stored) requireReadable(saved);
	if (!stored) throw new Failure('There is no unfinished game. Start one with blindshot.');
	if (stored.position.record.link) {
		const {runLinkedGame} = await import('./friend.js');
		const stores = await openGames(flags, saved);
		return runLinkedGame(flags, ({games}) => games.links.sessionFor(games.resume(stored, flags.debug)), stores);
	}
	const {record} = stored.position;
	const {command} = new Match(record).snapshot;
	const sandbox = command ? await (await import('../system/choose-sandbox.js')).chooseBotSandbox(flags) : undefined;
	if (!isPlain(flags)) {
		const stores = await openGames(flags, saved);
		return runFullScreen(flags, (app, ui) => ui.enterGame(app, app.games.resume(stored, flags.debug)), stores);
	}
	const presenters = await loadPresenters(entry => entry.plain(), [record.game]);
	return runPlain(flags, presenters, function* (dialogue) {
		dialogue.say(summaryOf(new Match(record).snapshot), 'Plain mode stores nothing, so the saved game stays as it is.');
		if (command) dialogue.say(command);
		if (sandbox && !(yield* dialogue.ask(yesNoQuestion(runBotQuestion(sandbox.kind !== 'none')))))
			throw new Failure('The bot was not run.');
		return record;
	});
}

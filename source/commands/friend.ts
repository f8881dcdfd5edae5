import {Refusal} from '../engine/options.js';
import {Problem} from '../engine/problem.js';
import {summaryOf} from '../engine/snapshot.js';
import {GAME_NAMES, HOSTED} from '../games/list.js';
import {loadPresenters} from '../games/presenters.js';
import {parseCode, parseListen} from '../link/code.js';
import type {Meeting} from '../link/session.js';
import {RemoteDialogue} from '../plain/remote.js';
import {converseOverLink} from '../plain/stdio.js';
import {playerName} from '../profile/identity.js';
import {exit} from '../terminal/exit.js';
import {print} from '../text/output.js';
import {accept, Failure, misuse, refusal, STATUS, warn} from './failure.js';
import type {CommandLine, Flags} from './flags.js';
import {INPUT_ENDED, isPlain, runFullScreen} from './front-end.js';
import {identityFrom, readProfile} from './identity.js';
import {closeExport, openGames, type Stores} from './records.js';

const SAVED = 'The game is saved, for blindshot resume.';

/** Waits until the port is open or the host has answered, so that a failure is told in the shell. */
async function requireOpen(meeting: Meeting): Promise<void> {
	while (meeting.status === 'opening') await new Promise<void>(resolve => meeting.listen(resolve));
	if (meeting.status === 'failed') throw new Failure(meeting.problem ?? '');
}

async function playPlain(meeting: Meeting, {games, exported}: Stores): Promise<number> {
	process.on('SIGINT', () => exit(STATUS.interrupted));
	if (process.stdout.isTTY) games.meetings.onBell = () => void print('\x07');
	const presenters = await loadPresenters(GAME_NAMES, entry => entry.plain());
	const isComplete = await converseOverLink(meeting, dialogue => new RemoteDialogue(dialogue, meeting, presenters));
	const open = games.meetings.game;
	if (open?.problem) warn(`Not saved in ${games.folder}: ${open.problem.message}. ${summaryOf(open.game.snapshot)}`);
	closeExport(exported);
	if (meeting.status === 'failed' && !meeting.game?.isOver) throw new Failure(meeting.problem ?? '');
	const isSaved = open && !open.problem && !open.game.isOver;
	if (!isComplete) throw new Failure(isSaved ? `${INPUT_ENDED} ${SAVED}` : INPUT_ENDED);
	if (isSaved) await print(`${SAVED}\n`);
	return STATUS.ok;
}

/** Plays the game over a link that `begin` starts, in either front end. Both save it, since a link can drop. */
export async function runMeeting(
	flags: Flags,
	begin: (stores: Stores) => Meeting | undefined,
	given?: Stores,
): Promise<number> {
	const profile = await readProfile();
	const stores = given ?? (await openGames(flags));
	stores.games.meetings.name = () => playerName(identityFrom(flags, profile));
	const meeting = begin(stores);
	if (!meeting) throw new Failure('That game is not played over a link.');
	if (!meeting.game) await requireOpen(meeting);
	return isPlain(flags)
		? playPlain(meeting, stores)
		: runFullScreen(flags, profile, (ui, app) => ui.lobbyScreen(app, meeting, app.menu), stores);
}

/** `blindshot host` and `blindshot join CODE`. */
export function run({tool, operand, flags, choices}: CommandLine): Promise<number> {
	if (flags.daily || flags.seed !== undefined)
		throw misuse('Friends place their own fleets, so a seed has no use. Leave it out.');
	if (tool === 'host') {
		const where = flags.listen === undefined ? {port: 0} : accept('listen', parseListen(flags.listen));
		return runMeeting(flags, ({games}) => {
			const meeting = games.meetings.host(HOSTED?.name ?? '', choices, where);
			if (meeting instanceof Refusal) throw refusal(meeting);
			return meeting;
		});
	}
	if (operand === undefined) throw misuse('join needs the code that blindshot host shows.');
	const code = parseCode(operand);
	if (code instanceof Problem) throw misuse(code.message);
	return runMeeting(flags, ({games}) => games.join(code));
}

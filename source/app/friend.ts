import {Problem} from '../engine/problem.js';
import {summaryOf} from '../engine/snapshot.js';
import type {CommandLine} from '../features/feature.js';
import {parseCode, parseListen} from '../link/code.js';
import type {LinkSession} from '../link/session.js';
import {Driver} from '../plain/driver.js';
import {runOnStdio} from '../plain/stdio.js';
import type {GameManager} from '../saves/game-manager.js';
import {identityFrom, playerName, readProfile} from '../saves/profile.js';
import {isPlain} from '../system/console.js';
import {accept, Failure, refusal, STATUS, usageError, warn} from '../system/failure.js';
import type {Flags} from '../system/flags.js';
import {print, printLines} from '../system/output.js';
import {exit} from '../terminal/exit.js';
import {INPUT_ENDED, runFullScreen} from './front-end.js';
import {HOSTED, loadPresenters} from './games.js';
import {closeExport, openGames, type Stores} from './records.js';

/** Waits until the port is open or the host has answered, so that a failure is printed before the UI starts. */
async function requireOpen(session: LinkSession): Promise<void> {
	while (session.status === 'opening') await new Promise<void>(resolve => session.listen(resolve));
	if (session.status === 'failed') throw new Failure(session.problem ?? '');
}

async function playPlain(session: LinkSession, {games, exported}: Stores): Promise<number> {
	process.on('SIGINT', () => exit(STATUS.interrupted));
	if (process.stdout.isTTY) games.links.onBell = () => void print('\x07');
	const presenters = await loadPresenters(entry => entry.plain());
	const isComplete = await runOnStdio(dialogue => {
		const driver = new Driver(dialogue, presenters);
		driver.follow(session);
		return driver;
	});
	const open = games.links.game;
	if (open?.problem) warn(`Not saved in ${games.folder}: ${open.problem.message}. ${summaryOf(open.match.snapshot)}`);
	closeExport(exported);
	if (session.status === 'failed' && !session.match?.isOver) throw new Failure(session.problem ?? '');
	const saved = open?.resumeLines ?? [];
	if (!isComplete) throw new Failure([INPUT_ENDED, ...saved].join(' '));
	await printLines(saved);
	return STATUS.ok;
}

/** Plays the network game that `begin` starts. Even plain mode saves it, since the connection can drop. */
export async function runLinkedGame(
	flags: Flags,
	begin: (stores: Stores) => LinkSession | undefined,
	given?: Stores,
): Promise<number> {
	const profile = await readProfile();
	const stores = given ?? (await openGames(flags));
	stores.games.links.name = () => playerName(identityFrom(flags, profile));
	const session = begin(stores);
	if (!session) throw new Failure('That game is not played over a link.');
	if (!session.match) await requireOpen(session);
	return isPlain(flags)
		? playPlain(session, stores)
		: runFullScreen(flags, (app, ui) => ui.lobbyScreen(app, session, app.menu), stores, profile);
}

/** Plays the game that `begin` hosts or joins. */
export async function runNewLinkedGame(
	flags: Flags,
	begin: (games: GameManager) => LinkSession | Problem | undefined,
): Promise<number> {
	if (flags.daily || flags.seed !== undefined)
		throw usageError('Friends place their own fleets, so a seed has no use. Leave it out.');
	return runLinkedGame(flags, ({games}) => {
		const session = begin(games);
		if (session instanceof Problem) throw refusal(session);
		return session;
	});
}

export function run({command, operands, flags, choices}: CommandLine): Promise<number> {
	return runNewLinkedGame(flags, games => {
		if (command === 'host') {
			const where = flags.listen === undefined ? {port: 0} : accept('listen', parseListen(flags.listen));
			return HOSTED && games.links.host(HOSTED, choices, where);
		}
		if (operands.length === 0) throw usageError('join needs the code that blindshot host shows.');
		// A code that was read aloud may be typed with spaces.
		const code = parseCode(operands.join(' '));
		if (code instanceof Problem) throw usageError(code.message);
		warn('Calling the host...');
		return games.join(code);
	});
}

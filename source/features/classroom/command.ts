import {resolve} from 'node:path';
import {setTimeout as sleep} from 'node:timers/promises';
import {finish} from '../../engine/coroutine.js';
import {Problem} from '../../engine/problem.js';
import {printable, quote} from '../../engine/text.js';
import {presenter} from '../../games/battleboats/plain/presenter.js';
import type {SeatView} from '../../games/battleboats/rules/types.js';
import {parseCode} from '../../link/code.js';
import type {GameManager} from '../../saves/game-manager.js';
import {shellWord} from '../../saves/share.js';
import {exitOnSignals, isPlain} from '../../system/console.js';
import {toCsv} from '../../system/csv.js';
import {Failure, STATUS, usageError, warn} from '../../system/failure.js';
import {attempt, isAbsent} from '../../system/files.js';
import type {Flags} from '../../system/flags.js';
import {print, printLines} from '../../system/output.js';
import {dailySeed} from '../../system/seed.js';
import type {CommandLine, Core} from '../feature.js';
import {POLL_MS} from './channel.js';
import {ClassFolder} from './folder.js';
import {MARKER_NAME} from './formats.js';
import {hostGame, joinGame, openRoom} from './games.js';
import {loadClassPath, saveClassPath} from './membership.js';
import type {Room} from './room.js';
import {closedParentOf, createClass, isClosed, leaveClass} from './setup.js';
import {Spectator, type Watched} from './spectator.js';
import {describeRoom, toJson} from './text.js';

const NO_CLASS = 'You are in no class. Run the line from your instructor: blindshot class join FOLDER.';

/** Throws a `Failure` if this is not a class folder that can be used. */
function requireFolder(path: string | Problem | undefined): ClassFolder {
	if (typeof path !== 'string') throw new Failure(path?.message ?? NO_CLASS);
	const folder = new ClassFolder(path);
	const unusable = folder.check();
	if (unusable) throw new Failure(unusable.message);
	return folder;
}

function create(path: string): string[] {
	const problem = createClass(path);
	if (problem) throw new Failure(`Cannot make the class folder ${path}: ${problem.message}.`);
	const closed = closedParentOf(path);
	if (closed) warn(`Students may not be able to reach it, since ${closed} is closed to others. chmod o+x opens it.`);
	if (isClosed(path)) warn('The folder keeps its permissions, so students cannot join yet. chmod 1777 opens it.');
	return ['Ask each student to run:', `blindshot class join ${shellWord(printable(path))}`];
}

function join(path: string): string[] {
	const folder = requireFolder(path);
	const problem = attempt(() => folder.announce(false)) ?? saveClassPath(path);
	if (problem) throw new Failure(`Cannot join the class in ${path}: ${problem.message}.`);
	return [
		`You have joined as ${folder.loginOf(folder.disk.uid)}. The class sees when you are here, your class games and your dailies.`,
		'Open the room with: blindshot class',
	];
}

function leave(): string[] {
	const path = loadClassPath() ?? new Problem(NO_CLASS);
	if (path instanceof Problem) throw new Failure(path.message);
	const folder = new ClassFolder(path);
	const unusable = folder.check();
	// A class that was joined, and has since been deleted, can still be forgotten.
	if (unusable && (process.env.BLINDSHOT_CLASS || !isAbsent(resolve(path, MARKER_NAME))))
		throw new Failure(unusable.message);
	const problem =
		(unusable ? undefined : attempt(() => leaveClass(folder))) ??
		(process.env.BLINDSHOT_CLASS ? undefined : saveClassPath(undefined));
	if (problem) throw new Failure(`Cannot leave the class in ${path}: ${problem.message}.`);
	if (process.env.BLINDSHOT_CLASS) warn('Unset BLINDSHOT_CLASS, or the next run will publish again.');
	if (unusable) return [unusable.message, 'You have left the class, but nothing was removed.'];
	return ['You have left the class, and what you published is removed.'];
}

/** Prints each shot, and then who won. With a login it stops there, and without one it goes on to the next game. */
async function watchPlain(room: Room, login?: string): Promise<number> {
	const spectator = new Spectator(room, login);
	exitOnSignals();
	room.enter();
	let shown: Watched | undefined;
	for (let isFirst = true; !login || !shown?.ending; isFirst = false, await sleep(POLL_MS)) {
		spectator.poll();
		const {watched} = spectator;
		if (isFirst && !watched) await printLines([`Waiting for ${login ? `${login} to play` : 'a game'}.`]);
		if (!watched || watched === shown) continue;
		const before = shown?.id === watched.id ? shown : undefined;
		const lines = before ? [] : [watched.logins.join(' vs ')];
		// The end is left to `ending`, so each turn is described without it.
		const viewAt = (turn: number): SeatView => ({...watched.viewAt(turn), outcome: undefined});
		for (let turn = before?.turns ?? 0; turn < watched.turns; turn++)
			lines.push(...presenter.describe(viewAt(turn), viewAt(turn + 1)));
		await printLines([...lines, ...(watched.ending && !before?.ending ? [watched.ending] : [])]);
		shown = watched;
	}
	return STATUS.ok;
}

/** `class create FOLDER`, `class join FOLDER` and `class leave`. Returns the lines to print. */
function act([word = '', path]: readonly string[]): string[] {
	const action = word.toLowerCase();
	if (action === 'leave' && path === undefined) return leave();
	if ((action === 'create' || action === 'join') && path) return {create, join}[action](resolve(path));
	throw usageError(
		`Cannot do class ${quote(word)} like that. Use class create FOLDER, class join FOLDER or class leave.`,
	);
}

async function printRoom(room: Room, {json, csv}: Flags): Promise<number> {
	const tables = attempt(() => finish(room.standings.refresh(room.live, dailySeed())));
	if (tables instanceof Problem) throw new Failure(`Cannot read the class folder: ${tables.message}. Try again.`);
	if (csv) await print(toCsv([['login', 'rating', 'wins', 'losses'], ...tables.ladder.map(Object.values)]));
	else await printLines(json ? [toJson(room, tables)] : describeRoom(room, tables));
	return STATUS.ok;
}

/** `blindshot class`, `watch [LOGIN]`, `host --class` and `join LOGIN`. */
export async function run({command, operands, flags, choices}: CommandLine, core: Core): Promise<number> {
	if (command === 'class' && operands.length > 0) return printLines(act(operands)).then(() => STATUS.ok);
	const [[login], stored] = [operands, loadClassPath()];
	// For someone who is in no class, the word after `join` was meant as a code.
	const code = command === 'join' && !stored && parseCode(login ?? '');
	if (code instanceof Problem) throw usageError(code.message);
	const {path} = requireFolder(stored);
	const open = (games: GameManager): Room => openRoom(path, games, core.definitions);
	if (command === 'host' || command === 'join') {
		return core.runNewLinkedGame(flags, games => {
			const room = open(games);
			room.enter();
			if (isPlain(flags)) exitOnSignals();
			return login ? joinGame(games, room, login) : hostGame(games, room, choices);
		});
	}
	const look = (games: GameManager, isHere: boolean): Room => {
		const room = open(games);
		room.look(isHere);
		if (login !== undefined && !room.live.members.some(member => member.login === login))
			throw new Failure(`Nobody called ${quote(login)} is in your class. blindshot class lists who is.`);
		return room;
	};
	if (flags.json || flags.csv || isPlain(flags)) {
		const room = look(await core.openGames(flags), command === 'watch');
		if (room.problem) warn(room.problem);
		return command === 'watch' ? watchPlain(room, login) : printRoom(room, flags);
	}
	return core.runFullScreen(flags, async app =>
		command === 'watch'
			? (await import('./screens/watch-screen.js')).watchScreen(app, look(app.games, true), app.menu, login)
			: (await import('./screens/screen.js')).roomScreen(app, look(app.games, true), app.menu),
	);
}

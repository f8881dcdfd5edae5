import {resolve} from 'node:path';
import {setTimeout as sleep} from 'node:timers/promises';
import {runFullScreen} from '../../app/front-end.js';
import {DEFINITIONS, loadPresenters} from '../../app/games.js';
import {openGames} from '../../app/records.js';
import {finish} from '../../engine/coroutine.js';
import {Problem} from '../../engine/problem.js';
import {printable, quote} from '../../engine/text.js';
import {BATTLEBOATS} from '../../games/battleboats/definition.js';
import type {PlayerGames} from '../../saves/player-games.js';
import {shellWord} from '../../saves/share.js';
import {exitOnSignals, isPlain} from '../../system/console.js';
import {toCsv} from '../../system/csv.js';
import {Failure, STATUS, usageError, warn} from '../../system/failure.js';
import {attempt, isAbsent} from '../../system/files.js';
import {print, printLines} from '../../system/output.js';
import {dailySeed} from '../../system/seed.js';
import {alignColumns} from '../../system/table.js';
import type {CommandLine} from '../feature.js';
import {POLL_MS} from './channel.js';
import {ClassFolder} from './folder.js';
import {MARKER_NAME} from './formats.js';
import {loadClassPath, openClass, saveClassPath} from './membership.js';
import type {Room} from './room.js';
import {closedParentOf, createClass, isClosed, leaveClass} from './setup.js';
import {Spectator, type Watched} from './spectator.js';
import type {Tables} from './standings.js';
import {dailyRows, describeUnrated, HONOUR, ladderTable, toJson} from './text.js';

const NO_CLASS = 'You are in no class. Run the line from your instructor: blindshot class join FOLDER.';

/** The user's class. Throws a `Failure` if they have none, or its folder cannot be used. */
export async function requireRoom(games: PlayerGames): Promise<Room> {
	const room = await openClass(games, DEFINITIONS, dailySeed());
	const problem = room instanceof Problem ? room : room?.folder.check();
	if (!room || room instanceof Problem || problem) throw new Failure(problem?.message ?? NO_CLASS);
	return room;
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
	const folder = new ClassFolder(path);
	const unusable = folder.check();
	if (unusable) throw new Failure(unusable.message);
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

function describeRoom(room: Room, tables: Tables): string[] {
	const {live, folder} = room;
	const section = (title: string, lines: readonly string[]): string[] =>
		lines.length > 0 ? ['', title, ...lines.map(line => `  ${line}`)] : [];
	return [
		`Here: ${live.here.map(({login}) => login).join(', ') || 'nobody'}`,
		...section(
			'Waiting for a game',
			room.offers.map(({uid}) => `blindshot join ${folder.loginOf(uid)}`),
		),
		...section(
			'Playing',
			live.playing.map(pairing => folder.loginsOf(pairing).join(' vs ')),
		),
		...section('Ladder', alignColumns(ladderTable(tables))),
		...section('Not rated', tables.unrated.map(describeUnrated)),
		...tables.dailies.flatMap(daily => section(`${daily.title}. ${HONOUR}`, alignColumns(dailyRows(daily)))),
	];
}

/** Prints each shot, and then who won. With a login it stops there, and without one it goes on to the next game. */
async function watchPlain(room: Room, login?: string): Promise<number> {
	const [spectator, presenters] = [new Spectator(room, login), await loadPresenters(entry => entry.plain())];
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
		const viewAt = (turn: number): unknown => ({...watched.viewAt(turn), outcome: undefined});
		for (let turn = before?.turns ?? 0; turn < watched.turns; turn++)
			lines.push(...presenters(BATTLEBOATS).describe(viewAt(turn), viewAt(turn + 1)));
		await printLines([...lines, ...(watched.ending && !before?.ending ? [watched.ending] : [])]);
		shown = watched;
	}
	return STATUS.ok;
}

/** `blindshot class [create FOLDER | join FOLDER | leave]`, and `blindshot watch [LOGIN]`. */
export async function run({command: tool, operands: [word, path], flags}: CommandLine): Promise<number> {
	if (tool === 'class' && word !== undefined) {
		const action = word.toLowerCase();
		if (action === 'leave' && path === undefined) await printLines(leave());
		else if ((action === 'create' || action === 'join') && path)
			await printLines({create, join}[action](resolve(path)));
		else
			throw usageError(
				`Cannot do class ${quote(word)} like that. Use class create FOLDER, class join FOLDER or class leave.`,
			);
		return STATUS.ok;
	}
	const stores = await openGames(flags);
	const room = await requireRoom(stores.games);
	const isData = flags.json || flags.csv;
	room.look(tool === 'watch' || (!isData && !isPlain(flags)));
	if (word !== undefined && !room.live.members.some(({login}) => login === word))
		throw new Failure(`Nobody called ${quote(word)} is in your class. blindshot class lists who is.`);
	if (!isData && !isPlain(flags)) {
		return runFullScreen(
			flags,
			(app, ui) => (tool === 'watch' ? ui.watchScreen(app, room, app.menu, word) : ui.roomScreen(app, room, app.menu)),
			stores,
		);
	}
	if (room.problem) warn(room.problem);
	if (tool === 'watch') return watchPlain(room, word);
	const tables = attempt(() => finish(room.standings.refresh(room.live, dailySeed())));
	if (tables instanceof Problem) throw new Failure(`Cannot read the class folder: ${tables.message}. Try again.`);
	if (flags.csv) await print(toCsv([['login', 'rating', 'wins', 'losses'], ...tables.ladder.map(Object.values)]));
	else await printLines(flags.json ? [toJson(room, tables)] : describeRoom(room, tables));
	return STATUS.ok;
}

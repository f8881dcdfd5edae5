// Publishing a daily, and checking the ones that others have published.
import * as v from 'valibot';
import type {Coroutine} from '../../engine/coroutine.js';
import type {GameDefinition, SharedResult} from '../../engine/definition.js';
import {Match} from '../../engine/match.js';
import {Problem} from '../../engine/problem.js';
import {type GameRecord, newRecord} from '../../engine/record.js';
import {attempt} from '../../system/files.js';
import type {ClassFolder, Member} from './folder.js';
import {DAILY, dailyName} from './formats.js';

export type DailyRow = Omit<SharedResult, 'marks' | 'score'> & {readonly login: string; readonly isAided: boolean};

/** One game's table for today, best first. Games with help come last. */
export type DailyTable = {readonly title: string; readonly game: string; readonly rows: readonly DailyRow[]};

/** Checked dailies by file and time, since checking one takes a while. Null stands for one that does not replay. */
export type CheckedDailies = Record<string, DailyRow | null>;

/** Today's deal of each game that has a daily. */
export function dailiesOf(games: readonly GameDefinition[], day: string): {label: string; record: GameRecord}[] {
	return games.flatMap(game =>
		game.daily ? {label: game.daily.label, record: newRecord(game, game.daily.choices, day)} : [],
	);
}

export function publishDaily(folder: ClassFolder, {game, seed, aids, moves}: GameRecord): void {
	const name = dailyName(game.name, seed);
	if (!folder.read(folder.member(folder.disk.uid), name, DAILY)) folder.write(name, {aids, moves});
}

/** Replays the moves on the day's real layout. Nothing else that the file might claim is believed. */
function* check(
	dealt: GameRecord,
	{login}: Member,
	{aids, moves}: v.InferOutput<typeof DAILY>,
): Coroutine<DailyRow | null> {
	const {game, players, options, layout} = dealt;
	const body = v.safeParse(game.stored.current, {players, options, layout, moves}, {abortEarly: true});
	const match = body.success ? attempt(() => new Match({...dealt, moves: body.output.moves})) : undefined;
	if (!match || match instanceof Problem || !match.isOver || !game.wording.describeResult) return null;
	const {rank, grade, isTooLucky} = yield* game.wording.describeResult(match.snapshot.view);
	return {login, rank, grade: aids.includes('debug') ? undefined : grade, isTooLucky, isAided: aids.length > 0};
}

/** The table for one daily. `checked` gains each file that it uses, and `earlier` each that had to be checked. */
export function* dailyTable(
	folder: ClassFolder,
	members: readonly Member[],
	{label, record}: {label: string; record: GameRecord},
	earlier: CheckedDailies,
	checked: CheckedDailies,
): Coroutine<DailyTable> {
	const name = dailyName(record.game.name, record.seed);
	const rows: DailyRow[] = [];
	for (const member of members) {
		const file = folder.read(member, name, DAILY);
		if (!file) continue;
		const key = [name, member.uid, file.changedAt].join();
		const row = earlier[key] === undefined ? yield* check(record, member, file) : earlier[key];
		[checked[key], earlier[key]] = [row, row];
		if (row) rows.push(row);
	}
	rows.sort((a, b) => Number(a.isAided) - Number(b.isAided) || (a.rank?.value ?? 0) - (b.rank?.value ?? 0));
	return {title: `Today's ${label.toLowerCase()}`, game: record.game.name, rows};
}

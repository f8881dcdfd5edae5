import {createHash} from 'node:crypto';
import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import type {Coroutine} from '../engine/coroutine.js';
import type {GameDefinition} from '../engine/definition.js';
import {Problem} from '../engine/problem.js';
import {attempt, writePrivate} from '../storage/files.js';
import {type CheckedDailies, type DailyTable, dailiesOf, dailyTable} from './dailies.js';
import type {ClassFolder} from './folder.js';
import {type Ladder, ladderOf, NEWCOMER} from './ladder.js';
import type {Live} from './live.js';
import {FIRST_RECHECKS, type Result, type Results, refreshResults} from './results.js';

export type LadderRow = {
	readonly login: string;
	readonly rating: number;
	readonly wins: number;
	readonly losses: number;
};

/** A game that is not rated, and the member who is to blame. */
export type Unrated = {readonly logins: readonly string[]; readonly reason: Result['kind']; readonly by: string};

/** Everything in the room that is worked out from past games. */
export type Tables = {
	readonly ladder: readonly LadderRow[];
	readonly unrated: readonly Unrated[];
	readonly dailies: readonly DailyTable[];
};

type Cache = Results & {readonly version: typeof CACHE_VERSION; ladder?: Ladder; dailies: CheckedDailies};

const CACHE_VERSION = 1;

/** How many unrated games are listed for each member who reports them, since a report can be made up. */
const UNRATED_EACH = 3;

/** Keeps the ladder and today's tables up to date, and caches what it has checked in `cacheFolder`. */
export class Standings {
	private readonly cachePath: string | undefined;
	private readonly cache: Cache;
	private results: Result[] | undefined;
	private dailies: {readonly stamp: string; readonly tables: DailyTable[]} | undefined;
	private isUnsaved = false;

	constructor(
		private readonly folder: ClassFolder,
		private readonly games: readonly GameDefinition[],
		cacheFolder?: string,
	) {
		this.cachePath =
			cacheFolder &&
			join(cacheFolder, `class-${createHash('sha256').update(folder.path).digest('hex').slice(0, 16)}.json`);
		const stored = attempt((): Cache => JSON.parse(readFileSync(this.cachePath ?? '', 'utf8')));
		const isUsable = !(stored instanceof Problem) && stored?.version === CACHE_VERSION;
		this.cache = isUsable ? stored : {version: CACHE_VERSION, listings: {}, games: {}, dailies: {}};
	}

	*refresh({members, playing}: Live, today: string): Coroutine<Tables> {
		const {folder, cache} = this;
		const before = this.results;
		// If reading fails halfway, the next refresh must not trust the old list.
		this.results = undefined;
		const hasChanged = yield* refreshResults(folder, this.games, members, cache, before ? 1 : FIRST_RECHECKS);
		const results = before && !hasChanged ? before : Object.values(cache.games).flat();
		const ladder = results === before && cache.ladder ? cache.ladder : ladderOf(results, cache.ladder);
		this.isUnsaved ||= ladder !== cache.ladder;
		[this.results, cache.ladder] = [results, ladder];
		const dailies = yield* this.refreshDailies(members, today);
		if (this.isUnsaved && this.cachePath) writePrivate(this.cachePath, JSON.stringify(cache));
		this.isUnsaved = false;

		const rows = members.map(({uid, login}) => {
			const {rating, wins, losses} = ladder.ratings[uid] ?? NEWCOMER;
			return {login, rating: Math.round(rating), wins, losses};
		});
		const hasPlayed = ({wins, losses}: LadderRow): number => Math.sign(wins + losses);
		rows.sort((a, b) => hasPlayed(b) - hasPlayed(a) || b.rating - a.rating || (a.login < b.login ? -1 : 1));
		return {
			ladder: rows,
			unrated: this.unratedOf(
				results.filter(({kind, id}) => kind !== 'won' && kind !== 'drawn' && !playing.some(live => live.id === id)),
			),
			dailies,
		};
	}

	private *refreshDailies(members: Live['members'], today: string): Coroutine<DailyTable[]> {
		const stamp = [today, ...members.map(({changedAt}) => changedAt)].join();
		if (this.dailies?.stamp === stamp) return this.dailies.tables;
		const [checked, tables]: [CheckedDailies, DailyTable[]] = [{}, []];
		for (const daily of dailiesOf(this.games, today))
			tables.push(yield* dailyTable(this.folder, members, daily, this.cache.dailies, checked));
		this.isUnsaved ||= Object.keys(checked).join() !== Object.keys(this.cache.dailies).join();
		[this.cache.dailies, this.dailies] = [checked, {stamp, tables}];
		return tables;
	}

	private unratedOf(results: Result[]): Unrated[] {
		const counts = new Map<number, number>();
		return results
			.sort((a, b) => b.at - a.at)
			.flatMap(({host, guest, kind, by}) => {
				const reporter = by === host ? guest : host;
				counts.set(reporter, (counts.get(reporter) ?? 0) + 1);
				if ((counts.get(reporter) ?? 0) > UNRATED_EACH) return [];
				return {logins: this.folder.loginsOf({host, guest}), reason: kind, by: this.folder.loginOf(by)};
			});
	}
}

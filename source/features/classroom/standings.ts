import {createHash} from 'node:crypto';
import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import type {Coroutine} from '../../engine/coroutine.js';
import type {GameDefinition} from '../../engine/definition.js';
import {Problem} from '../../engine/problem.js';
import {attempt, writePrivate} from '../../system/files.js';
import {type CheckedDailies, type DailyTable, dailiesOf, dailyTable} from './dailies.js';
import type {ClassFolder} from './folder.js';
import {type Ladder, NEWCOMER, type Rating, rate} from './ladder.js';
import type {Live} from './live.js';
import {checkGames, FIRST_RECHECKS, findChanges, type Result, type Results} from './results.js';

export type LadderRow = {readonly login: string} & Rating;

/** A game that is not rated, and the member who is to blame, if the moves prove it. */
export type Unrated = {readonly logins: readonly string[]; readonly reason: Result['kind']; readonly by: string | null};

/** Everything in the room that is worked out from past games. */
export type Tables = {
	readonly ladder: readonly LadderRow[];
	readonly unrated: readonly Unrated[];
	readonly dailies: readonly DailyTable[];
	/** How many games are still to be checked, if the ladder is not ready. */
	readonly unchecked?: number;
};

type Cache = Results & {readonly version: typeof CACHE_VERSION; ladder?: Ladder; dailies: CheckedDailies};

const CACHE_VERSION = 2;

/** How often a long check is saved, in case the program is killed, in milliseconds. */
const SAVE_MS = 5000;

/** How many deleted games are listed for each member who reports them, since a report can be made up. */
const DELETED_EACH = 3;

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
		this.cache = isUsable ? stored : {version: CACHE_VERSION, listings: {}, games: {}, unchecked: {}, dailies: {}};
	}

	/** What can be shown while the first refresh is under way. */
	get partial(): Tables {
		const unchecked = Object.keys(this.cache.unchecked).length;
		return {ladder: [], unrated: [], dailies: this.dailies?.tables ?? [], unchecked};
	}

	*refresh({members, playing}: Live, today: string): Coroutine<Tables> {
		const {folder, cache, results: before} = this;
		// If this refresh stops halfway, the next must not trust the old list.
		this.results = undefined;
		const dailies = yield* this.saveDuring(this.refreshDailies(members, today));
		yield* this.saveDuring(findChanges(folder, members, cache, before ? 1 : FIRST_RECHECKS));
		const isSame = before && Object.keys(cache.unchecked).length === 0;
		yield* this.saveDuring(checkGames(folder, cache));
		const results = isSame ? before : Object.values(cache.games).flat();
		const ladder = isSame && cache.ladder ? cache.ladder : yield* rate(results, cache.ladder);
		const hasNewRatings = ladder !== cache.ladder;
		this.isUnsaved ||= hasNewRatings;
		[this.results, cache.ladder] = [results, ladder];
		// Games in play change at every refresh, which is not worth a write.
		if (!before || hasNewRatings) this.save();

		const rows = members.map(({uid, login}) => ({login, ...(ladder.ratings[uid] ?? NEWCOMER)}));
		const hasPlayed = ({wins, losses}: LadderRow): number => Math.sign(wins + losses);
		rows.sort((a, b) => hasPlayed(b) - hasPlayed(a) || b.rating - a.rating || (a.login < b.login ? -1 : 1));
		return {
			ladder: rows,
			unrated: this.listUnrated(
				results.filter(({kind, id}) => kind !== 'won' && kind !== 'drawn' && !playing.some(live => live.id === id)),
			),
			dailies,
		};
	}

	/** Caches what has been checked so far. */
	save(): void {
		if (this.isUnsaved && this.cachePath) writePrivate(this.cachePath, JSON.stringify(this.cache));
		this.isUnsaved = false;
	}

	private *saveDuring<Value>(check: Coroutine<Value>): Coroutine<Value> {
		for (let savedAt = performance.now(); ; yield) {
			const step = check.next();
			if (step.done) return step.value;
			this.isUnsaved = true;
			if (performance.now() - savedAt < SAVE_MS) continue;
			this.save();
			savedAt = performance.now();
		}
	}

	private *refreshDailies(members: Live['members'], today: string): Coroutine<DailyTable[]> {
		const stamp = [today, ...members.map(({changedAt}) => changedAt)].join();
		if (this.dailies?.stamp === stamp) return this.dailies.tables;
		const [checked, tables]: [CheckedDailies, DailyTable[]] = [{}, []];
		for (const daily of dailiesOf(this.games, today))
			tables.push(yield* dailyTable(this.folder, members, daily, this.cache.dailies, checked));
		[this.cache.dailies, this.dailies] = [checked, {stamp, tables}];
		return tables;
	}

	private listUnrated(results: Result[]): Unrated[] {
		const {folder} = this;
		const counts = new Map<number | undefined, number>();
		return results
			.sort((a, b) => a.host - b.host || a.guest - b.guest || (a.id < b.id ? -1 : 1))
			.flatMap(({host, guest, kind, by, reporter}) => {
				const count = (counts.get(reporter) ?? 0) + 1;
				counts.set(reporter, count);
				if (kind === 'deleted' && count > DELETED_EACH) return [];
				return {logins: folder.loginsOf({host, guest}), reason: kind, by: by === undefined ? null : folder.loginOf(by)};
			});
	}
}

// The result of every game in the folder. Each is checked once, and remembered until one of its files changes.
import type {Coroutine} from '../engine/coroutine.js';
import type {GameDefinition} from '../engine/definition.js';
import type {ClassFolder, Member} from './folder.js';
import {gameIdIn} from './formats.js';
import {observe, type Pairing, pairingOf, readSide, readSides} from './live.js';

/** How a game stands. `by` is the winner, or the member who abandoned it, deleted their file or changed theirs last. */
export type Result = Pairing & {
	readonly kind: 'won' | 'drawn' | 'abandoned' | 'deleted' | 'disputed';
	readonly by: number;
	/** When the first of its two files last changed. One side alone cannot move this back, or far forward. */
	readonly at: number;
};

/** What is known of the folder. It is plain data, so that it can be cached between runs. */
export type Results = {
	/** By user id: when their folder last changed, and each of their game files with its time. */
	readonly listings: Record<number, {readonly changedAt?: number; readonly files: string}>;
	/** By game id. Members choose the ids, so several games may share one. */
	readonly games: Record<string, Result[]>;
};

function judge(
	folder: ClassFolder,
	games: readonly GameDefinition[],
	pairing: Pairing,
	[host, guest]: ReturnType<typeof readSides>,
): Result | undefined {
	if (!host || !guest) {
		const kept = host ?? guest;
		return kept?.moves.length ? {...pairing, kind: 'deleted', by: kept.opponent ?? -1, at: kept.changedAt} : undefined;
	}
	const [earlier, later] = host.changedAt <= guest.changedAt ? [host, guest] : [guest, host];
	const result = (kind: Result['kind'], {uid}: {uid: number}): Result => ({
		...pairing,
		kind,
		by: uid,
		at: earlier.changedAt,
	});
	const observed = observe(folder, games, host, guest);
	if (!observed) return result('disputed', later);
	if (!observed.isOver) return result('abandoned', earlier);
	return observed.winner === undefined ? result('drawn', later) : result('won', observed.winner === 0 ? host : guest);
}

/** How many files of unchanged folders are looked at anyway, on opening, in case one was edited in place. */
export const FIRST_RECHECKS = 1500;

/** Brings the results up to date, and says whether any changed. If it throws, a later call makes up for it. */
export function* refreshResults(
	folder: ClassFolder,
	games: readonly GameDefinition[],
	members: readonly Member[],
	results: Results,
	rechecks: number,
): Coroutine<boolean> {
	const judged = new Set<string>();
	const left = Object.keys(results.listings)
		.map(Number)
		.filter(uid => !members.some(member => member.uid === uid));
	const start = Math.floor(Math.random() * members.length);
	let [budget, hasChanged] = [rechecks, false];
	for (const uid of [...left, ...[...members.slice(start), ...members.slice(0, start)].map(member => member.uid)]) {
		const [member, known] = [members.find(member => member.uid === uid), results.listings[uid]];
		if (member && member.changedAt === known?.changedAt && budget <= 0) continue;
		const files = [...(member ? folder.filesOf(member, gameIdIn) : [])].map(
			([name, {changedAt}]) => `${gameIdIn(name)}@${changedAt}`,
		);
		budget -= files.length + 1;
		const [before, now] = [new Set(known?.files.split(' ')), new Set(files)];
		const changed = [...files.filter(file => !before.has(file)), ...[...before].filter(file => file && !now.has(file))];
		for (const id of new Set(changed.map(file => file.replace(/@.*/, '')))) {
			const side = member && readSide(folder, uid, id);
			const pairings = [
				side && pairingOf(side),
				...(results.games[id] ?? []).filter(({host, guest}) => host === uid || guest === uid),
			];
			for (const {host, guest} of pairings.filter(pairing => pairing !== undefined)) {
				// Both of a game's files change together, and it need be checked only once.
				const sides = readSides(folder, {id, host, guest});
				const key = [id, host, guest, ...sides.map(each => each?.changedAt)].join();
				if (judged.has(key)) continue;
				judged.add(key);
				const others = (results.games[id] ?? []).filter(result => result.host !== host || result.guest !== guest);
				results.games[id] = [...others, judge(folder, games, {id, host, guest}, sides) ?? []].flat();
				hasChanged = true;
			}
			yield;
		}
		if (member)
			results.listings[uid] = {
				changedAt: folder.isSettled(member) ? member.changedAt : undefined,
				files: files.join(' '),
			};
		else delete results.listings[uid];
	}
	return hasChanged;
}

// The result of every game in the folder. Each is checked once, and remembered until one of its files changes.
import type {Coroutine} from '../../engine/coroutine.js';
import type {ClassFolder, Member} from './folder.js';
import {gameIdIn} from './formats.js';
import {type Pairing, pairingOf, readSide, readSides} from './live.js';
import {observe} from './observe.js';

export type Result = Pairing & {
	readonly kind: 'won' | 'drawn' | 'abandoned' | 'deleted' | 'disputed';
	/** The winner, or the member whose own moves prove that they abandoned the game. */
	readonly by?: number;
	/** The member who has the only file of a `deleted` game. They may have made it up, so it blames nobody. */
	readonly reporter?: number;
};

/** What is known of the folder. It is plain data, so that it can be cached between runs. */
export type Results = {
	/** By user id: when their folder last changed, and each of their game files with its time. */
	readonly listings: Record<number, {readonly changedAt?: number; readonly files: string}>;
	/** By game id. Members choose the ids, so several games may share one. */
	readonly games: Record<string, Result[]>;
	/** By game id: the members whose file has changed since the game was checked. */
	readonly unchecked: Record<string, number[]>;
};

function judge(folder: ClassFolder, pairing: Pairing): Result | undefined {
	const [host, guest] = readSides(folder, pairing);
	if (!host || !guest) {
		const kept = host ?? guest;
		return kept?.moves.length ? {...pairing, kind: 'deleted', reporter: kept.uid} : undefined;
	}
	const observed = observe(host, guest);
	if (!observed) return {...pairing, kind: 'disputed'};
	const seat = observed.isOver ? observed.winner : observed.withholder;
	const by = seat === undefined ? undefined : [host, guest][seat]?.uid;
	return {...pairing, kind: !observed.isOver ? 'abandoned' : by === undefined ? 'drawn' : 'won', by};
}

/** How many files of unchanged folders are looked at anyway, on opening, in case one was edited in place. */
export const FIRST_RECHECKS = 1500;

/** Adds the games whose files have changed to `unchecked`. If it throws, a later call makes up for it. */
export function* findChanges(
	folder: ClassFolder,
	members: readonly Member[],
	results: Results,
	rechecks: number,
): Coroutine<void> {
	const left = Object.keys(results.listings)
		.map(Number)
		.filter(uid => !members.some(member => member.uid === uid));
	const start = Math.floor(Math.random() * members.length);
	let budget = rechecks;
	for (const uid of [...left, ...[...members.slice(start), ...members.slice(0, start)].map(member => member.uid)]) {
		const [member, known] = [members.find(member => member.uid === uid), results.listings[uid]];
		if (member && member.changedAt === known?.changedAt && budget <= 0) continue;
		const files = [...(member ? folder.filesOf(member, gameIdIn) : [])].map(
			([name, {changedAt}]) => `${gameIdIn(name)}@${changedAt}`,
		);
		budget -= files.length + 1;
		const [before, now] = [new Set(known?.files.split(' ')), new Set(files)];
		const changed = [...files.filter(file => !before.has(file)), ...[...before].filter(file => file && !now.has(file))];
		for (const id of changed.map(file => file.replace(/@.*/, '')))
			results.unchecked[id] = [...new Set(results.unchecked[id]).add(uid)];
		if (member)
			results.listings[uid] = {
				changedAt: folder.isSettled(member) ? member.changedAt : undefined,
				files: files.join(' '),
			};
		else delete results.listings[uid];
		if (changed.length > 0) yield;
	}
}

/** Checks the `unchecked` games. It may be stopped, or throw, between any two, and a later call goes on from there. */
export function* checkGames(folder: ClassFolder, results: Results): Coroutine<void> {
	for (const id of Object.keys(results.unchecked)) {
		const [uids = [], known = []] = [results.unchecked[id], results.games[id]];
		const isChanged = ({host, guest}: Pairing): boolean => uids.includes(host) || uids.includes(guest);
		const claimed = uids.flatMap(uid => readSide(folder, uid, id) ?? []).flatMap(side => pairingOf(side) ?? []);
		// Both of a game's files change together, and it need be checked only once.
		const pairings = new Map(
			[...claimed, ...known.filter(isChanged)].map(({host, guest}) => [`${host} ${guest}`, {id, host, guest}]),
		);
		const judged = [...pairings.values()].flatMap(pairing => judge(folder, pairing) ?? []);
		results.games[id] = [...known.filter(result => !isChanged(result)), ...judged];
		delete results.unchecked[id];
		yield;
	}
}

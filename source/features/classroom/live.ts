// Who is here, who is waiting, and what is being played. Only files that were rewritten just now count.

import type {Stat} from './disk.js';
import {ALIVE_MS, type ClassFolder, type Member} from './folder.js';
import {GAME, type GameFile, gameIdIn, gameName, PRESENCE, PRESENCE_NAME} from './formats.js';
import {observe} from './observe.js';

/** One side's file of a game. */
export type Side = GameFile & Stat & {readonly id: string};

/** A game between two members, named by their user ids. */
export type Pairing = {readonly id: string; readonly host: number; readonly guest: number};

export type Live = {
	readonly members: readonly Member[];
	readonly here: readonly Member[];
	/** The hosts with a free seat, which may be kept for the member that they `invited`. */
	readonly waiting: readonly Side[];
	readonly playing: readonly Pairing[];
};

/** The most live games that are read from one member. */
const MAX_LIVE_GAMES = 4;

export function readSide(folder: ClassFolder, uid: number, id: string): Side | undefined {
	const file = folder.read(folder.member(uid), gameName(id), GAME);
	return file && {...file, id};
}

/** These members' sides of one game, or of any, whose programs are running. The latest come first. */
export function liveSides(folder: ClassFolder, members: readonly Member[], only?: string): Side[] {
	const isRecent = (stat: Stat): boolean => folder.ageOf(stat) < ALIVE_MS;
	return members.filter(isRecent).flatMap(member => {
		const recent = only ? [] : [...folder.filesOf(member, gameIdIn)].filter(([, stat]) => isRecent(stat));
		const ids = recent.sort(([, a], [, b]) => b.changedAt - a.changedAt).map(([name]) => gameIdIn(name) ?? '');
		const sides = (only ? [only] : ids.slice(0, MAX_LIVE_GAMES)).flatMap(id => readSide(folder, member.uid, id) ?? []);
		return sides.filter(side => isRecent(side) && !side.isAway);
	});
}

export function pairingOf({id, role, uid, opponent}: Side): Pairing | undefined {
	if (opponent === undefined || opponent === uid) return undefined;
	return role === 'host' ? {id, host: uid, guest: opponent} : {id, host: opponent, guest: uid};
}

/** Both files of a game, host first. One that is missing, or is about another game, is undefined. */
export function readSides(folder: ClassFolder, {id, host, guest}: Pairing): [Side | undefined, Side | undefined] {
	const read = (uid: number): Side | undefined => {
		const side = readSide(folder, uid, id);
		const pairing = side && pairingOf(side);
		return pairing?.host === host && pairing.guest === guest ? side : undefined;
	};
	return [read(host), read(guest)];
}

export function readLive(folder: ClassFolder): Live {
	const members = folder.members();
	const sides = liveSides(folder, members);
	const isHere = (member: Member): boolean => {
		const presence = folder.ageOf(member) < ALIVE_MS ? folder.read(member, PRESENCE_NAME, PRESENCE) : undefined;
		return (
			(presence?.isHere === true && folder.ageOf(presence) < ALIVE_MS) || sides.some(({uid}) => uid === member.uid)
		);
	};
	const isPlaying = (pairing: Pairing): boolean => {
		const [host, guest] = readSides(folder, pairing);
		return !!host && !!guest && !host.stop && !guest.stop && observe(host, guest)?.isOver === false;
	};
	const pairings = new Map(
		sides.flatMap(side => pairingOf(side) ?? []).map(pairing => [JSON.stringify(pairing), pairing]),
	);
	const hosts = sides.filter(({role, opponent}) => role === 'host' && opponent === undefined);
	return {
		members,
		here: members.filter(isHere),
		waiting: hosts.filter(side => side === hosts.find(({uid}) => uid === side.uid)),
		playing: [...pairings.values()].filter(isPlaying).sort((a, b) => a.id.localeCompare(b.id)),
	};
}

import type {Position} from '../engine/position.js';
import type {Aid, GameRecord} from '../engine/record.js';
import {gameIdOf} from './save-names.js';

/** A game and the file that holds it. */
export type Stored = {readonly path: string; readonly position: Position};

/** A node in a trie of moves. It stands for the sequence of moves that leads to it. */
type TrieNode = {
	readonly next: Map<string, TrieNode>;
	/** The aids used by each kept save that contains these moves, indexed by game ID and also under `ANY_GAME`. */
	readonly aids: Map<string, Map<string, readonly Aid[]>>;
};

const [ANY_GAME, NO_GAME_ID] = ['*', ''];

const newNode = (): TrieNode => ({next: new Map(), aids: new Map()});

function getOrCreate<Value>(map: Map<string, Value>, key: string, create: () => Value): Value {
	const value = map.get(key) ?? create();
	map.set(key, value);
	return value;
}

/** A key made of the fields that never change during a game. */
function startKeyOf({startedAt, game, players, options, seed, layout}: GameRecord): string {
	return JSON.stringify([startedAt, game.name, players, options, seed, layout]);
}

/** True if another save of the same game already contains this node's moves and these aids. */
function isContained(node: TrieNode, gameId: string | undefined, aids: readonly Aid[]): boolean {
	const games = gameId ? [gameId, NO_GAME_ID] : [ANY_GAME];
	const kept = games.flatMap(game => [...(node.aids.get(game)?.values() ?? [])]);
	return kept.some(theirs => aids.every(aid => theirs.includes(aid)));
}

/** Finds the superseded saves among those with one start key. The trie avoids comparing every pair. */
function supersededAmong(saves: readonly Stored[]): Stored[] {
	const root = newNode();
	const sizeOf = ({position: {record}}: Stored): number => record.moves.length + record.aids.length;
	const superseded: Stored[] = [];
	// Longest first. The sort is stable, so the newer of two equal saves is kept.
	for (const save of [...saves].sort((a, b) => sizeOf(b) - sizeOf(a))) {
		const {moves, aids} = save.position.record;
		const gameId = gameIdOf(save.path);
		const nodes = [root];
		let last = root;
		for (const move of moves) {
			last = getOrCreate(last.next, JSON.stringify(move), newNode);
			nodes.push(last);
		}
		if (isContained(last, gameId, aids)) {
			superseded.push(save);
			continue;
		}
		for (const node of nodes) {
			for (const game of [gameId ?? NO_GAME_ID, ANY_GAME])
				getOrCreate(node.aids, game, () => new Map()).set(aids.join(), aids);
		}
	}
	return superseded;
}

/** Finds the saves that another save fully contains, as left by a kill while saving. `saves` is newest first. */
export function findSuperseded(saves: readonly Stored[]): Set<Stored> {
	const groups = new Map<string, Stored[]>();
	for (const save of saves) getOrCreate(groups, startKeyOf(save.position.record), () => []).push(save);
	return new Set([...groups.values()].filter(group => group.length > 1).flatMap(supersededAmong));
}

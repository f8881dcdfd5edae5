import type {Position} from '../engine/position.js';
import type {Aid} from '../engine/record.js';
import {parseGameId} from './save-names.js';

/** A game and the file that holds it. */
export type Stored = {readonly path: string; readonly position: Position};

/** A node in a trie of moves. `aids` lists, by game ID, the aids of each kept save that contains these moves. */
type Node = {readonly next: Map<string, Node>; readonly aids: Map<string, (readonly Aid[])[]>};

/** A file that the user renamed has no game ID, so it may be a save of any game. */
const [ANY_GAME, NO_GAME_ID] = ['*', ''];

const newNode = (): Node => ({next: new Map(), aids: new Map()});

function getOrCreate<Value>(map: Map<string, Value>, key: string, create: () => Value): Value {
	const value = map.get(key) ?? create();
	map.set(key, value);
	return value;
}

/** Finds the superseded saves among those that began alike. The trie avoids comparing every pair. */
function findInGroup(saves: Stored[]): Stored[] {
	const root = newNode();
	const size = ({position: {record}}: Stored): number => record.moves.length + record.aids.length;
	// Longest first. The sort is stable, so the newer of two equal saves is kept.
	saves.sort((a, b) => size(b) - size(a));
	return saves.filter(({path, position}) => {
		const {moves, aids} = position.record;
		const gameId = parseGameId(path);
		const nodes = [root];
		for (const move of moves) nodes.push(getOrCreate((nodes.at(-1) ?? root).next, JSON.stringify(move), newNode));
		const others = (gameId ? [gameId, NO_GAME_ID] : [ANY_GAME]).map(id => nodes.at(-1)?.aids.get(id) ?? []);
		if (others.some(kept => kept.some(theirs => aids.every(aid => theirs.includes(aid))))) return true;
		for (const node of nodes)
			for (const id of [gameId ?? NO_GAME_ID, ANY_GAME]) getOrCreate(node.aids, id, () => []).push(aids);
		return false;
	});
}

/** Finds the saves whose moves and aids are all in another save, as left by a kill. `saves` is newest first. */
export function findSuperseded(saves: readonly Stored[]): Set<Stored> {
	const groups = new Map<string, Stored[]>();
	for (const save of saves) {
		const {startedAt, game, players, options, seed, layout} = save.position.record;
		getOrCreate(groups, JSON.stringify([startedAt, game.name, players, options, seed, layout]), () => []).push(save);
	}
	return new Set([...groups.values()].filter(group => group.length > 1).flatMap(findInGroup));
}

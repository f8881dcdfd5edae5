import type {Aid, GameRecord} from '../engine/record.js';
import {gameWordOf} from './save-names.js';
import type {Stored} from './saved-games.js';

/** A point that some saves passed through, in a tree of moves. */
type Step = {
	readonly next: Map<string, Step>;
	/** The aids of the saves that are kept, under each one's game word and under `ANY_GAME`. */
	readonly aids: Map<string, Map<string, readonly Aid[]>>;
};

const [ANY_GAME, NAMED_BY_HAND] = ['*', ''];

const newStep = (): Step => ({next: new Map(), aids: new Map()});

function entry<Value>(map: Map<string, Value>, key: string, create: () => Value): Value {
	const value = map.get(key) ?? create();
	map.set(key, value);
	return value;
}

/** The same text for every save of one game. */
function beginningOf({startedAt, game, options, seed, layout}: GameRecord): string {
	return JSON.stringify([startedAt, game, options, seed, layout]);
}

/** Whether a kept save of the same game passed through the step with all of these aids. */
function isHeld(step: Step, word: string | undefined, aids: readonly Aid[]): boolean {
	const games = word ? [word, NAMED_BY_HAND] : [ANY_GAME];
	const held = games.flatMap(game => [...(step.aids.get(game)?.values() ?? [])]);
	return held.some(theirs => aids.every(aid => theirs.includes(aid)));
}

/** Saves with one beginning share a tree, so that thousands of copies are not compared in pairs. */
function supersededAmong(saves: readonly Stored[]): Stored[] {
	const root = newStep();
	const sizeOf = ({position: {record}}: Stored): number => record.moves.length + record.aids.length;
	const superseded: Stored[] = [];
	// The fullest goes first. The sort is stable, so of two equal saves the later one stays.
	for (const save of [...saves].sort((a, b) => sizeOf(b) - sizeOf(a))) {
		const {moves, aids} = save.position.record;
		const word = gameWordOf(save.path);
		const steps = [root];
		let last = root;
		for (const move of moves) {
			last = entry(last.next, JSON.stringify(move), newStep);
			steps.push(last);
		}
		if (isHeld(last, word, aids)) {
			superseded.push(save);
			continue;
		}
		for (const step of steps) {
			for (const game of [word ?? NAMED_BY_HAND, ANY_GAME])
				entry(step.aids, game, () => new Map()).set(aids.join(), aids);
		}
	}
	return superseded;
}

/** Of these saves, the latest first, those that another holds in full. A kill during a save leaves one behind. */
export function findSuperseded(saves: readonly Stored[]): Set<Stored> {
	const alike = new Map<string, Stored[]>();
	for (const save of saves) entry(alike, beginningOf(save.position.record), () => []).push(save);
	return new Set([...alike.values()].filter(group => group.length > 1).flatMap(supersededAmong));
}

import {Match} from './match.js';
import type {GameRecord} from './record.js';

/** A record and the state that its moves lead to, as seat 0 sees it. */
export type Position = {readonly record: GameRecord; readonly view: unknown; readonly isOver: boolean};

/** Replays a record. Throws a `RangeError` if it breaks the rules. */
export function positionOf(record: GameRecord): Position {
	const match = new Match(record);
	return {record, view: match.view(0), isOver: match.isOver};
}

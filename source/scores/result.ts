import {formatPoint} from '../engine/grid.js';
import type {Aid} from '../engine/record.js';
import {formatPlacement} from '../games/battleboats/placement.js';
import {countHits, isAllSunk} from '../games/battleboats/view.js';
import {modeOf, type Position, seaOf} from '../games/catalog.js';
import type {PaintballEnding} from '../games/paintball/rules.js';

/** How a game of Battleboats went. The fleet is longest first. */
export type BattleboatsScore = {
	readonly game: 'battleboats';
	readonly mode: string;
	readonly fleet: readonly number[];
	readonly turns: number;
	readonly hits: number;
	readonly isWon: boolean;
};

/** How a game of Paintball went. */
export type PaintballScore = {readonly game: 'paintball'; readonly mode: string; readonly ending?: PaintballEnding};

/** What the scores need to know of one game: far less than its record, so that thousands fit in memory. */
export type Result = {
	/** Tells the game from all others. */
	readonly id: string;
	readonly seed: string;
	/** The same text for the same hidden layout. */
	readonly layout: string;
	/** The same text for layouts from the same random numbers, which share boats even if their fleets differ. */
	readonly draw: string;
	readonly aids: readonly Aid[];
	readonly startedAt: string;
	readonly playedAt: string;
	/** Missing for a game that only shows that its layout was seen. */
	readonly score?: BattleboatsScore | PaintballScore;
};

function layoutOf({record}: Position): string {
	if (record.game === 'paintball') return [record.layout.opponent, record.layout.partner].map(formatPoint).join();
	return record.layout.boats.map(formatPlacement).sort().join();
}

function scoreOf(position: Position): Result['score'] {
	const mode = modeOf(position.record);
	if (position.game === 'paintball') return {game: 'paintball', mode, ending: position.view.ending};
	const view = seaOf(position);
	const fleet = [...view.fleet].sort((a, b) => b - a);
	return {game: 'battleboats', mode, fleet, turns: view.shots.length, hits: countHits(view), isWon: isAllSunk(view)};
}

/** A game's result. It has a score only if it is over and `isScored`. */
export function resultOf(id: string, position: Position, isScored: boolean): Result {
	const {seed, aids, startedAt = '', playedAt = ''} = position.record;
	const score = isScored && position.isOver ? scoreOf(position) : undefined;
	const layout = layoutOf(position);
	const draw = aids.includes('fixed') ? layout : `${position.game === 'paintball' ? 'people' : 'boats'} ${seed}`;
	return {id, seed, layout, draw, aids, startedAt, playedAt, score};
}

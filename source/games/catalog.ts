import type {Point} from '../engine/grid.js';
import {type PositionOf, playRecord, type RecordOf} from '../engine/record.js';
import {type BattleboatsLayout, type BattleboatsOptions, battleboats} from './battleboats/rules.js';
import type {BattleboatsView} from './battleboats/view.js';
import {summarizeBattleboats} from './battleboats/wording.js';
import {
	type PaintballLayout,
	type PaintballMove,
	type PaintballOptions,
	type PaintballView,
	paintball,
} from './paintball/rules.js';
import {summarizePaintball} from './paintball/wording.js';

/** The two games, as commands name them. */
export const GAME_NAMES = ['paintball', 'battleboats'] as const;

/** One of the two games. */
export type GameName = (typeof GAME_NAMES)[number];

/** Each game's name, as a heading. */
export const TITLES: Readonly<Record<GameName, string>> = {paintball: 'Paintball', battleboats: 'Battleboats'};

/** A game of Paintball. */
export type PaintballRecord = RecordOf<'paintball', PaintballOptions, PaintballLayout, PaintballMove>;

/** A game of Battleboats. */
export type BattleboatsRecord = RecordOf<'battleboats', BattleboatsOptions, BattleboatsLayout, Point>;

/** A game of any kind. */
export type GameRecord = PaintballRecord | BattleboatsRecord;

/** Where a game of any kind stands. */
export type Position = PositionOf<PaintballRecord, PaintballView> | PositionOf<BattleboatsRecord, BattleboatsView>;

/** Plays a record by its game's rules. Throws a `RangeError` if it breaks them. */
export function positionOf(record: GameRecord): Position {
	switch (record.game) {
		case 'paintball':
			return playRecord(paintball, record);
		case 'battleboats':
			return playRecord(battleboats, record);
	}
}

/** The game's name, as a heading. */
export function titleOf(record: GameRecord): string {
	return TITLES[record.game];
}

/** How the game stands, in a few words. */
export function standingOf(position: Position): string {
	return position.game === 'paintball' ? summarizePaintball(position.view) : summarizeBattleboats(position.view);
}

/** Where the layout came from: a seed says nothing about positions that were given. */
export function originOf({aids, seed}: GameRecord): string {
	return aids.includes('fixed') ? `fixed layout, seed ${seed}` : `seed ${seed}`;
}

/** The game in one line. */
export function summaryOf(position: Position): string {
	return `${titleOf(position.record)}: ${standingOf(position)} (${originOf(position.record)})`;
}

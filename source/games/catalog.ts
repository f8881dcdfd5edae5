import type {Point} from '../engine/grid.js';
import {type PositionOf, playRecord, type RecordOf} from '../engine/record.js';
import {computerShot} from './battleboats/computer.js';
import {type BattleboatsLayout, type BattleboatsOptions, battleboats} from './battleboats/rules.js';
import {type Round, type VersusOptions, type VersusView, versus} from './battleboats/versus.js';
import type {BattleboatsView} from './battleboats/view.js';
import {summarizeBattleboats, summarizeVersus} from './battleboats/wording.js';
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

/** A game of Battleboats against the computer. */
export type VersusRecord = RecordOf<'versus', VersusOptions, BattleboatsLayout, Round>;

/** A game of any kind. */
export type GameRecord = PaintballRecord | BattleboatsRecord | VersusRecord;

/** Where a game with boats stands. */
export type SeaPosition = PositionOf<BattleboatsRecord, BattleboatsView> | PositionOf<VersusRecord, VersusView>;

/** Where a game of any kind stands. */
export type Position = PositionOf<PaintballRecord, PaintballView> | SeaPosition;

/** Plays a record by its game's rules. Throws a `RangeError` if it breaks them. */
export function positionOf(record: GameRecord): Position {
	switch (record.game) {
		case 'paintball':
			return playRecord(paintball, record);
		case 'battleboats':
			return playRecord(battleboats, record);
		case 'versus':
			return playRecord(versus, record);
	}
}

/** What the player knows of the fleet that they are shooting at. */
export function seaOf(position: SeaPosition): BattleboatsView {
	return position.game === 'versus' ? position.view.enemy : position.view;
}

/** The player's shot with the computer's reply. The computer is handed its own results, and never a layout. */
export function roundOf({options, seed}: VersusRecord, {home}: VersusView, {x, y}: Point): Round {
	return {x, y, reply: computerShot(options.level, home, seed)};
}

/** The way that the game is played, which keeps its scores apart: `classic`, `scout`, `solo` or a level. */
export function modeOf(record: GameRecord): string {
	if (record.game === 'paintball') return record.options.scout ? 'scout' : 'classic';
	return record.game === 'versus' ? record.options.level : 'solo';
}

/** A game's name in one of its modes, as a heading. */
export function titleFor(game: GameName, mode: string): string {
	if (mode === 'classic' || mode === 'solo') return TITLES[game];
	return mode === 'scout' ? `Scout ${TITLES[game]}` : `${TITLES[game]} vs ${mode}`;
}

/** The record's game and mode, as a heading. */
export function titleOf(record: GameRecord): string {
	return titleFor(record.game === 'paintball' ? 'paintball' : 'battleboats', modeOf(record));
}

/** How the game stands, in a few words. */
export function standingOf(position: Position): string {
	if (position.game === 'versus') return summarizeVersus(position.view);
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

import type {GameDefinition} from './definition.js';
import type {Grid} from './grid.js';
import type {Choices} from './options.js';
import {botCommand, isPerson} from './player.js';
import {dayOf, type GameRecord} from './record.js';
import type {Stage} from './remote.js';
import type {Seat} from './rules.js';

/** What a screen may know of a record without replaying its moves. */
type SetupFacts = {
	readonly game: GameDefinition;
	readonly title: string;
	readonly seed: string;
	/** The date, for a game of the daily board. */
	readonly day?: string;
	/** Whether the layout was given, and not drawn from the seed. */
	readonly isLayoutGiven: boolean;
	/** Whether an aid or a given layout keeps it from being ranked. */
	readonly isAided: boolean;
	/** Whether debug mode was ever on during play. Such a game gets no grade. */
	readonly wasDebugged: boolean;
	/** The choices for another game like this one. */
	readonly choices: Choices;
	readonly grid: Grid;
	/** Whether the game is between two people. They may resign, and get no hints. */
	readonly isBetweenFriends: boolean;
	/** The command of the bot that is playing, if one is. */
	readonly command?: string;
};

/** A game at one moment, as the player at the keyboard may know it. It is all that a screen is given. */
export type Snapshot<View = unknown> = SetupFacts & {
	/** How the game stands, in a few words. */
	readonly standing: string;
	/** It holds what is hidden only in debug mode and after the end. */
	readonly view: View;
	readonly turns: number;
	/** The moves made, by every seat. */
	readonly moves: number;
	readonly seat: Seat;
	readonly isMyMove: boolean;
	/** Only in a game over a link: its stage, and the other player's name. */
	readonly stage?: Stage;
	readonly peerName?: string;
	readonly isOver: boolean;
	/** What the other players said when the game ended. Records do not keep it. */
	readonly remarks: readonly string[];
	readonly debug: boolean;
	readonly canDebug: boolean;
};

export function describeSetup(record: GameRecord): SetupFacts {
	const {game, players, seed, aids} = record;
	return {
		game,
		title: game.wording.formatTitle(record),
		seed,
		day: dayOf(record),
		isLayoutGiven: aids.includes('fixed'),
		isAided: aids.length > 0,
		wasDebugged: aids.includes('debug'),
		choices: game.rules.listChoices(record),
		grid: game.rules.grid(record.options),
		isBetweenFriends: players.length > 1 && players.every(isPerson),
		command: players.map(botCommand).find(Boolean),
	};
}

/** Where the layout came from: a seed says nothing about positions that were given. */
export function originOf({isLayoutGiven, isBetweenFriends, seed, peerName}: Snapshot): string {
	if (isBetweenFriends) return peerName ? `against ${peerName}` : 'two players';
	return isLayoutGiven ? `fixed layout, seed ${seed}` : `seed ${seed}`;
}

export function summaryOf(snapshot: Snapshot): string {
	const summary = `${snapshot.title}: ${snapshot.standing}`;
	return snapshot.isBetweenFriends ? summary : `${summary} (${originOf(snapshot)})`;
}

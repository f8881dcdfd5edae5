import type {GenericSchema} from 'valibot';
import type {Coroutine} from './coroutine.js';
import type {Grid} from './grid.js';
import type {Choices, Menu, Mode, Option} from './options.js';
import type {Player} from './player.js';
import type {Problem} from './problem.js';
import type {Referee, Seat, SeatedMove} from './rules.js';
import type {Score, Scoring} from './scoring.js';

/** A new game: the rules in force, what is hidden, and who has each seat. */
export type Deal<Options, Layout> = {
	readonly options: Options;
	readonly layout: Layout;
	/** Left out, the keyboard plays alone. */
	readonly players?: readonly string[];
	/** Whether flags gave the layout, in whole or in part, in place of the seed. */
	readonly isLayoutGiven?: boolean;
};

/** What a computer player is told at the start of a game. It leaves out the moves, which hold the other side's secrets. */
export type PlayerContext<Options, Layout> = {
	readonly options: Options;
	readonly layout: Layout;
	readonly seed: string;
	readonly aids: readonly string[];
};

/** A game that the user has finished. They are given newest first, and each is read only when it is reached. */
export type Finished<View> = {readonly players: readonly string[]; revealedTo(seat: Seat): View};

/** The fields of a record whose shape depends on the game. */
export type RecordBody<Options, Layout, Move> = {
	readonly options: Options;
	readonly players: readonly string[];
	readonly layout: Layout;
	readonly moves: readonly SeatedMove<Move>[];
};

/** How a game's records are read from files. Schemas check only the shape; replaying the moves checks the rules. */
export type StoredForm<Body> = {
	/** Its options, layout and moves must be strict, since an unknown field may be a rule that this release cannot apply. */
	readonly current: GenericSchema<unknown, Body>;
	/** Reads and converts the formats before the current one, if they differ from it. */
	readonly older?: GenericSchema<unknown, Body>;
	/** Another name that older records use for this game. */
	readonly formerName?: string;
	/** Throws a `RangeError` for a record that obeys the rules, but that its players cannot have produced. */
	verify?(body: Body): void;
};

/** How a game is played over a link. The terms are the rules as the host sends them to the guest. */
export type RemotePlay<Options, Layout, Move> = {
	/** The initial answers of the host's set-up form. */
	readonly choices: Choices;
	/** Reads a move as the protocol sends it. `encode` does the reverse. */
	readonly message: GenericSchema<unknown, Move>;
	encode(move: Move): object;
	termsFor(choices: Choices): object | Problem;
	offerOf(options: Options): {readonly terms: object; readonly hostStarts: boolean};
	/** Deals one side's game. Undefined if the terms, which come from the network, are not rules that this release knows. */
	deal(terms: unknown, side: {readonly isFirst: boolean; readonly salt: string}): Deal<Options, Layout> | undefined;
};

/** What one move did, as a shared result draws it. */
export type Mark = 'miss' | 'hit' | 'sunk';

/** A finished game's result, to share. It must give no location away. */
export type SharedResult = {
	readonly score: string;
	/** What a table of results ranks it by, lowest first, and that figure in words. */
	readonly rank?: {readonly value: number; readonly text: string};
	readonly grade?: string;
	/** Whether it needed more luck than can be believed. */
	readonly isTooLucky?: boolean;
	readonly marks: readonly Mark[];
};

/** How a game is dealt and played. */
export type Rules<Options, Layout, Move, View> = {
	/** Checks the choices and deals a game. All chance comes from the seed, which means the same in both front ends. */
	deal(choices: Choices, seed: string): Deal<Options, Layout> | Problem;
	/** The reverse of `deal`: the choices that start another game like this one. */
	listChoices(record: RecordBody<Options, Layout, Move>): Choices;
	/** Starts the rules on a layout. Throws a `RangeError` if they forbid it. */
	referee(options: Options, layout: Layout): Referee<Move, View>;
	grid(options: Options): Grid;
	/**
	 * For a game against the clock: the view with the time played since the last move added.
	 * Its moves are then `Timed`, and its referee must accept a `Pause`.
	 */
	addTime?(view: View, ms: number): View;
};

/** How a game is described in lists, summaries and shared results, in both front ends. */
export type Wording<Body, View> = {
	/** The game's title, with its mode and house rules. */
	formatTitle(record: Body): string;
	/** The game's progress or result, in a few words. */
	describeProgress(view: View): string;
	describeResult?(view: View): Coroutine<SharedResult>;
	/** What `blindshot GAME --json` prints in place of playing, from the opening view. */
	toJson?(view: View): object;
};

/** The players that a game for two offers. */
export type Opponents<Options, Layout, Move, View> = {
	/** The level or bot with this name, as a player in one game. A level that learns reads the user's `finished` games. */
	createPlayer(
		name: string,
		context: PlayerContext<Options, Layout>,
		finished: Iterable<Finished<View>>,
	): Player<Move, View>;
	/** Adds what screens and scores need to know about who is playing, which the referee's view leaves out. */
	addPlayers(view: View, players: readonly string[], isRevealed: boolean): View;
};

/** Everything about one game except how it is drawn. Shared code uses the default types, and never looks inside them. */
export type GameDefinition<Options = object, Layout = object, Move = object, View = unknown> = {
	/** Its command, and its name in records. */
	readonly name: string;
	readonly title: string;
	/** The goal in a few words, for `--help`. */
	readonly goal: string;
	readonly options: readonly Option[];
	readonly menu: Menu;
	readonly rules: Rules<Options, Layout, Move, View>;
	readonly wording: Wording<RecordBody<Options, Layout, Move>, View>;
	readonly stored: StoredForm<RecordBody<Options, Layout, Move>>;
	readonly scoring: Scoring<Layout, View, Score, object>;
	/** For a game of the course: its letter in plain mode's menu, and whether it opens with the student's banner. */
	readonly handout?: {readonly menuKey: string; readonly hasBanner?: boolean; readonly offersBoard?: boolean};
	/** The mode that is dealt from today's date. */
	readonly daily?: Mode;
	readonly opponents?: Opponents<Options, Layout, Move, View>;
	readonly remote?: RemotePlay<Options, Layout, Move>;
};

/** Gives each game's presenter for one front end. */
export type Presenters<Presenter> = (game: GameDefinition) => Presenter;

/** What a game's daily is called, such as `board`. */
export function dailyNameOf({daily}: GameDefinition): string {
	return daily?.label.toLowerCase() ?? '';
}

/** The game with this name. Throws a `RangeError` if there is none. */
export function gameNamed(games: readonly GameDefinition[], name: string): GameDefinition {
	const game = games.find(game => game.name === name);
	if (!game) throw new RangeError(`There is no game called ${name}.`);
	return game;
}

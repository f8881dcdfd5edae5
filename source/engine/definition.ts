import type {Grid} from './grid.js';
import type {Choices, Mode, Option, Preset, Refusal} from './options.js';
import type {Rules} from './rules.js';
import type {StoredForm} from './schema.js';
import type {Score, Scoring} from './scoring.js';
import type {Work} from './work.js';

/** Who fills a seat. */
export type Player = 'keyboard' | 'computer' | 'remote';

/** A new game. `isFixed` means that its layout was given, in whole or in part, and not drawn from the seed. */
export type Deal<Options, Layout> = {readonly options: Options; readonly layout: Layout; readonly isFixed: boolean};

/** How a game is played over a link. The terms are what the host tells the guest of the rules. */
export type RemotePlay<Options, Layout> = {
	/** What the host's set-up form starts from. */
	readonly choices: Choices;
	termsFor(choices: Choices): object | Refusal;
	offerOf(options: Options): {readonly terms: object; readonly isFirst: boolean};
	/** One side's game. Undefined unless the terms, which may be a stranger's, are rules that this release knows. */
	deal(terms: unknown, side: {readonly isFirst: boolean; readonly salt: string}): Deal<Options, Layout> | undefined;
};

/** Everything about one game but how it looks. Code outside the game's folders holds one with the default types. */
export type GameDefinition<Options = object, Layout = object, Move = object, View = unknown> = {
	/** Its command, and its name in records. */
	readonly name: string;
	readonly title: string;
	/** The goal in a few words. */
	readonly goal: string;
	/** Whether it opens with the identity banner. */
	readonly hasBanner?: boolean;
	readonly rules: Rules<Options, Layout, Move, View>;
	readonly options: readonly Option[];
	readonly presets?: readonly Preset[];
	readonly modes: readonly Mode[];
	readonly stored: StoredForm<Options, Layout, Move>;
	readonly scoring: Scoring<Layout, View, Score, object>;
	readonly remote?: RemotePlay<Options, Layout>;
	/** Checks the choices and deals. Both front ends deal here, so a seed means the same in each. */
	setUp(choices: Choices, seed: string): Deal<Options, Layout> | Refusal;
	/** The choices for another game like this one, with a layout of its own. */
	choicesOf(options: Options): Choices;
	gridOf(options: Options): Grid;
	/** Who fills each seat. */
	playersOf(options: Options): readonly Player[];
	/** The computer's move. It is given its seat's view and never a layout. The seed makes it repeatable. */
	computerMove?(view: View, seed: string): Move;
	/** The game and its mode, as a heading. */
	titleOf(options: Options): string;
	/** A finished game's result, as lines to share. They must give no location away. */
	describeResult?(view: View): Work<string[]>;
	/** How the game stands, in a few words. */
	standingOf(view: View): string;
};

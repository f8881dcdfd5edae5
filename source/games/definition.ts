import type {Grid} from '../engine/grid.js';
import type {Rules} from '../engine/rules.js';
import type {Choices, Mode, Option, Refusal} from './options.js';
import type {Score, Scoring} from './scoring.js';
import type {StoredForm} from './stored.js';

/** Who fills a seat. */
export type Player = 'keyboard' | 'computer';

/** A new game. `isFixed` means that its layout was given, in whole or in part, and not drawn from the seed. */
export type Deal<Options, Layout> = {readonly options: Options; readonly layout: Layout; readonly isFixed: boolean};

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
	readonly modes: readonly Mode[];
	readonly stored: StoredForm<Options, Layout, Move>;
	readonly scoring: Scoring<Layout, View, Score, object>;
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
	/** How the game stands, in a few words. */
	standingOf(view: View): string;
};

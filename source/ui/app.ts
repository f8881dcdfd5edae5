import type {Identity} from '../engine/identity.js';
import type {Problem} from '../engine/problem.js';
import type {Setup} from '../games/deal.js';
import type {Demo} from './demo/demo.js';
import type {Play} from './play/play.js';
import type {Screen} from './screen.js';

/** What the command line gives the screens. */
export type Settings = {
	/** The stored identity at the start, or why it cannot be read. */
	readonly profile: Identity | Problem;
	readonly showBanner: boolean;
	/** The set-up screen's first answer to "see the board?". */
	readonly debug: boolean;
	/** The set-up screen's first seed, until a game has used it. */
	readonly seed?: string;
	drawSeed(): string;
	/** The identity to show, given the stored one. */
	identityFrom(profile: Identity | Problem): Identity;
};

/** What outlives any one screen, and the ways between screens that lead back to each other. */
export type App = {
	readonly settings: Settings;
	/** The game last on screen. */
	current?: Play;
	/** The guided demo, as it last stood. */
	checkoff?: Demo;
	profile: Identity | Problem;
	/** Something wrong that does not stop play, shown at the top of the screen. */
	notice?: string;
	identity(): Identity;
	menu(): Screen;
	setup(like: Setup, back: () => Screen): Screen;
};

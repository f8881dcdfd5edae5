import type {Identity} from '../engine/identity.js';
import type {Setup} from '../games/deal.js';
import type {Play} from './play/play.js';
import type {Screen} from './screen.js';

/** What the command line gives the screens. */
export type Settings = {
	readonly identity: Identity;
	readonly showBanner: boolean;
	/** The set-up screen's first answer to "see the board?". */
	readonly debug: boolean;
	/** The set-up screen's first seed, until a game has used it. */
	readonly seed?: string;
	drawSeed(): string;
};

/** What outlives any one screen, and the ways between screens that lead back to each other. */
export type App = {
	readonly settings: Settings;
	/** The game last on screen. */
	current?: Play;
	menu(): Screen;
	setup(like: Setup, back: () => Screen): Screen;
};

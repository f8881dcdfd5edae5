import type {AutosavedGame} from '../../../play/autosaved-game.js';
import type {Standing} from '../../../play/history.js';
import type {Input, Screen} from '../../screen.js';
import type {Task} from '../../task.js';
import type {Advice} from './advice.js';
import type {AimState} from './aim.js';
import type {Motion} from './motion.js';

/** What is worked out, between keys, once a game is over. */
export type PostGame = {
	readonly comparison?: Task<string>;
	readonly standing?: Task<Standing>;
	readonly share?: Task<string>;
	readonly isCopied?: boolean;
};

/** A key that may cost something, and so may ask first: debug mode, a hint, the heat map or giving up. */
export type AidKey = 'd' | 't' | 'm' | 'x';

/** All that the play screen knows. */
export type GameState = {
	readonly open: AutosavedGame;
	readonly aim: AimState;
	readonly advice: Advice;
	readonly postGame: PostGame;
	/** Which round of a run this is, after the first. */
	readonly round?: number;
	/** While a hint is awaited, the keys pressed since, which are meant for the cell that it will suggest. */
	readonly held?: readonly Input[];
	/** The aid that is being asked about. */
	readonly asked?: AidKey;
	readonly motion?: Motion;
	/** Where Escape leads while the game is still being set up. */
	cancel(): Screen;
};

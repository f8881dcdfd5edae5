import type {AutosavedGame} from '../../../saves/autosaved-game.js';
import type {Standing} from '../../../saves/history.js';
import type {Summary} from '../../presenter.js';
import type {Screen} from '../../screen.js';
import type {Task} from '../../task.js';
import type {Advice} from './advice.js';
import type {AimState} from './aim.js';
import type {Motion} from './motion.js';

/** The end screen's background tasks, and whether the result has been copied. */
export type PostGame = {
	readonly summary?: Task<Summary>;
	readonly standing?: Task<Standing>;
	readonly share?: Task<string>;
	readonly isCopied?: boolean;
};

export type GameState = {
	readonly open: AutosavedGame;
	readonly aim: AimState;
	readonly advice: Advice;
	readonly postGame: PostGame;
	/** Whether the game has a tutorial, and the player has yet to finish a game of it. */
	readonly isLearning?: boolean;
	/** Whether the question about seeing the board is still open. */
	readonly offersBoard?: boolean;
	/** Which round of a run this is, after the first. */
	readonly round?: number;
	/** Whether the next game starts in debug mode. The end of this one closes the overlay, but leaves this alone. */
	readonly keepsDebug: boolean;
	readonly motion?: Motion;
	/** Whether a shot has only just passed the turn to the other player at this keyboard. */
	readonly isHandingOver?: boolean;
	/** Where Escape leads while the game is still being set up. */
	cancel(): Screen;
};

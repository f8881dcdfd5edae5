import type {Match} from '../engine/match.js';
import type {Choices} from '../engine/options.js';
import type {Snapshot} from '../engine/snapshot.js';
import type {Conversation, Dialogue} from './dialogue.js';

/** The questions and messages with which one game is played line by line. */
export type PlainPresenter<Move extends object = object, View = unknown> = {
	/** Whether the seed affects a game with these choices, and so is printed. */
	showsSeed(choices: Choices): boolean;
	/** Asks for any choices that the command line left out. */
	complete?(dialogue: Dialogue, choices: Choices): Conversation<Choices>;
	/** Whether the player's next move sets the game up, such as placing a fleet. Such moves come before `introduce`. */
	isSettingUp?(view: View): boolean;
	/** Runs once, before the first turn of a new or resumed game. It turns on debug mode if that is wanted. */
	introduce?(dialogue: Dialogue, match: Match<Move, View>, debug: boolean): Conversation;
	askMove(dialogue: Dialogue, snapshot: Snapshot<View>): Conversation<Move>;
	/** What happened between two views, as lines to print. */
	describe(before: View, after: View): string[];
	/** What to type to make the move. Replays use it. */
	answerFor(move: Move): string;
	/** What to type to accept or decline debug mode, if `introduce` asks about it. */
	debugAnswer?(debug: boolean): string;
};

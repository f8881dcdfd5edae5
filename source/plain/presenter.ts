import type {Match} from '../engine/match.js';
import type {Choices} from '../engine/options.js';
import type {ControlMove} from '../engine/remote.js';
import type {Snapshot} from '../engine/snapshot.js';
import type {Conversation, Dialogue} from './dialogue.js';

/** How one game is played line by line. */
export type PlainPresenter<Move extends object = object, View = unknown> = {
	/** Whether the seed has a bearing on a game with these choices, and so is printed. */
	showsSeed(choices: Choices): boolean;
	/** Asks whatever the command line left open. */
	complete?(dialogue: Dialogue, choices: Choices): Conversation<Choices>;
	/** Plays the game on from where it stands to its end. */
	play(dialogue: Dialogue, game: Match<Move, View>, debug: boolean): Conversation;
	/** What to type for debug mode or none, in a game that asks unless it is given `debug`. */
	debugAnswer?(debug: boolean): string;
	/** For a game between friends: asks for one move, and tells what happened between two views. */
	readonly turns?: {
		ask(dialogue: Dialogue, snapshot: Snapshot<View>): Conversation<Move | ControlMove>;
		describe(before: View, after: View): string[];
	};
	/** What to type to make the move. */
	answerFor(move: Move): string;
};

import {Problem} from './problem.js';
import {isPrintable} from './text.js';

/** Whoever fills a seat: the keyboard, a built-in level, or another program. */
export type Player<Move = object, View = unknown> = {
	/**
	 * Called when it is the player's turn, with all that their seat may know. Returns the move, or a promise of it.
	 * The signal aborts when a promised move is no longer wanted. A player who is driven by events, such as keys or
	 * network messages, returns undefined and passes each move to `Match.play` as it arrives.
	 */
	move(view: View, signal: AbortSignal): Move | Promise<Move> | undefined;
	/**
	 * Called when the match stops: with the seat's last view and nothing hidden, or with none if the game is unfinished.
	 * It may return a sentence for the person that it played.
	 */
	leave?(view?: View): string | undefined;
};

/** What a record calls the person at this keyboard. */
export const KEYBOARD = 'keyboard';

/** What a record calls a friend at the other end of a link. */
export const REMOTE = 'remote';

/** The player for the keyboard or a friend over a link. A promise would apply a key's move after the next key. */
export const EVENT_DRIVEN: Player<never> = {move: () => undefined};

export function isPerson(name: string | undefined): boolean {
	return name === KEYBOARD || name === REMOTE;
}

const BOT_PREFIX = 'bot:';

/** What a record calls another program that plays, given the command that runs it. */
export const botName = (command: string): string => BOT_PREFIX + command;

/** The reverse of `botName`. Undefined for any other player. */
export function botCommand(name: string | undefined): string | undefined {
	return name?.startsWith(BOT_PREFIX) ? name.slice(BOT_PREFIX.length) : undefined;
}

const MAX_COMMAND_LENGTH = 1000;

/** A bot's command as given. It is shown before it is run, so nothing in it may be hidden from view. */
export function parseCommand(text: string): string | Problem {
	const command = text.trim();
	const isValid =
		command !== '' && command.length <= MAX_COMMAND_LENGTH && isPrintable(command) && !/\s{20}/.test(command);
	return isValid
		? command
		: new Problem(`A bot's command is one line of up to ${MAX_COMMAND_LENGTH} characters, such as ./mybot.`);
}

export const runBotQuestion = (isConfined: boolean): string =>
	`This game is against a bot. Run this command, ${isConfined ? 'in the sandbox' : 'with no sandbox and all your rights'}?`;

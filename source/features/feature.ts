// What a feature declares in its own feature.ts. That file is read at every start, so it imports nothing heavy.

import type {GameDefinition} from '../engine/definition.js';
import type {Choices, Option} from '../engine/options.js';
import type {Problem} from '../engine/problem.js';
import type {GameRecord} from '../engine/record.js';
import type {Role} from '../link/manager.js';
import type {LinkSession} from '../link/session.js';
import type {GameManager} from '../saves/game-manager.js';
import type {Flags} from '../system/flags.js';
import type {App} from '../ui/app.js';
import type {Screen} from '../ui/screen.js';

/** A parsed command line. Only the values of the shared flags have been checked. */
export type CommandLine = {
	/** The command's name in lower case, or '' for the menu. */
	readonly command: string;
	readonly operands: readonly string[];
	readonly flags: Flags;
	/** The flags that are a game's options. */
	readonly choices: Choices;
};

export type Command = {
	readonly name: string;
	/** The operands as help shows them, such as `[FILE]`. It takes one for each word, or any number after `...`. */
	readonly operands?: string;
	/** Its line in `blindshot --help`. */
	readonly summary: string;
	/** The flags that it takes besides the shared ones. Each has a line in its help. */
	readonly flags?: readonly Option[];
	/** What its own `--help` says after the flags. */
	readonly help?: string;
	/** Where commands share a name, one that accepts the line runs, or else the one that has no such test. */
	accepts?(line: CommandLine): boolean;
};

/** What a command needs from the program around it, which alone knows every game and the menu. */
export type Core = {
	readonly definitions: readonly GameDefinition[];
	/** The player's saved games, for a command that does not open the full screen. */
	openGames(flags: Flags): Promise<GameManager>;
	/** Plays the game that `begin` hosts or joins, in either front end, and returns the exit status. */
	runNewLinkedGame(flags: Flags, begin: (games: GameManager) => LinkSession | Problem): Promise<number>;
	/** Runs the full screen, and returns the exit status. Import screens inside `open`, since they load Ink. */
	runFullScreen(flags: Flags, open: (app: App) => Screen | Promise<Screen>): Promise<number>;
	/** Fails now if the `--record` file cannot be written. Returns a function that writes a game to it, once. */
	openRecordFile(flags: Flags): Promise<(record?: GameRecord) => void>;
};

export type Runner = {run(line: CommandLine, core: Core): Promise<number>};

export type MenuEntry = {
	readonly group: 'Play' | 'Course';
	/** Entries with the same label share one row, which opens a list of their details. */
	readonly label: string;
	/** Read at each draw. */
	detail?(): string;
	open(app: App, back: () => Screen): Promise<Screen>;
};

export type Feature = {
	readonly commands: readonly Command[];
	readonly menu?: readonly MenuEntry[];
	load(): Promise<Runner>;
	/** Runs just before the full screen opens, whatever the command. */
	start?(app: App): Promise<void>;
	/** Runs after a daily in plain mode, which stores nothing. */
	afterPlainDaily?(): Promise<void>;
	/** Reconnects a saved game that this feature carries instead of TCP. */
	readonly reconnect?: Role;
};

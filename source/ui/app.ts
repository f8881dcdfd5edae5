import type {GameDefinition, Presenters} from '../engine/definition.js';
import type {Choices} from '../engine/options.js';
import type {Problem} from '../engine/problem.js';
import type {Snapshot} from '../engine/snapshot.js';
import {plural} from '../engine/text.js';
import type {AutosavedGame} from '../saves/autosaved-game.js';
import type {GameManager} from '../saves/game-manager.js';
import type {Identity} from '../saves/profile.js';
import type {Settings} from '../saves/settings.js';
import type {Tile} from './board/tile.js';
import type {Help} from './help.js';
import type {ScreenPresenter} from './presenter.js';
import type {Screen} from './screen.js';
import type {GameState} from './screens/play/state.js';

export type LaunchOptions = {
	/** The stored identity at the start, or why it cannot be read. */
	readonly profile: Identity | Problem;
	/** The stored settings, overridden by the flags. */
	readonly settings: Settings;
	readonly showBanner: boolean;
	/** The set-up form's default for debug mode. */
	readonly debug: boolean;
	/** The set-up form's default seed, until a game has used it. */
	readonly seed?: string;
	drawSeed(): string;
	dailySeed(): string;
	/** False after `--no-sandbox`. */
	readonly isSandboxed: boolean;
	identityFrom(profile: Identity | Problem): Identity;
};

/** A new game, with choices that have been checked. */
export type NewGameRequest = {
	readonly game: GameDefinition;
	readonly choices: Choices;
	readonly seed: string;
	readonly debug: boolean;
	/** A daily board reopens on its result, or is resumed where it was left. */
	readonly isDaily?: boolean;
	readonly round?: number;
};

/** Lines to leave in the shell. If it has failed, the exit status is 1. */
export type ExitText = {readonly lines: readonly string[]; readonly hasFailed?: boolean};

/** State shared by all screens, and navigation that would otherwise be an import cycle. Only updates change it. */
export type App = {
	readonly launch: LaunchOptions;
	readonly games: GameManager;
	/** Every game, in the menu's order. */
	readonly definitions: readonly GameDefinition[];
	readonly presenters: Presenters<ScreenPresenter>;
	/** The game that was last left for the menu, with its cursor and advice. */
	left?: GameState;
	/** What to print once the full screen has closed, in order. Setting a name again replaces its entry. */
	readonly onExit: Map<string, () => ExitText | Promise<ExitText>>;
	/** A strip of each game's board, to decorate a page. */
	readonly logoTiles: readonly Tile[];
	/** Whether the terminal shows only ASCII. */
	isAscii?: boolean;
	/** A line that every page shows from the next `refresh`. A new one rings the bell. */
	alert?: string;
	settings: Settings;
	profile: Identity | Problem;
	/** Copies text to the clipboard through the terminal. It does nothing until the terminal is open. */
	copy(text: string): void;
	/** Sends a `CHANGE` event to the screen. Work in the background calls it when it has news. */
	refresh(): void;
	identity(): Identity;
	menu(): Screen;
	help(back: () => Screen, topic: Help | Snapshot): Screen;
	enter(open: AutosavedGame): Screen;
	start(request: NewGameRequest, back: () => Screen): Screen;
	setup(game: GameDefinition, choices: Choices, back: () => Screen): Screen;
};

export function profileNotice({profile}: App): string | undefined {
	return 'message' in profile ? `Profile ignored: ${profile.message}` : undefined;
}

/** A warning with the number of unreadable files. Their paths are too long for a screen, and are printed on exit. */
export function skippedNotice({games: {skipped}}: App): string | undefined {
	return skipped > 0 ? `Skipped ${plural(skipped, 'unreadable file')}, named when you quit` : undefined;
}

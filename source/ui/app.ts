import type {Problem} from '../engine/problem.js';
import {plural} from '../engine/text.js';
import type {Setup} from '../games/deal.js';
import type {Identity} from '../profile/identity.js';
import type {Recorder} from '../storage/recorder.js';
import type {Shelf} from '../storage/shelf.js';
import type {Demo} from './demo/demo.js';
import type {Screen} from './screen.js';
import type {Sitting} from './sitting.js';

/** What the command line gives the screens. */
export type Settings = {
	/** The stored identity at the start, or why it cannot be read. */
	readonly profile: Identity | Problem;
	readonly showBanner: boolean;
	/** The set-up screen's first answer to "see the board?". */
	readonly debug: boolean;
	/** The set-up screen's first seed, until a game has used it. */
	readonly seed?: string;
	readonly shelf: Shelf;
	readonly recorder?: Recorder;
	drawSeed(): string;
	dailySeed(): string;
	/** The identity to show, given the stored one. */
	identityFrom(profile: Identity | Problem): Identity;
};

/** What outlives any one screen, and the ways between screens that lead back to each other. */
export type App = {
	readonly settings: Settings;
	/** The game last on screen. */
	current?: Sitting;
	/** The earlier games that could not be saved yet. */
	unsaved: Sitting[];
	/** The guided demo, as it last stood. */
	checkoff?: Demo;
	profile: Identity | Problem;
	identity(): Identity;
	menu(): Screen;
	setup(like: Setup, back: () => Screen): Screen;
};

/** Tries again to save each game that could not be, the current one included, and keeps hold of those that still fail. */
export function retrySaves(app: App): void {
	const sittings = new Set([...app.unsaved, ...(app.current ? [app.current] : [])]);
	for (const {saver, play} of sittings) saver.retry(play.position);
	app.unsaved = [...sittings].filter(({saver}) => saver.problem);
}

/** A warning that the profile cannot be read, if it cannot. */
export function profileNotice({profile}: App): string | undefined {
	return 'message' in profile ? `Profile ignored: ${profile.message}` : undefined;
}

/** A warning that stored files cannot be read, if any cannot. Their paths need more room than a screen has. */
export function skippedNotice({settings}: App): string | undefined {
	const {size} = settings.shelf.skipped;
	return size > 0 ? `Skipped ${plural(size, 'unreadable file')}, named when you quit` : undefined;
}

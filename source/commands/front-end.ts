import type {Problem} from '../engine/problem.js';
import type {Dialogue, Talk} from '../plain/dialogue.js';
import {converse, printLines} from '../plain/stdio.js';
import type {Identity} from '../profile/identity.js';
import type {Shelf} from '../storage/shelf.js';
import {dieOf, exit} from '../terminal/exit.js';
import type {App, Settings} from '../ui/app.js';
import type {Screen} from '../ui/screen.js';
import {Failure, STATUS, warn} from './failure.js';
import type {Flags} from './flags.js';
import {identityFrom} from './identity.js';
import {closeRecorder, openRecorder, openShelf, warnOfSkipped} from './records.js';
import {dailySeed, freshSeed, seedFrom} from './setup.js';

type Ui = typeof import('../ui/start.js');

/** Whether to go line by line: by request, or because there is no terminal that can do more. */
export function isPlain(flags: Flags): boolean {
	return flags.plain || !process.stdin.isTTY || !process.stdout.isTTY || process.env.TERM === 'dumb';
}

/** Holds a plain dialogue to its end. It stores nothing but the file of `--record`. */
export async function runPlain(flags: Flags, begin: (dialogue: Dialogue) => Talk): Promise<number> {
	process.on('SIGINT', () => exit(STATUS.interrupted));
	const recorder = await openRecorder(flags);
	const isComplete = await converse(begin, record => recorder?.note(record));
	closeRecorder(recorder);
	if (isComplete) return STATUS.ok;
	throw new Failure('The input ended before the game did. Give an answer to every question.');
}

/** Runs the full screen, and leaves a line about the last game in the shell. Only this loads Ink. */
export async function runFullScreen(
	flags: Flags,
	profile: Identity | Problem,
	open: (ui: Ui, app: App) => Screen,
	shelf?: Shelf,
): Promise<number> {
	const settings: Settings = {
		profile,
		identityFrom: stored => identityFrom(flags, stored),
		showBanner: flags.banner,
		debug: flags.debug,
		seed: seedFrom(flags),
		drawSeed: freshSeed,
		dailySeed,
		shelf: shelf ?? (await openShelf()),
		recorder: await openRecorder(flags),
	};
	// Ink reads these as it loads, and would draw nothing or look for its developer tools.
	for (const name of ['CI', 'CONTINUOUS_INTEGRATION', 'DEV']) delete process.env[name];
	const ui = await import('../ui/start.js');
	const app = ui.createApp(settings);
	const closing = await ui.runScreens(open(ui, app), {colour: flags.color, unicode: !flags.ascii, mouse: flags.mouse});

	if (closing.reason === 'error') throw closing.error;
	const {lines, warnings, hasFailed} = ui.farewell(app);
	await printLines(lines);
	warnOfSkipped(settings.shelf);
	for (const warning of warnings) warn(warning);
	closeRecorder(settings.recorder);
	if (closing.reason === 'signal') dieOf(closing.signal);
	if (closing.reason !== 'quit') return STATUS.interrupted;
	return hasFailed ? STATUS.failed : STATUS.ok;
}

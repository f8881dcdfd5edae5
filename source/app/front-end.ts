import type {Presenters} from '../engine/definition.js';
import {Match} from '../engine/match.js';
import type {Problem} from '../engine/problem.js';
import {dayOf, type GameRecord} from '../engine/record.js';
import type {Conversation, Dialogue} from '../plain/dialogue.js';
import {Driver} from '../plain/driver.js';
import type {PlainPresenter} from '../plain/presenter.js';
import {runOnStdio} from '../plain/stdio.js';
import type {Identity} from '../saves/profile.js';
import {identityFrom, readProfile} from '../saves/profile.js';
import {settingsFrom} from '../saves/settings.js';
import {Failure, STATUS, warn} from '../system/failure.js';
import type {Flags} from '../system/flags.js';
import {printLines} from '../system/output.js';
import {dailySeed, freshSeed, seedFrom} from '../system/seed.js';
import {exit, exitBySignal} from '../terminal/exit.js';
import type {App} from '../ui/app.js';
import type {Screen} from '../ui/screen.js';
import * as features from './features.js';
import {DEFINITIONS, loadPresenters} from './games.js';
import {closeExport, openExport, openGames, type Stores, warnOfSkipped} from './records.js';

type Ui = typeof import('./start.js');

export const INPUT_ENDED = 'The input ended before the game did.';

/** Asks the `opening` questions, then plays the game in plain mode. It writes only the `--record` file. */
export async function runPlain(
	flags: Flags,
	presenters: Presenters<PlainPresenter>,
	opening: (dialogue: Dialogue) => Conversation<GameRecord>,
): Promise<number> {
	process.on('SIGINT', () => exit(STATUS.interrupted));
	const exported = await openExport(flags);
	let match: Match | undefined;
	const begin = (dialogue: Dialogue): Driver => {
		const driver = new Driver(dialogue, presenters, flags.debug);
		driver.open(opening(dialogue), record => {
			match = new Match(record);
			match.startClock(() => performance.now());
			return match;
		});
		return driver;
	};
	// A script's moves arrive in thousands, so the file is written once for each batch of them.
	const isComplete = await runOnStdio(begin, () => match && exported?.note(match.record));
	closeExport(exported);
	if (match && dayOf(match.record)) for (const {afterPlainDaily} of Object.values(features)) await afterPlainDaily?.();
	if (isComplete) return STATUS.ok;
	throw new Failure(`${INPUT_ENDED} Give an answer to every question.`);
}

/** Runs the full screen, and leaves a line about the last game in the shell. Only this loads Ink. */
export async function runFullScreen(
	flags: Flags,
	open: (app: App, ui: Ui) => Screen | Promise<Screen>,
	stores?: Stores,
	given?: Identity | Problem,
): Promise<number> {
	const profile = given ?? (await readProfile());
	const {saved, exported, games} = stores ?? (await openGames(flags));
	// Ink reads these as it loads, and would draw nothing or look for its developer tools.
	for (const name of ['CI', 'CONTINUOUS_INTEGRATION', 'DEV']) delete process.env[name];
	const ui = await import('./start.js');
	const presenters = await loadPresenters(entry => entry.screen());
	const app = ui.createApp(
		games,
		{definitions: DEFINITIONS, presenters},
		{
			profile,
			settings: await settingsFrom(flags),
			identityFrom: stored => identityFrom(flags, stored),
			showBanner: flags.banner,
			debug: flags.debug,
			seed: seedFrom(flags),
			drawSeed: freshSeed,
			dailySeed,
			isSandboxed: flags.sandbox,
		},
	);
	for (const {start} of Object.values(features)) await start?.(app);
	const closing = await ui.runScreens(app, await open(app, ui), {colour: flags.color, unicode: !flags.ascii});

	if (closing.reason === 'error') throw closing.error;
	const {lines, warnings} = ui.exitSummary(app);
	await printLines(lines);
	warnOfSkipped(saved);
	for (const warning of warnings) warn(warning);
	closeExport(exported);
	let status: number = STATUS.ok;
	for (const summarize of app.onExit.values()) {
		const {lines, hasFailed} = await summarize();
		await printLines(lines);
		if (hasFailed) status = STATUS.failed;
	}
	if (closing.reason === 'signal') exitBySignal(closing.signal);
	return closing.reason === 'quit' ? status : STATUS.interrupted;
}

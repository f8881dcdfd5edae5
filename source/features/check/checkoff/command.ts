import {existsSync} from 'node:fs';
import {Problem} from '../../../engine/problem.js';
import {quote} from '../../../engine/text.js';
import {identityFrom, readProfile} from '../../../saves/profile.js';
import {chooseSandbox} from '../../../system/choose-sandbox.js';
import {exitOnSignals, isPlain} from '../../../system/console.js';
import {Failure, STATUS, usageError, warn} from '../../../system/failure.js';
import {printLines} from '../../../system/output.js';
import {openReport} from '../../../system/report.js';
import {freshSeed, seedFrom} from '../../../system/seed.js';
import type {CommandLine, Core} from '../../feature.js';
import type {Checkoff} from './checkoff.js';
import {openCheckoff} from './open.js';
import {countResults, describeCheckoff, formatHeading, renderReport, transcribe} from './report.js';

/** `blindshot checkoff PATH`. Without a terminal, the program plays itself out. */
export async function run({operands: [path = ''], flags}: CommandLine, core: Core): Promise<number> {
	if (!existsSync(path)) throw usageError(`There is no game, file or folder ${quote(path)}. Name a student's program.`);
	const report = openReport(flags, formatHeading(path), countResults);
	const {starter} = flags;
	if (!isPlain(flags)) {
		return core.runFullScreen(flags, async app => {
			const {checkoffScreen} = await import('../screens/checkoff-screen.js');
			const onOpen = (checkoff: Checkoff): void =>
				void app.onExit.set('report', () => ({lines: report(renderReport(checkoff, app.identity()))}));
			return checkoffScreen(app, path, {back: app.menu, onOpen, starter});
		});
	}
	exitOnSignals();
	const running = new AbortController();
	const options = {seed: seedFrom(flags) ?? freshSeed(), starter, signal: running.signal};
	const checkoff = await openCheckoff(path, compiler => chooseSandbox(!flags.sandbox, compiler), options);
	if (checkoff instanceof Problem) throw new Failure(checkoff.message);
	const moves = checkoff.playOut();
	let step = await moves.next();
	while (!step.done) step = await moves.next();
	running.abort();
	if (step.value)
		warn('It asks a question that a person must answer. Run this command in a terminal, without --plain.');
	const written = report(renderReport(checkoff, identityFrom(flags, await readProfile())));
	await printLines([...checkoff.runs.flatMap(each => transcribe(each)), ...describeCheckoff(checkoff), ...written]);
	return checkoff.isComplete ? STATUS.ok : STATUS.failed;
}

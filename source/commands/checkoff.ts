import {type Findings, REPORT_HEADING, renderReport} from '../checkoff/report.js';
import type {Verdict} from '../checkoff/runner.js';
import {COURSE_GAMES, loadSuite} from '../checkoff/suite.js';
import {printable, quote} from '../engine/text.js';
import {loadPresenters} from '../games/presenters.js';
import {describeFindings, runSuite} from '../plain/checkoff.js';
import type {Identity} from '../profile/identity.js';
import {writeTitled} from '../storage/files.js';
import {printLines} from '../text/output.js';
import {Failure, misuse, STATUS} from './failure.js';
import {type CommandLine, VERSION} from './flags.js';
import {isPlain, runFullScreen} from './front-end.js';
import {identityFrom, readProfile} from './identity.js';

function writeReport(path: string, findings: Findings, identity: Identity): string {
	const date = `${new Date().toISOString().slice(0, 16).replace('T', ' ')} UTC`;
	const problem = writeTitled(path, REPORT_HEADING, renderReport(findings, identity, date, VERSION));
	if (problem) throw new Failure(`Cannot write the report ${path}: ${problem.message}. Choose another file.`);
	return `The report is in ${printable(path)}`;
}

function statusOf(verdicts: readonly Verdict[]): number {
	return verdicts.some(verdict => verdict.failure) ? STATUS.failed : STATUS.ok;
}

/** `blindshot checkoff`: the guided demo, or the checks as text. A report always comes from a whole run as text. */
export async function run({operand, flags}: CommandLine): Promise<number> {
	const game = COURSE_GAMES.find(name => name === operand?.toLowerCase());
	if (operand !== undefined && !game) throw misuse(`Unknown game ${quote(operand)}. Use ${COURSE_GAMES.join(' or ')}.`);
	const profile = await readProfile();
	const identity = identityFrom(flags, profile);
	const suite = await loadSuite(game);
	const presenters = await loadPresenters(COURSE_GAMES, entry => entry.plain());
	const findings = isPlain(flags) || flags.report !== undefined ? runSuite(suite, presenters, identity) : undefined;
	const written = findings && flags.report !== undefined ? [writeReport(flags.report, findings, identity)] : [];

	if (findings && isPlain(flags)) {
		await printLines([...describeFindings(findings, identity), ...written]);
		return statusOf(findings.verdicts);
	}
	const status = await runFullScreen(flags, profile, (ui, app) => ui.startDemo(app, suite));
	await printLines(written);
	return status || statusOf(findings?.verdicts ?? []);
}

import {type Findings, REPORT_HEADING, renderReport} from '../checkoff/report.js';
import {suiteOf, type Verdict} from '../checkoff/runner.js';
import {printable, quote} from '../engine/text.js';
import {GAME_NAMES} from '../games/catalog.js';
import {describeFindings, runSuite} from '../plain/checkoff.js';
import {printLines} from '../plain/stdio.js';
import type {Identity} from '../profile/identity.js';
import {writeTitled} from '../storage/files.js';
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
	const game = GAME_NAMES.find(name => name === operand?.toLowerCase());
	if (operand !== undefined && !game) throw misuse(`Unknown game ${quote(operand)}. Use ${GAME_NAMES.join(' or ')}.`);
	const profile = await readProfile();
	const identity = identityFrom(flags, profile);
	const findings = isPlain(flags) || flags.report !== undefined ? runSuite(suiteOf(game), identity) : undefined;
	const written = findings && flags.report !== undefined ? [writeReport(flags.report, findings, identity)] : [];

	if (findings && isPlain(flags)) {
		await printLines([...describeFindings(findings, identity), ...written]);
		return statusOf(findings.verdicts);
	}
	const status = await runFullScreen(flags, profile, (ui, app) => ui.demoScreen(app, game));
	await printLines(written);
	return status || statusOf(findings?.verdicts ?? []);
}

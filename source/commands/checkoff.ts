import {statSync} from 'node:fs';
import {type Findings, outcomesOf, renderJson} from '../checkoff/findings.js';
import {REPORT_HEADING, renderReport} from '../checkoff/report.js';
import type {Suite} from '../checkoff/suite.js';
import type {Problem} from '../engine/problem.js';
import {printable, quote} from '../engine/text.js';
import {GAMES, loadPresenters, loadSuite} from '../games/list.js';
import {describeFindings, runSuite} from '../plain/checkoff.js';
import type {Identity} from '../profile/identity.js';
import {isStream, writeUserFileWithHeading} from '../storage/files.js';
import {printLines} from '../text/output.js';
import type {App} from '../ui/app.js';
import {Failure, STATUS, usageError, warn} from './failure.js';
import {type CommandLine, type Flags, VERSION} from './flags.js';
import {isPlain, runFullScreen} from './front-end.js';
import {identityFrom, readProfile} from './identity.js';

/** Writes the `--report` file, if there is one. Returns the line that tells the user where it is. */
function writeReport({report: path}: Flags, findings: Findings): string[] {
	if (path === undefined) return [];
	const date = `${new Date().toISOString().slice(0, 16).replace('T', ' ')} UTC`;
	const problem = writeUserFileWithHeading(path, REPORT_HEADING, renderReport(findings, date, VERSION));
	if (problem) throw new Failure(`Cannot write the report ${path}: ${problem.message}. Choose another file.`);
	return [`The report is in ${printable(path)}`];
}

async function runAsText(flags: Flags, suite: Suite, identity: Identity): Promise<number> {
	const findings = runSuite(suite, await loadPresenters(entry => entry.plain(), suite.games), identity);
	const written = writeReport(flags, findings);
	await printLines(flags.json ? [renderJson(findings, VERSION)] : [...describeFindings(findings), ...written]);
	for (const {note} of outcomesOf(findings)) if (note && !flags.json) warn(note);
	return findings.verdicts.some(verdict => verdict.failure) ? STATUS.failed : STATUS.ok;
}

function namesStream(path: string): boolean {
	try {
		return isStream(statSync(path));
	} catch {
		// The write that follows will report the error.
		return false;
	}
}

function runDemo(flags: Flags, suite: Suite, profile: Identity | Problem): Promise<number> {
	const identity = identityFrom(flags, profile);
	// Write an empty report now, to fail before the demo starts. Skip streams, which cannot be overwritten later.
	if (flags.report !== undefined && !namesStream(flags.report))
		writeReport(flags, {run: 'demo', suite, identity, verdicts: [], transcripts: []});
	const report = async ({checkoff, identity: latest}: App): Promise<void> => {
		if (checkoff) await printLines(writeReport(flags, {...checkoff, run: 'demo', identity: latest()}));
	};
	return runFullScreen(flags, profile, (ui, app) => ui.startDemo(app, suite), undefined, report);
}

/** `blindshot checkoff`: the guided demo, or the checks as text or JSON. A report covers this run only. */
export async function run({operand, flags}: CommandLine): Promise<number> {
	const names = GAMES.filter(entry => entry.checkoff).map(entry => entry.definition.name);
	const game = names.find(name => name === operand?.toLowerCase());
	if (operand !== undefined && !game) throw usageError(`Unknown game ${quote(operand)}. Use ${names.join(' or ')}.`);
	const profile = await readProfile();
	const suite = await loadSuite(game);
	return isPlain(flags) || flags.json
		? runAsText(flags, suite, identityFrom(flags, profile))
		: runDemo(flags, suite, profile);
}

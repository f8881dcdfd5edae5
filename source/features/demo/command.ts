import {type CommandLine, type Flags, VERSION} from '../../app/flags.js';
import {isPlain, runFullScreen} from '../../app/front-end.js';
import {GAMES, loadPresenters, loadSuite} from '../../app/games.js';
import {identityFrom, readProfile} from '../../app/identity.js';
import {openReport, reportDate} from '../../app/report.js';
import type {Problem} from '../../engine/problem.js';
import {quote} from '../../engine/text.js';
import type {Identity} from '../../saves/profile.js';
import {STATUS, usageError, warn} from '../../system/failure.js';
import {printLines} from '../../system/output.js';
import type {App} from '../../ui/app.js';
import {type Findings, outcomesOf, renderJson} from './findings.js';
import {countResults, REPORT_HEADING, renderReport} from './report.js';
import type {Suite} from './suite.js';
import {describeFindings, runSuite} from './text.js';

/** Returns a function that writes the `--report` file, if there is one, and gives the line that says so. */
function reporter(flags: Flags): (findings: Findings) => string[] {
	const report = openReport(flags, REPORT_HEADING, countResults);
	return findings => report(renderReport(findings, reportDate(), VERSION));
}

async function runAsText(flags: Flags, suite: Suite, identity: Identity): Promise<number> {
	const findings = runSuite(suite, await loadPresenters(entry => entry.plain(), suite.games), identity);
	const written = reporter(flags)(findings);
	await printLines(flags.json ? [renderJson(findings, VERSION)] : [...describeFindings(findings), ...written]);
	for (const {note} of outcomesOf(findings)) if (note && !flags.json) warn(note);
	return findings.verdicts.some(verdict => verdict.failure) ? STATUS.failed : STATUS.ok;
}

function runDemo(flags: Flags, suite: Suite, profile: Identity | Problem): Promise<number> {
	const write = reporter(flags);
	const report = async ({checkoff, identity: latest}: App): Promise<void> => {
		if (checkoff) await printLines(write({...checkoff, run: 'demo', identity: latest()}));
	};
	return runFullScreen(flags, profile, (ui, app) => ui.startDemo(app, suite), undefined, report);
}

/** `blindshot checkoff`: the guided demo, or the checks as text or JSON. A report covers this run only. */
export async function run({operands: [operand], flags}: CommandLine): Promise<number> {
	const names = GAMES.filter(entry => entry.checkoff).map(entry => entry.definition.name);
	const game = names.find(name => name === operand?.toLowerCase());
	if (operand !== undefined && !game) throw usageError(`Unknown game ${quote(operand)}. Use ${names.join(' or ')}.`);
	const profile = await readProfile();
	const suite = await loadSuite(game);
	return isPlain(flags) || flags.json
		? runAsText(flags, suite, identityFrom(flags, profile))
		: runDemo(flags, suite, profile);
}

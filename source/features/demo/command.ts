import {existsSync} from 'node:fs';
import {quote} from '../../engine/text.js';
import {type Identity, identityFrom, readProfile} from '../../saves/profile.js';
import {isPlain} from '../../system/console.js';
import {STATUS, usageError, warn} from '../../system/failure.js';
import {type Flags, VERSION} from '../../system/flags.js';
import {printLines} from '../../system/output.js';
import {openReport, reportDate} from '../../system/report.js';
import type {CommandLine, Core} from '../feature.js';
import {type Findings, listOutcomes, renderJson} from './findings.js';
import {countResults, REPORT_HEADING, renderReport} from './report.js';
import {type Suite, selectSuite} from './suite.js';
import {describeFindings, runSuite} from './text.js';

/** Returns a function that writes the `--report` file, if there is one, and gives the line that says so. */
function reporter(flags: Flags): (findings: Findings, identity: Identity) => string[] {
	const report = openReport(flags, REPORT_HEADING, countResults);
	return (findings, identity) => report(renderReport(findings, identity, reportDate(), VERSION));
}

async function runAsText(flags: Flags, suite: Suite): Promise<number> {
	const identity = identityFrom(flags, await readProfile());
	const findings = runSuite(suite, identity);
	const outcomes = listOutcomes(findings, identity);
	const written = reporter(flags)(findings, identity);
	await printLines(
		flags.json ? [renderJson(outcomes, identity, VERSION)] : [...describeFindings(findings, identity), ...written],
	);
	for (const {note} of outcomes) if (note && !flags.json) warn(note);
	return outcomes.some(outcome => outcome.failure) ? STATUS.failed : STATUS.ok;
}

function runDemo(flags: Flags, suite: Suite, core: Core, hint?: string): Promise<number> {
	const write = reporter(flags);
	return core.runFullScreen(flags, async app => {
		const {latestDemo, startDemo} = await import('./screens/screen.js');
		const screen = startDemo(app, suite);
		if (hint) app.onExit.set('hint', () => ({lines: [hint]}));
		app.onExit.set('report', () => ({lines: write(latestDemo.get(app) ?? {suite, steps: {}}, app.identity())}));
		return screen;
	});
}

/** `blindshot checkoff`: the guided demo, or the checks as text or JSON. A report covers this run only. */
export async function run({operands: [operand], flags}: CommandLine, core: Core): Promise<number> {
	const suite = selectSuite(operand?.toLowerCase());
	if (suite.length === 0) throw usageError(`Unknown game ${quote(operand ?? '')}. Use paintball or battleboats.`);
	const hint =
		operand && existsSync(operand)
			? `This is the demo. For the file or folder ${operand}, use: blindshot checkoff ./${operand}`
			: undefined;
	if (!isPlain(flags) && !flags.json) return runDemo(flags, suite, core, hint);
	if (hint) warn(hint);
	return runAsText(flags, suite);
}

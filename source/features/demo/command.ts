import {quote} from '../../engine/text.js';
import {presenter as battleboats} from '../../games/battleboats/plain/presenter.js';
import {PAINTBALL} from '../../games/paintball/definition.js';
import {presenter as paintball} from '../../games/paintball/plain/presenter.js';
import {identityFrom, readProfile} from '../../saves/profile.js';
import {isPlain} from '../../system/console.js';
import {STATUS, usageError, warn} from '../../system/failure.js';
import {type Flags, VERSION} from '../../system/flags.js';
import {printLines} from '../../system/output.js';
import {openReport, reportDate} from '../../system/report.js';
import type {CommandLine, Core} from '../feature.js';
import {type Findings, outcomesOf, renderJson} from './findings.js';
import {countResults, REPORT_HEADING, renderReport} from './report.js';
import type {Suite} from './suite.js';
import {BOTH_GAMES, SUITES} from './suites.js';
import {describeFindings, runSuite} from './text.js';

/** Returns a function that writes the `--report` file, if there is one, and gives the line that says so. */
function reporter(flags: Flags): (findings: Findings) => string[] {
	const report = openReport(flags, REPORT_HEADING, countResults);
	return findings => report(renderReport(findings, reportDate(), VERSION));
}

async function runAsText(flags: Flags, suite: Suite): Promise<number> {
	const identity = identityFrom(flags, await readProfile());
	const findings = runSuite(suite, game => (game === PAINTBALL ? paintball : battleboats), identity);
	const written = reporter(flags)(findings);
	await printLines(flags.json ? [renderJson(findings, VERSION)] : [...describeFindings(findings), ...written]);
	for (const {note} of outcomesOf(findings)) if (note && !flags.json) warn(note);
	return findings.verdicts.some(verdict => verdict.failure) ? STATUS.failed : STATUS.ok;
}

function runDemo(flags: Flags, suite: Suite, core: Core): Promise<number> {
	const write = reporter(flags);
	return core.runFullScreen(flags, async app => {
		const {latestDemo, startDemo} = await import('./screens/screen.js');
		const screen = startDemo(app, suite);
		app.onExit.set('report', () => {
			const demo = latestDemo.get(app);
			return {lines: demo ? write({...demo, run: 'demo', identity: app.identity()}) : []};
		});
		return screen;
	});
}

/** `blindshot checkoff`: the guided demo, or the checks as text or JSON. A report covers this run only. */
export async function run({operands: [operand], flags}: CommandLine, core: Core): Promise<number> {
	const suite = operand === undefined ? BOTH_GAMES : SUITES.get(operand.toLowerCase());
	if (!suite) throw usageError(`Unknown game ${quote(operand ?? '')}. Use ${[...SUITES.keys()].join(' or ')}.`);
	return isPlain(flags) || flags.json ? runAsText(flags, suite) : runDemo(flags, suite, core);
}

import {hostname} from 'node:os';
import pMap from 'p-map';
import {Problem} from '../../engine/problem.js';
import {printable} from '../../engine/text.js';
import {loginName} from '../../saves/profile.js';
import {chooseSandbox} from '../../system/choose-sandbox.js';
import {exitOnSignals, isPlain, showProgress} from '../../system/console.js';
import {toCsv} from '../../system/csv.js';
import {Failure, STATUS, usageError} from '../../system/failure.js';
import {type Flags, VERSION} from '../../system/flags.js';
import {print, printLines} from '../../system/output.js';
import {openReport, reportDate} from '../../system/report.js';
import {expandDownloads, type Student} from '../../system/students.js';
import {isCode, readSubmission} from '../../system/submission.js';
import {CORES} from '../../system/subprocess.js';
import type {CommandLine, Core} from '../feature.js';
import {createChecker} from './checker.js';
import {describeAll, describeSubmission, REPORT_HEADING, toJson, toReport, toTable} from './output.js';
import {hasPassed, type Submission} from './results.js';
import {checkStudent, dropUnaskedDesign} from './student.js';

async function checkAll(sources: readonly (string | Student)[], flags: Flags): Promise<Submission[]> {
	exitOnSignals();
	const checker = createChecker(compiler => chooseSandbox(!flags.sandbox, compiler));
	let done = 0;
	showProgress('Checking...');
	const checkOne = async (source: string | Student): Promise<Submission> => {
		const options = {starter: flags.starter};
		const submission = await (typeof source === 'string'
			? checker(source, options)
			: checkStudent(checker, source, options));
		if (submission instanceof Problem) throw new Failure(submission.message);
		showProgress(`Checked ${++done} of ${sources.length}`);
		return submission;
	};
	const submissions = await pMap(sources, checkOne, {concurrency: CORES});
	showProgress('');
	return dropUnaskedDesign(submissions);
}

function format({json, csv}: Flags, submissions: readonly Submission[]): string {
	if (json) return `${toJson(submissions)}\n`;
	if (csv) return toCsv(toTable(submissions));
	const isClass = submissions.length > 1 || submissions.some(({student}) => student);
	const lines = isClass ? describeAll(submissions) : submissions.flatMap(describeSubmission);
	return `${lines.join('\n')}\n`;
}

/** A wrong `--starter` stops the run, since it would otherwise fail every student. */
async function checkStarter(starter: string): Promise<void> {
	const files = await readSubmission(starter);
	if (!(files instanceof Problem) && [...files.keys()].some(isCode)) return;
	throw new Failure(
		printable(`--starter ${starter}: ${files instanceof Problem ? files.message : 'It holds no C++.'}`),
	);
}

/** `blindshot check PATH...` */
export async function run({operands: paths, flags}: CommandLine, core: Core): Promise<number> {
	const [path] = paths;
	if (path === undefined) throw usageError('check needs your .cpp file or its folder, as in: blindshot check .');
	if (flags.starter !== undefined) await checkStarter(flags.starter);
	const report = openReport(flags, REPORT_HEADING);
	const writeReport = (submissions: readonly Submission[]): string[] =>
		report(
			toReport(submissions, {Login: loginName(), Host: hostname(), Time: reportDate(), 'Blindshot version': VERSION}),
		);
	const isData = flags.json || flags.csv;
	const sources = await expandDownloads(paths);
	if (sources.length === 1 && sources[0] === path && !isData && !isPlain(flags)) {
		return core.runFullScreen(flags, async app => {
			const {checkScreen, lastChecked} = await import('./screens/screen.js');
			const screen = checkScreen(app, {path, starter: flags.starter}, app.menu);
			app.onExit.set('report', () => {
				const checked = lastChecked.get(app);
				return {lines: checked?.checks.every(({status}) => status) ? writeReport([checked]) : []};
			});
			return screen;
		});
	}
	const submissions = await checkAll(sources, flags);
	await print(format(flags, submissions));
	const written = writeReport(submissions);
	if (!isData) await printLines(written);
	return submissions.every(hasPassed) ? STATUS.ok : STATUS.failed;
}

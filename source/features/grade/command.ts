import {exitOnSignals, isPlain, showProgress} from '../../system/console.js';
import {STATUS, usageError, warn} from '../../system/failure.js';
import {printLines} from '../../system/output.js';
import type {CommandLine, Core} from '../feature.js';
import {type GradeRequest, openGrading, writeOutputs} from './open.js';
import {listWarnings, summarize, toJson} from './summary.js';

/** `blindshot grade SUBMISSIONS` */
export async function run({operands: [path], flags}: CommandLine, core: Core): Promise<number> {
	if (!path) throw usageError("grade needs Canvas's download, as in: blindshot grade submissions.zip");
	const empty = ['roster', 'assignment', 'out'].find(name => flags[name] === '');
	if (empty) throw usageError(`--${empty} needs a value.`);
	const request: GradeRequest = {...flags, path};
	if (!flags.json && !isPlain(flags))
		return core.runFullScreen(flags, async app => (await import('./screens/screen.js')).gradeScreen(app, request));
	exitOnSignals();
	const grading = await openGrading(request, core.definitions, {
		getSandbox: async compiler =>
			(await import('../../system/choose-sandbox.js')).chooseSandbox(!flags.sandbox, compiler),
		onProgress: (done, total) => showProgress(`Checked ${done} of ${total}`),
		onWarning: warn,
	}).finally(() => showProgress(''));
	for (const warning of await writeOutputs(grading)) warn(warning);
	if (flags.json) for (const warning of listWarnings(grading)) warn(warning);
	await printLines(flags.json ? [toJson(grading)] : summarize(grading));
	return STATUS.ok;
}

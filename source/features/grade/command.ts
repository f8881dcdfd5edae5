import {resolve, sep} from 'node:path';
import {Problem} from '../../engine/problem.js';
import {exitOnSignals} from '../../system/console.js';
import {Failure, STATUS, usageError, warn} from '../../system/failure.js';
import type {Flags} from '../../system/flags.js';
import {printLines} from '../../system/output.js';
import {readStudents} from '../../system/students.js';
import type {CommandLine, Core} from '../feature.js';
import {checkClass, findGame} from './check-class.js';
import {GradingFolder} from './folder.js';
import {writeGradeBook} from './grade-book.js';
import {Grading} from './grading.js';
import {readRoster} from './roster.js';
import {findHandout} from './rubric.js';
import {refuseFile} from './sheet.js';
import {listWarnings, summarize, toJson} from './summary.js';

type GradeFlags = Flags & {readonly roster?: string; readonly assignment?: string; readonly out?: string};

async function openGrading(path: string, flags: GradeFlags, {definitions}: Core): Promise<Grading> {
	const {out = 'grading', assignment} = flags;
	const chooseColumn = flags.roster === undefined ? undefined : readRoster(flags.roster, assignment);
	const entries = await readStudents(path);
	if (entries instanceof Problem) throw new Failure(entries.message);
	// After `grade .`, the output lies among the submissions.
	const students = entries.filter(entry => !(resolve(out) + sep).startsWith(resolve(entry.path) + sep));
	if (students.length === 0) refuseFile(path, 'It holds no submissions.');
	const ids = students.map(({id}) => id);
	const folder = new GradingFolder(out, ids);
	const checked = await checkClass(students, folder, flags.sandbox);
	const game = findGame(checked, definitions);
	if (!game) refuseFile(path, 'Nobody handed in a solution to either handout. blindshot check says why.');
	const fingerprints = checked.map(({outcome}) => outcome.fingerprint);
	folder.claim(game.name, fingerprints);
	const handout = findHandout(game.name);
	const roster = chooseColumn?.(handout);
	return new Grading(folder, checked, game, roster?.title ?? assignment ?? handout.title, roster);
}

async function writeOutputs(grading: Grading): Promise<void> {
	writeGradeBook(grading);
}

/** `blindshot grade SUBMISSIONS` */
export async function run({operands: [path], flags}: CommandLine, core: Core): Promise<number> {
	if (!path) throw usageError("grade needs Canvas's download, as in: blindshot grade submissions.zip");
	const empty = ['roster', 'assignment', 'out'].find(name => flags[name] === '');
	if (empty) throw usageError(`--${empty} needs a value.`);
	exitOnSignals();
	const grading = await openGrading(path, flags, core);
	await writeOutputs(grading);
	if (flags.json) for (const warning of listWarnings(grading)) warn(warning);
	await printLines(flags.json ? [toJson(grading)] : summarize(grading));
	return STATUS.ok;
}

// Checks one student of a class. In Canvas's download, that includes Paintball's design document.
import {Problem} from '../../engine/problem.js';
import {printable} from '../../engine/text.js';
import {PAINTBALL} from '../../games/paintball/definition.js';
import type {Student} from '../../system/students.js';
import {IS_CLUTTER, IS_ZIP, MAX_NESTING, MAX_ZIPS, OTHER_ARCHIVE} from '../../system/submission.js';
import {type Listed, withZip} from '../../system/zip.js';
import {PASSED, type Verdict} from './assignment.js';
import {BUILD, type Checker, type CheckOptions, type Submission} from './results.js';

const DESIGN = {id: 'design', rule: 'A design document was handed in.'};

const IS_DOCUMENT = /\.(docx?|odt|rtf|pages|txt|md|pdf|png|jpe?g|gif|heic|bmp|tiff?|webp)$/i;

/** Text that Visual Studio, CMake or Word writes by itself. Old project templates have a `ReadMe.txt`. */
const IS_GENERATED = /(^|\/)(Debug\/|Release\/|x64\/|cmake-build-|CMake\w+\.txt$|~\$)|\/(ReadMe|LICENSE)\.(txt|md)$/;

const NO_DESIGN: Verdict = {status: 'failed', actual: 'No Word, text or PDF document, or image, was handed in.'};

/** Looks for a document among the files, and then in their zips. It is `unknown` if an archive cannot be read. */
async function findDesign(all: readonly Listed[], prefix = '', nesting = 0): Promise<Verdict> {
	const files = all.filter(({path, size}) => size > 0 && !IS_CLUTTER.test(path) && !IS_GENERATED.test(prefix + path));
	if (files.some(({path}) => IS_DOCUMENT.test(path))) return PASSED;
	let [verdict, unpacked] = [NO_DESIGN, 0];
	for (const {path, size, read} of files.filter(({path}) => IS_ZIP.test(path) || OTHER_ARCHIVE.test(path))) {
		const unread: Verdict = {status: 'unknown', actual: `It may be in ${printable(path)}, which cannot be read.`};
		const search = async (): Promise<Verdict> =>
			withZip(await read(), inner => findDesign(inner, `${path}/`, nesting + 1));
		unpacked += size / 2 ** 20;
		const found = nesting < MAX_NESTING && unpacked <= MAX_ZIPS ? await search().catch(() => unread) : unread;
		if (found === PASSED) return found;
		if (found !== NO_DESIGN) verdict = found;
	}
	return verdict;
}

/** A student who hands in no program still gets `design`, if it passes. A `Problem` is the machine's fault. */
export async function checkStudent(
	checker: Checker,
	student: Student,
	options: CheckOptions = {},
): Promise<Submission | Problem> {
	const {id, name, isLate, path, attachments} = student;
	const checked = await checker(path, {...options, student});
	if (checked instanceof Problem || attachments.length === 0) return checked;
	const submission = {...checked, student: {id, name, isLate}};
	const typed: Verdict = {status: 'unknown', actual: 'A typed answer or a link was handed in. Read it in Canvas.'};
	const answers = attachments.filter(({attachmentId}) => !attachmentId);
	if (answers.length === attachments.length) return {...submission, checks: [{...BUILD, ...typed}]};
	if (checked.game && checked.game !== PAINTBALL) return submission;
	const design = await findDesign(attachments.map(attachment => ({...attachment, path: attachment.originalName})));
	if (!checked.game && design !== PASSED) return submission;
	const verdict = design === NO_DESIGN && answers.length > 0 ? typed : design;
	return {...submission, checks: [...checked.checks, {...DESIGN, ...verdict}]};
}

/** Drops `design` where the class did not do Paintball, which only the other students' work can show. */
export function dropUnaskedDesign(submissions: Submission[]): Submission[] {
	if (submissions.some(({game}) => game === PAINTBALL) || !submissions.some(({game}) => game)) return submissions;
	return submissions.map(each => ({...each, checks: each.checks.filter(({id}) => id !== DESIGN.id)}));
}

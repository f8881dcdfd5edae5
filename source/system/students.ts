// Sorts a class's files by student. No file is read until that student's turn.
import {createHash} from 'node:crypto';
import {readdirSync, statSync} from 'node:fs';
import {basename, dirname, join, parse} from 'node:path';
import {Problem} from '../engine/problem.js';
import {printable} from '../engine/text.js';
import {type CanvasName, parseCanvasName, removeResubmissionNumber} from './canvas.js';
import {errorReason} from './causes.js';
import {decodeText} from './encoding.js';
import {warn} from './failure.js';
import {attempt, MAX_FILE_BYTES} from './files.js';
import {
	cannotRead,
	type Files,
	IS_CLUTTER,
	IS_ZIP,
	isCode,
	listTopLevel,
	OTHER_ARCHIVE,
	readListed,
	readSubmission,
} from './submission.js';
import {checksum, type Listed, openZip, withZip} from './zip.js';

/** One file of Canvas's download, which calls it `fileName`. */
export type Attachment = Listed & CanvasName & {readonly fileName: string};

export type Student = {
	/** Canvas's user id or anonymous code. In a folder with an entry for each student, the entry's name. */
	readonly id: string;
	readonly name: string;
	readonly isLate: boolean;
	readonly isAnonymous: boolean;
	/** The student's own file or folder. In a download, a label such as `doejane_41000`, which cannot be opened. */
	readonly path: string;
	/** The oldest comes first. Only a download has any. */
	readonly attachments: readonly Attachment[];
};

/** Whether a file may hold a program. A name that ends with `/` is a folder's. */
const isProgram = (name: string): boolean =>
	isCode(name) || [IS_ZIP, OTHER_ARCHIVE, /(\.py|\/)$/i].some(kind => kind.test(name));

/** The programs that Canvas did not name. */
const findStrays = (files: readonly Listed[]): Listed[] =>
	files.filter(({path}) => isProgram(path) && !IS_CLUTTER.test(path) && !parseCanvasName(basename(path)));

function listAttachments(files: readonly Listed[]): Attachment[] {
	return files.flatMap(file => {
		const fileName = basename(file.path);
		const parsed = IS_CLUTTER.test(file.path) || file.path.endsWith('/') ? undefined : parseCanvasName(fileName);
		return parsed ? {...file, ...parsed, fileName} : [];
	});
}

/** One student's project may hold a name like Canvas's by chance, so most of the programs must have one. */
function isDownload(files: readonly Listed[]): boolean {
	const [attachments, strays] = [listAttachments(files), findStrays(files).length];
	return strays === 0 ? attachments.length > 0 : attachments.filter(({path}) => isProgram(path)).length > strays;
}

function groupByStudent(all: readonly Attachment[]): Student[] {
	const students = new Map<string, Student>();
	const hasNames = all.some(({name}) => name !== 'anon');
	for (const attachment of [...all].sort((a, b) => Number(a.attachmentId ?? 0) - Number(b.attachmentId ?? 0))) {
		const {id, name, isLate} = attachment;
		const isAnonymous = name === 'anon' && !(hasNames && /^\d+$/.test(id));
		const attachments = [...(students.get(id)?.attachments ?? []), attachment];
		students.set(id, {id, name, isLate, isAnonymous, path: `${name}_${id}`, attachments});
	}
	return [...students.values()].sort((a, b) => (a.path < b.path ? -1 : 1));
}

/** The students in Canvas's zip, or in the folder that it unpacks to. Undefined if the path is anything else. */
export async function readDownload(path: string, onWarning = warn): Promise<Student[] | undefined> {
	const list = async (): Promise<readonly Listed[]> => {
		const stats = statSync(path);
		if (stats.isDirectory()) return listTopLevel(path);
		return stats.isFile() && IS_ZIP.test(path) && (await withZip(path, async all => isDownload(all)))
			? openZip(path)
			: [];
	};
	const files = await list().catch(() => []);
	if (!isDownload(files)) return undefined;
	for (const stray of findStrays(files).filter(file => !file.path.endsWith('/')))
		onWarning(`${stray.path} is left out, since its name does not say which student handed it in.`);
	return groupByStudent(listAttachments(files));
}

/** Replaces each download among the paths with its students. All of its files, from a shell's `*`, count as it too. */
export async function expandDownloads(paths: readonly string[]): Promise<(string | Student)[]> {
	const folder = dirname(paths.find(path => parseCanvasName(basename(path))) ?? '');
	const inside = paths.filter(path => dirname(path) === folder && parseCanvasName(basename(path)));
	const students = (inside.length > 1 && (await readDownload(folder, () => {}))) || [];
	const isWhole = students.length > 0 && students.flatMap(({attachments}) => attachments).length <= inside.length;
	const expanded: (string | Student)[] = isWhole ? students : [];
	for (const path of paths.filter(each => !isWhole || !inside.includes(each)))
		expanded.push(...((await readDownload(path)) ?? [path]));
	return expanded;
}

/** A student whose work is a file, a zip or a folder of their own. */
export function toStudent(name: string, path: string): Student {
	return {id: name, name, isLate: false, isAnonymous: false, path, attachments: []};
}

/** The students in Canvas's download, or in a folder with a file, a zip or a folder for each. */
export async function readStudents(path: string, onWarning = warn): Promise<Student[] | Problem> {
	const download = await readDownload(path, onWarning);
	if (download) return download;
	if (attempt(() => statSync(path).isFile()) === true) {
		const files = IS_ZIP.test(path) && (await readSubmission(path));
		const reason =
			files instanceof Problem ? files.message : "It is not Canvas's download, or a folder of submissions.";
		return new Problem(printable(`${path}: ${reason}`));
	}
	const entries = attempt(() => readdirSync(path, {withFileTypes: true}));
	if (entries instanceof Problem) return cannotRead(printable(path), entries.message);
	const named = entries
		.filter(entry => (entry.isDirectory() || isProgram(entry.name)) && !IS_CLUTTER.test(entry.name))
		.map(entry => ({file: entry.name, stem: entry.isDirectory() ? entry.name : parse(entry.name).name}));
	if (named.length === 0) return new Problem(printable(`${path} holds no submissions.`));
	return named.map(({file, stem}) => {
		const id = named.some(other => other.stem === stem && other.file !== file) ? file : stem;
		return toStudent(id, join(path, file));
	});
}

/**
 * Gives each file the name that the student's code knows it by. A number such as `-1` is Canvas's, unless an
 * `#include` line has it too. Of two files with one name, the later is kept.
 */
function restoreNames(files: Files): Files {
	const included = [...files.values()]
		.flatMap(bytes => (bytes instanceof Buffer && decodeText(bytes).match(/(?<=include\s{0,9}")[^"\n]+/g)) || [])
		.map(name => parse(name).name.toLowerCase());
	const restore = (name: string): string =>
		name.includes('/') || included.includes(parse(name).name.toLowerCase()) ? name : removeResubmissionNumber(name);
	return new Map([...files].map(([name, content]) => [restore(name), content]));
}

/** One student's files, put together. The limits on a submission apply to each student alone. */
export async function readStudentFiles({path, attachments}: Student, isWanted = isCode): Promise<Files | Problem> {
	if (attachments.length === 0) return readSubmission(path, isWanted);
	const files = attachments.map(attachment => ({...attachment, path: attachment.originalName}));
	return readListed(files, isWanted).then(restoreNames, error => cannotRead('it', errorReason(error)));
}

/**
 * A hash that changes when a student's files do. It is the same for Canvas's zip and its folder. A large attachment is
 * not read: its id stands for it, since Canvas gives each upload a new one.
 */
export async function fingerprintStudent(student: Student): Promise<string> {
	const hash = createHash('sha256');
	for (const {originalName, attachmentId, size, crc, read} of student.attachments) {
		const content = size > MAX_FILE_BYTES ? attachmentId : (crc ?? (await read().then(checksum, errorReason)));
		hash.update(JSON.stringify([removeResubmissionNumber(originalName), size, content]));
	}
	const files = student.attachments.length > 0 ? [] : await readSubmission(student.path);
	for (const [name, content] of files instanceof Problem ? new Map([['', files]]) : files)
		hash.update(`\0${name}\0`).update(content instanceof Problem ? content.message : (content ?? ''));
	return hash.digest('hex');
}

// The zip for Canvas's Re-Upload Submissions. Canvas shows each file under the name that the student gave it.
import {isUtf8} from 'node:buffer';
import {createWriteStream, readFileSync, rmSync} from 'node:fs';
import {join} from 'node:path';
import {Readable} from 'node:stream';
import {pipeline} from 'node:stream/promises';
import {ZipFile} from 'yazl';
import {printable} from '../../engine/text.js';
import {errorReason} from '../../system/causes.js';
import {decodeText} from '../../system/encoding.js';
import {attempt, isAbsent, MAX_FILE_BYTES, renameDurably} from '../../system/files.js';
import {temporaryPathFor} from '../../system/leftovers.js';
import type {Attachment, Student} from '../../system/students.js';
import {IS_ZIP, isCode} from '../../system/submission.js';
import type {Grade, Grading} from './grading.js';
import {refuseFile} from './sheet.js';

/** The zip's comment, which is its last bytes. It tells the zip from one that the instructor made. */
const COMMENT = 'Feedback written by Blindshot';

/** The newest attachment that can carry a page. C++ comes first, and a Word or PDF file cannot. */
function chooseAttachment({attachments}: Student): Attachment | undefined {
	const usable = attachments.filter(({attachmentId, fileName}) => attachmentId && !fileName.includes('\\')).reverse();
	return (
		usable.find(({fileName}) => /\.cpp$/i.test(fileName)) ??
		usable.find(({fileName}) => IS_ZIP.test(fileName)) ??
		usable.find(({fileName}) => isCode(fileName) || /\.(txt|md)$/i.test(fileName))
	);
}

/** The page as comments, above the student's own text. */
function addComments(page: string, bytes: Buffer): Buffer {
	// A backslash at the end of a comment, or the trigraph for one, would join the next line to it.
	const comments = page.split('\n').map(line => `// ${line}`.trimEnd().replace(/(\\|\?\?\/)$/, '$1 //'));
	const ending = bytes.includes('\r') ? '\r\n' : '\n';
	const heading = [...comments, '// Your file follows. Line numbers above count from its first line.', ''].join(ending);
	// Visual Studio reads a file as UTF-8 only after a byte-order mark.
	const mark = isUtf8(bytes) && !bytes.toString().startsWith('\ufeff') ? '' : '\ufeff';
	return Buffer.from(mark + heading + decodeText(bytes));
}

async function* answer({fileName, size, read}: Attachment, render: () => string): AsyncGenerator<Buffer | string> {
	if (IS_ZIP.test(fileName)) {
		const zip = new ZipFile();
		zip.addBuffer(Buffer.from(render()), 'feedback.txt');
		zip.end();
		yield* zip.outputStream;
	} else {
		// The page already says so if the file is too large or damaged.
		const bytes = size > MAX_FILE_BYTES ? undefined : await read().catch(() => undefined);
		yield addComments(render(), bytes ?? Buffer.alloc(0));
	}
}

/** Answers one attachment of each student, reading one at a time. Returns a line that names those who have none. */
export async function writeFeedbackZip({folder, grades}: Grading, render: (grade: Grade) => string): Promise<string[]> {
	const path = join(folder, 'feedback.zip');
	const isOurs = isAbsent(path) || attempt(() => readFileSync(path, 'latin1').endsWith(COMMENT)) === true;
	if (grades.every(({student}) => student.attachments.length === 0)) {
		if (isOurs) rmSync(path, {force: true});
		return [];
	}
	if (!isOurs) refuseFile(path, 'Blindshot did not write it, so it was left alone. Move it, and grade again.');
	const [zip, temporary] = [new ZipFile(), temporaryPathFor(path)];
	const output = createWriteStream(temporary, {flags: 'wx', mode: 0o600});
	const leftOut: string[] = [];
	for (const grade of grades) {
		const attachment = chooseAttachment(grade.student);
		const open = (file: Attachment): Readable =>
			Readable.from(answer(file, () => render(grade))).on('error', error => output.destroy(error));
		if (attachment) zip.addReadStreamLazy(attachment.fileName, done => done(null, open(attachment)));
		else leftOut.push(printable(grade.name));
	}
	zip.end({comment: COMMENT, forceZip64Format: false});
	try {
		await pipeline(zip.outputStream, output);
		renameDurably(temporary, path);
	} catch (error) {
		rmSync(temporary, {force: true});
		refuseFile(path, `Cannot write it: ${errorReason(error)}.`);
	}
	return leftOut.length > 0
		? [`Not in feedback.zip, with no source, zip or text to answer: ${leftOut.join('; ')}`]
		: [];
}

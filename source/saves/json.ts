import * as v from 'valibot';
import {Problem} from '../engine/problem.js';
import {quote} from '../engine/text.js';
import {decodeText} from '../system/encoding.js';
import {attempt, MAX_FILE_BYTES, type Reader, readPrivate} from '../system/files.js';

/** The error for a file whose format is newer than this release can read. */
export class NewerFormat extends Problem {}

/** The error for a file that the system would not read. Nothing is known of its contents. */
export class Unreadable extends Problem {}

/** True if the file's contents are at fault. A file that is only newer or unreadable must not be replaced. */
export function isDamaged(problem: Problem): boolean {
	return !(problem instanceof NewerFormat || problem instanceof Unreadable);
}

function parseJson(bytes: Uint8Array): unknown {
	if (bytes.length === 0) return new Problem('it is empty');
	if (bytes.length > MAX_FILE_BYTES) return new Problem('it is over the limit of 1 MiB');
	try {
		return JSON.parse(decodeText(bytes));
	} catch {
		return new Problem('it is not valid JSON');
	}
}

const VERSIONED = v.object({version: v.number()});

/** Reads a JSON file in any supported encoding, and checks its version and its schema. */
export function readJson<Value>(
	path: string,
	version: number,
	schema: v.GenericSchema<unknown, Value>,
	read: Reader = readPrivate,
): Value | Problem {
	const bytes = attempt(() => read(path));
	if (bytes instanceof Problem) return new Unreadable(bytes.message);
	const data = parseJson(bytes);
	if (data instanceof Problem) return data;
	if (v.is(VERSIONED, data) && data.version > version) {
		return new NewerFormat(`it is from a newer Blindshot (format ${data.version})`);
	}
	const result = v.safeParse(schema, data, {abortEarly: true});
	if (result.success) return result.output;
	const [issue] = result.issues;
	const field = v.getDotPath(issue);
	if (field && issue.type === 'strict_object' && issue.expected === 'never') {
		return new NewerFormat(`it is from a newer Blindshot (unknown field ${quote(field)})`);
	}
	return new Problem(field ? `its ${quote(field)} is missing or wrong` : 'it is not a JSON object');
}

/** A schema for a string that `parse` accepts. */
export function parsedText(parse: (text: string) => string | Problem): v.GenericSchema<string> {
	return v.pipe(
		v.string(),
		v.check(text => !(parse(text) instanceof Problem)),
		v.trim(),
	);
}

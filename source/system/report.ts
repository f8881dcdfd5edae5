import {statSync} from 'node:fs';
import {Problem} from '../engine/problem.js';
import {printable} from '../engine/text.js';
import {decodeText} from './encoding.js';
import {Failure, warn} from './failure.js';
import {attempt, checkWritable, isStream, readUserFile, writeUserFile} from './files.js';
import type {Flags} from './flags.js';

export function reportDate(): string {
	return `${new Date().toISOString().slice(0, 16).replace('T', ' ')} UTC`;
}

/** The text of the file that a report would replace, if any. */
function earlierReport(path: string): string {
	const text = attempt(() => (isStream(statSync(path)) ? '' : decodeText(readUserFile(path))));
	return text instanceof Problem ? '' : text;
}

/**
 * Fails now if the `--report` file cannot be written, or holds something other than such a report. Returns a function
 * that writes it, and gives the line that says so. It keeps an earlier report in which `countResults` finds more.
 */
export function openReport(
	{report: path}: Flags,
	heading: string,
	countResults: (report: string) => number = () => 0,
): (text: string) => string[] {
	if (path === undefined) return () => [];
	const failOn = (problem: Problem | undefined): void => {
		if (problem) throw new Failure(`Cannot write the report ${path}: ${problem.message}. Choose another file.`);
	};
	failOn(checkWritable(path, heading));
	return text => {
		failOn(checkWritable(path, heading));
		const [held, shown] = [countResults(earlierReport(path)), countResults(text)];
		if (shown < held) {
			warn(
				`The report ${path} is kept: it holds ${held} results, and this run has ${shown}. Delete it, or choose another file.`,
			);
			return [];
		}
		failOn(writeUserFile(path, text));
		return [`The report is in ${printable(path)}`];
	};
}

import type {Problem} from '../engine/problem.js';
import {printable} from '../engine/text.js';
import {checkWritable, writeUserFile} from '../storage/files.js';
import {Failure} from './failure.js';
import type {Flags} from './flags.js';

export function reportDate(): string {
	return `${new Date().toISOString().slice(0, 16).replace('T', ' ')} UTC`;
}

/**
 * Fails now if the `--report` file cannot be written, or holds something other than such a report. Returns a function
 * that writes it, and gives the line that says so.
 */
export function openReport({report: path}: Flags, heading: string): (text: string) => string[] {
	if (path === undefined) return () => [];
	const failOn = (problem: Problem | undefined): void => {
		if (problem) throw new Failure(`Cannot write the report ${path}: ${problem.message}. Choose another file.`);
	};
	failOn(checkWritable(path, heading));
	return text => {
		failOn(writeUserFile(path, text));
		return [`The report is in ${printable(path)}`];
	};
}

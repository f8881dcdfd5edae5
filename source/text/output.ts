import {fstatSync, writeSync} from 'node:fs';

/** Writes all of the text to an open file, or throws the cause. A disk that is nearly full takes a part, in silence. */
export function writeWhole(descriptor: number, text: string): void {
	const bytes = Buffer.from(text);
	for (let written = 0; written < bytes.length; ) written += writeSync(descriptor, bytes, written);
}

/** Standard output did not take all that was printed. Its `cause` is the system's error. */
export class OutputError extends Error {}

async function send(text: string): Promise<void> {
	const {stdout} = process;
	// Node's own stream for a file never asks how much was written.
	if (fstatSync(stdout.fd).isFile()) return writeWhole(stdout.fd, text);
	const error = await new Promise(resolve => stdout.write(text, resolve));
	// A dead terminal is left to the hang-up that comes with it.
	if (error && !stdout.isTTY) throw error;
}

/** Prints all of the text or throws an `OutputError`. It waits, so that a slow reader never makes output pile up. */
export async function print(text: string): Promise<void> {
	try {
		await send(text);
	} catch (cause) {
		throw new OutputError('Cannot write the output', {cause});
	}
}

/** Prints each line with its line end. */
export function printLines(lines: readonly string[]): Promise<void> {
	return print(lines.map(line => `${line}\n`).join(''));
}

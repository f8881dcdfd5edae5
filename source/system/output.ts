import {fstatSync, writeSync} from 'node:fs';

/** Writes all of the text to an open file, or throws. On a nearly full disk, one `writeSync` may write only part. */
export function writeAll(descriptor: number, text: string): void {
	const bytes = Buffer.from(text);
	for (let written = 0; written < bytes.length; ) written += writeSync(descriptor, bytes, written);
}

/** Thrown when writing to standard output fails. Its `cause` is the system error. */
export class OutputError extends Error {}

async function send(text: string): Promise<void> {
	const {stdout} = process;
	// When stdout is a file, Node's stream ignores short writes.
	if (fstatSync(stdout.fd).isFile()) return writeAll(stdout.fd, text);
	const error = await new Promise(resolve => stdout.write(text, resolve));
	// Ignore errors from a closed terminal: the SIGHUP that follows ends the program.
	if (error && !stdout.isTTY) throw error;
}

/** Prints the text, or throws an `OutputError`. Resolves once it is written, so a slow reader cannot fill memory. */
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

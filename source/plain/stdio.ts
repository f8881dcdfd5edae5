import {type Conversation, Dialogue} from './dialogue.js';
import {type Line, LineReader} from './lines.js';

/** Prints text, and waits until it has left, so that a slow reader never makes output pile up. */
export function print(text: string): Promise<void> {
	return new Promise(resolve => process.stdout.write(text, () => resolve()));
}

/** Prints each line with its line end. */
export function printLines(lines: readonly string[]): Promise<void> {
	return print(lines.map(line => `${line}\n`).join(''));
}

async function* readLines(): AsyncGenerator<Line[]> {
	const reader = new LineReader();
	for await (const chunk of process.stdin) yield reader.push(chunk);
	yield reader.end();
}

/**
 * Holds a dialogue on standard input and output. False if the input ended first.
 * `beforePrinting` is the moment to store the latest moves.
 */
export async function converse(
	begin: (dialogue: Dialogue) => Conversation,
	beforePrinting: () => void,
): Promise<boolean> {
	let unsent = '';
	const dialogue = new Dialogue(text => {
		unsent += text;
	}, process.stdin.isTTY === true);
	const flush = (): Promise<void> => {
		beforePrinting();
		const text = unsent;
		unsent = '';
		return print(text);
	};

	const conversation = begin(dialogue);
	let {done} = conversation.next();
	await flush();
	for await (const lines of readLines()) {
		for (const line of lines) done ||= conversation.next(line).done;
		await flush();
		if (done) return true;
	}
	await print('\n');
	return false;
}

import {tokenize} from '../engine/answers.js';
import {print} from '../text/output.js';
import {type Conversation, Dialogue} from './dialogue.js';
import {type Line, LineReader, TOO_LONG} from './lines.js';

const QUIT_WORDS = ['q', 'quit', 'exit'];

function isQuit(line: Line): boolean {
	return line !== TOO_LONG && QUIT_WORDS.includes(tokenize(line).join(' '));
}

async function* readLines(): AsyncGenerator<Line[]> {
	const reader = new LineReader();
	for await (const chunk of process.stdin) yield reader.push(chunk);
	yield reader.end();
}

/**
 * Holds a dialogue on standard input and output. False if the input ended first.
 * Someone at a terminal may quit, but to a script's `quit` the game gives the handout's refusal.
 * `beforePrinting` is the moment to store the latest moves.
 */
export async function converse(
	begin: (dialogue: Dialogue) => Conversation,
	beforePrinting: () => void,
): Promise<boolean> {
	const isTyped = process.stdin.isTTY === true;
	let unsent = '';
	const dialogue = new Dialogue(text => {
		unsent += text;
	}, isTyped);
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
		for (const line of lines) done ||= (isTyped && isQuit(line)) || conversation.next(line).done;
		await flush();
		if (done) return true;
	}
	await print('\n');
	return false;
}

import {tokenize} from '../engine/answers.js';
import type {LinkSession} from '../link/session.js';
import {print} from '../text/output.js';
import {type Conversation, Dialogue} from './dialogue.js';
import {type Line, LineReader, TOO_LONG} from './lines.js';
import type {RemoteDialogue} from './remote.js';

const QUIT_WORDS = ['q', 'quit', 'exit'];

function isQuit(line: Line): boolean {
	return line !== TOO_LONG && QUIT_WORDS.includes(tokenize(line).join(' '));
}

async function* readLines(): AsyncGenerator<Line[]> {
	const reader = new LineReader();
	for await (const chunk of process.stdin) yield reader.push(chunk);
	yield reader.end();
}

/** A dialogue whose words wait to be printed until `flush`. */
function openDialogue(beforePrinting = (): void => {}): {dialogue: Dialogue; isTyped: boolean; flush(): Promise<void>} {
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
	return {dialogue, isTyped, flush};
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
	const {dialogue, isTyped, flush} = openDialogue(beforePrinting);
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

/**
 * Holds a game over a link on standard input and output, until it is done or the link has failed. False if the input
 * ended while the game needed a move. A script's lines wait for their questions; a person's are taken at once.
 */
export async function converseOverLink(
	session: LinkSession,
	begin: (dialogue: Dialogue) => RemoteDialogue,
): Promise<boolean> {
	const {dialogue, isTyped, flush} = openDialogue();
	const remote = begin(dialogue);
	const input = readLines();
	const lines: Line[] = [];
	let isReading = false;
	let hasEnded = false;
	let hasChanged = false;
	let wake = (): void => {};
	session.listen(() => {
		hasChanged = true;
		wake();
	});
	for (;;) {
		hasChanged = false;
		remote.catchUp();
		await flush();
		if (remote.isDone || session.status === 'failed') return true;
		if (hasChanged) continue;
		const line = remote.wantsLine || isTyped ? lines.shift() : undefined;
		if (line !== undefined) {
			if (isTyped && isQuit(line)) return true;
			remote.take(line);
		} else if (hasEnded && (remote.wantsLine || isTyped)) {
			await print('\n');
			return session.game?.isOver === true;
		} else {
			if (!hasEnded && !isReading && lines.length === 0) {
				isReading = true;
				void input.next().then(({value = [], done = false}) => {
					[isReading, hasEnded] = [false, done];
					lines.push(...value);
					wake();
				});
			}
			await new Promise<void>(resolve => {
				wake = resolve;
			});
		}
	}
}

import {tokenize} from '../engine/answers.js';
import {print} from '../system/output.js';
import {Dialogue} from './dialogue.js';
import type {Driver} from './driver.js';
import {type Line, readLines, TOO_LONG} from './lines.js';

const QUIT_WORDS = ['q', 'quit', 'exit'];

function isQuit(line: Line): boolean {
	return line !== TOO_LONG && QUIT_WORDS.includes(tokenize(line).join(' '));
}

/**
 * Connects a driver to standard input and output. Resolves to false if the input ended while the game needed a move.
 * Piped lines are held until a question needs them. Typed lines are handled at once, and may be `quit`.
 * `beforePrinting` is called once for each batch of lines, which is the time to store their moves.
 */
export async function runOnStdio(begin: (dialogue: Dialogue) => Driver, beforePrinting?: () => void): Promise<boolean> {
	const isTyped = process.stdin.isTTY === true;
	const output: string[] = [];
	const driver = begin(new Dialogue(text => output.push(text), isTyped));
	const input = readLines(process.stdin);
	let lines: Line[] = [];
	let reading: Promise<void> | undefined;
	let hasEnded = false;
	const takesLine = (): boolean => !driver.isDone && (driver.wantsLine || isTyped);
	for (;;) {
		driver.update();
		while (takesLine() && lines.length > 0) {
			const line = lines.shift() ?? '';
			if (isTyped && isQuit(line)) driver.isDone = true;
			else driver.take(line);
		}
		const changed = new Promise<void>(resolve => {
			driver.onChange = resolve;
		});
		const isStarved = hasEnded && takesLine();
		beforePrinting?.();
		await print(output.splice(0).join('') + (isStarved ? '\n' : ''));
		if (driver.isDone || isStarved) return driver.isDone || driver.isOver;
		if (!hasEnded && lines.length === 0) {
			reading ??= input.next().then(({value = [], done = false}) => {
				[lines, hasEnded, reading] = [value, done, undefined];
				driver.onChange();
			});
		}
		await Promise.race(reading ? [changed, reading] : [changed]);
	}
}

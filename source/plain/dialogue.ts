import {parseInteger, parseYesNo, tokenize} from '../engine/answers.js';
import {formatPoint, type Point} from '../engine/grid.js';
import {Problem} from '../engine/problem.js';
import {printable} from '../engine/text.js';
import {type Line, TOO_LONG} from './lines.js';

/** Part of a dialogue. It yields whenever it needs a line, so its input can come from a list or a stream. */
export type Conversation<Result = void> = Generator<void, Result, Line>;

/** A prompt, repeated until its answer parses. */
export type Question<Answer> = {
	readonly prompt: string;
	/** Whether enough tokens have been read to accept or reject the answer. By default one is enough. */
	isSettled?(tokens: readonly string[], next: string | undefined): boolean;
	parse(tokens: readonly string[]): Answer | Problem;
	/** The answer in canonical form, for echoing. */
	format(answer: Answer): string;
};

/** A question answered by `x y`. The two numbers may stand on different lines. */
export function locationQuestion(prompt: string, parse: Question<Point>['parse']): Question<Point> {
	return {
		prompt,
		isSettled: tokens => tokens.length === 2 || tokens.some(token => parseInteger(token) === undefined),
		parse,
		format: formatPoint,
	};
}

export function yesNoQuestion(question: string): Question<boolean> {
	return {prompt: `${question} (Y/N): `, parse: parseYesNo, format: yes => (yes ? 'Y' : 'N')};
}

/** Prints lines and reads answers a token at a time, as C++'s `cin` does. */
export class Dialogue {
	/** What is left of the last line read. */
	private unread: string[] = [];

	/** `isTyped` means that a terminal already shows what the player enters. */
	constructor(
		private readonly write: (text: string) => void,
		private readonly isTyped = false,
	) {}

	say(...lines: string[]): void {
		for (const line of lines) this.write(`${line}\n`);
	}

	/** Asks until an answer parses. A rejected answer discards the rest of its line. */
	*ask<Answer>(question: Question<Answer>): Conversation<Answer> {
		for (;;) {
			this.write(question.prompt);
			const isShown = this.isTyped && this.unread.length === 0;
			const {tokens, typed} = yield* this.read(question);
			const answer = question.parse(tokens);
			if (!isShown) this.say(answer instanceof Problem ? typed : question.format(answer));
			if (!(answer instanceof Problem)) return answer;
			this.unread = [];
			this.say(answer.message);
		}
	}

	private *read<Answer>(question: Question<Answer>): Conversation<{tokens: string[]; typed: string}> {
		const isSettled = question.isSettled ?? (tokens => tokens.length > 0);
		const tokens: string[] = [];
		let typed = [...this.unread];
		for (;;) {
			if (this.unread.length === 0) {
				const line = yield;
				// No question accepts this token, so each rejects the line with its own error message.
				if (line === TOO_LONG) return {tokens: ['a line over 4 KiB'], typed: '(a line over 4 KiB)'};
				this.unread = tokenize(line);
				if (this.unread.length > 0) typed = [...typed, line.trim().replace(/\s+/g, ' ')];
			}
			tokens.push(...this.unread.splice(0, 1));
			if (isSettled(tokens, this.unread[0])) return {tokens, typed: printable(typed.join(' '))};
		}
	}
}

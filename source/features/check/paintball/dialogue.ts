// Types moves into a student's program, and tells from its behaviour whether the game goes on.

import {formatPoint, type Point} from '../../../engine/grid.js';
import {FIELD} from '../../../games/paintball/rules/field.js';
import {Intent, type PaintballLayout, type PaintballMove, paintball} from '../../../games/paintball/rules/rules.js';
import type {Step} from '../assignment.js';
import {type Chance, isFault, type Program, type Reply} from '../program.js';
import {likeness, signatureOf, similarity} from './replies.js';

/** A line to type. It has the cell that it names, and the move that it completes. */
export type Input = {readonly line: string; readonly cell?: Point; readonly move?: PaintballMove};

/** One run. `replies[0]` is the opening, and each later reply answers one input. */
export type Transcript = {readonly inputs: readonly Input[]; readonly replies: readonly Reply[]; readonly last: Reply};

/** The ways in which programs take a location: as in the handout, a line for each number, or with a comma. */
const STYLES: readonly ((cell: Point) => string[])[] = [
	cell => [formatPoint(cell)],
	({x, y}) => [String(x), String(y)],
	({x, y}) => [`${x},${y}`],
];

/** Answers that are neither O nor P. They avoid Q and X, which some programs take as a request to quit. */
export const WRONG_LETTERS = ['k', 'Z'];

export class Dialogue {
	private style = STYLES[0];
	private readonly letters: Record<Intent, string> = {O: 'O', P: 'P'};
	/** The program's reply to a location on the field. */
	private choicePrompt = '';

	constructor(readonly program: Program) {}

	/** Learns how the program takes a move. False if it takes none in the handout's order. */
	async learn(chance: Chance): Promise<boolean> {
		const cell = {x: 3, y: 4};
		const half = await this.play(chance, [{line: '3'}]);
		// A program that answers one number may be asking for the other.
		const order = half.last.text.trim() ? [1, 0, 2] : [0, 1, 2];
		const candidates = [];
		for (const index of order) {
			this.style = STYLES[index];
			const {replies, last} = await this.play(chance, this.location(cell));
			const before = replies.at(-2)?.text ?? '';
			const {last: outside} = await this.play(chance, this.location({x: 3, y: 40}));
			const asks = Number(/partner|\bp\b/i.test(last.text)) + Number(signatureOf(last) !== signatureOf(outside));
			const isNew = last.state === 'waiting' && (last.text.trim() === '' || similarity(last.text, before) < 1);
			if (isNew) candidates.push({index, asks, text: last.text});
		}
		const [best] = candidates.sort((a, b) => b.asks - a.asks);
		if (!best) return false;
		[this.style, this.choicePrompt] = [STYLES[best.index], best.text];

		const answer = async (line: string): Promise<Reply> =>
			(await this.play(chance, [...this.location(cell), {line}])).last;
		const refusal = await answer(WRONG_LETTERS[0] ?? '');
		for (const letter of Object.values(Intent)) {
			const [upper, lower] = [await answer(letter), await answer(letter.toLowerCase())];
			if (likeness(upper, refusal) === 2 && likeness(lower, refusal) < 2) this.letters[letter] = letter.toLowerCase();
		}
		return true;
	}

	location(cell: Point): Input[] {
		return this.style?.(cell).map(line => ({line, cell})) ?? [];
	}

	move(cell: Point, intent: Intent, line = this.letters[intent]): Input[] {
		return [...this.location(cell), {line, cell, move: {...cell, intent}}];
	}

	/** Whether the program has taken this many inputs, the last of them a location, and now asks for O or P. */
	asksChoice({replies}: Transcript, count: number): boolean {
		const reply = replies[count];
		if (reply?.state !== 'waiting') return false;
		// After the game it may ask something else, such as whether to play again, and repeat that question.
		const earlier = replies[count - 1]?.text.trim().split('\n').at(-1) ?? '';
		const match = similarity(reply.text, this.choicePrompt);
		return match === 1 || (match >= 0.4 && match > similarity(reply.text, earlier));
	}

	async play(chance: Chance, inputs: readonly Input[]): Promise<Transcript> {
		const [transcript] = await this.playAll(chance, [inputs]);
		return transcript as Transcript;
	}

	async playAll(chance: Chance, games: readonly (readonly Input[])[]): Promise<Transcript[]> {
		const runs = await this.program.runAll(games.map(inputs => ({chance, lines: inputs.map(({line}) => line)})));
		return runs.map((replies, index) => ({inputs: games[index] ?? [], replies, last: replies.at(-1) as Reply}));
	}
}

/** The transcript as steps to show. With the layout, each step has the board as the handout's rules leave it. */
export function stepsOf({inputs, replies}: Transcript, people?: PaintballLayout): Step[] {
	const game = people && paintball.start({}, people);
	return replies.map((reply, index) => {
		const {line, cell, move} = inputs[index - 1] ?? {};
		if (move && game && !game.isOver()) game.play(move);
		const output = isFault(reply) ? reply.text.slice(0, 400) : reply.text;
		return {
			input: line,
			output,
			view: game && {...game.view(), people},
			cell: cell && FIELD.has(cell) ? cell : undefined,
		};
	});
}

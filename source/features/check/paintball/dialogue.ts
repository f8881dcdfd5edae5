// Types moves into a student's program, and tells from its behaviour whether the game goes on.

import type {Point} from '../../../engine/grid.js';
import {FIELD} from '../../../games/paintball/rules/field.js';
import {Intent, type PaintballLayout, type PaintballMove, paintball} from '../../../games/paintball/rules/rules.js';
import type {Step} from '../assignment.js';
import {type Answers, Conversation, findOpening, findQuestion, findRecurring, type Goal} from '../conversation.js';
import {type Chance, isFault, type Program, type Reply, toQuestionKey} from '../program.js';
import {findForm, type MoveForm, SAMPLE_CELL} from './forms.js';
import {similarity} from './replies.js';

/** A line to type. It has the cell that it names, and the move that it completes. */
export type Input = {readonly line: string; readonly cell?: Point; readonly move?: PaintballMove};

/** One run. `replies[0]` is the opening, and each later reply answers one input. */
export type Transcript = {readonly inputs: readonly Input[]; readonly replies: readonly Reply[]; readonly last: Reply};

export class Dialogue {
	/** The opening, and the program's prompt for each later line of a move. */
	prompts: readonly Reply[] = [];
	/** The checks share many games, and the same game always goes the same way. */
	private readonly played = new Map<string, Reply[]>();

	private constructor(
		private conversation: Conversation,
		readonly form: MoveForm,
	) {}

	/** Gets past the program's first questions, with a person's answers if they do. Undefined if it never takes a move. */
	static async open(program: Program, chance: Chance, answers?: Answers): Promise<Dialogue | undefined> {
		let form: MoveForm | undefined;
		const asked: string[] = [];
		const hasBegun: Goal = async conversation => {
			// Moves typed at another question often make a program loop, which is slow, so each question gets two tests.
			const [opening] = await conversation.run({chance, lines: []});
			const question = toQuestionKey(findQuestion(opening?.text ?? ''));
			if (asked.filter(earlier => earlier === question).length === 2) return false;
			asked.push(question);
			form = await findForm(conversation, chance);
			return form !== undefined;
		};
		const given = answers && new Conversation(program, answers);
		const conversation = given && (await hasBegun(given)) ? given : await findOpening(program, chance, hasBegun);
		if (!conversation || !form) return undefined;
		const dialogue = new Dialogue(conversation, form);
		dialogue.prompts = (await dialogue.play(chance, dialogue.move(SAMPLE_CELL, Intent.OPPONENT).slice(0, -1))).replies;
		return dialogue;
	}

	get program(): Program {
		return this.conversation.program;
	}

	/**
	 * If the program asks a question of its own after these inputs, learns the answer that leads to the next move or,
	 * where the game `isOver`, to the program's end. Returns whether it learned one.
	 */
	async learnAnswer(chance: Chance, inputs: readonly Input[], next: Point, isOver = false): Promise<boolean> {
		const {last} = await this.play(chance, inputs);
		const isOwnPrompt = this.prompts.some(({text}) => similarity(findQuestion(text), findQuestion(last.text)) === 1);
		if (last.state !== 'waiting' || isOwnPrompt) return false;
		const script = {chance, lines: inputs.map(({line}) => line)};
		const lines = [...inputs, ...this.move(next, Intent.OPPONENT).slice(0, -1)].map(({line}) => line);
		const goesOn: Goal = async conversation => this.isMidMove(await conversation.run({chance, lines}), lines.length);
		const ends: Goal = async conversation => (await conversation.run(script)).at(-1)?.state === 'ended';
		if (await goesOn(this.conversation)) return false;
		const found = await findRecurring(this.conversation, script, isOver ? ends : goesOn);
		if (!found) return false;
		this.conversation = found;
		this.played.clear();
		return true;
	}

	location(cell: Point): Input[] {
		return this.form.formatLocation(cell).map(line => ({line, cell}));
	}

	move(cell: Point, intent: Intent, letter = this.form.letters[intent]): Input[] {
		const location = this.form.formatLocation(cell);
		const lines = this.form.isChoiceFirst ? [letter, ...location] : [...location, letter];
		return lines.map((line, index) => ({line, cell, move: index === location.length ? {...cell, intent} : undefined}));
	}

	/** Whether the program has taken this many inputs, and now asks for the last line of a move. */
	isMidMove(replies: readonly Reply[], count: number): boolean {
		const reply = replies[count];
		if (reply?.state !== 'waiting') return false;
		// After the game it may ask something else, such as whether to play again, and repeat that question.
		const earlier = replies[count - 1]?.text.trim().split('\n').at(-1) ?? '';
		const match = similarity(reply.text, this.prompts.at(-1)?.text ?? '');
		return match === 1 || (match >= 0.4 && match > similarity(reply.text, earlier));
	}

	async play(chance: Chance, inputs: readonly Input[]): Promise<Transcript> {
		const script = {chance, lines: inputs.map(({line}) => line)};
		const key = JSON.stringify(script);
		const replies = this.played.get(key) ?? (await this.conversation.run(script));
		this.played.set(key, replies);
		return {inputs, replies, last: replies.at(-1) as Reply};
	}

	async playAll(chance: Chance, games: readonly (readonly Input[])[]): Promise<Transcript[]> {
		const runs = await this.conversation.runAll(games.map(inputs => ({chance, lines: inputs.map(({line}) => line)})));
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

import {formatPoint, type Point} from '../../../engine/grid.js';
import {plural} from '../../../engine/text.js';
import {Intent} from '../../../games/paintball/rules/rules.js';
import type {Verdict} from '../assignment.js';
import {isFault, type Reply} from '../program.js';
import {type Dialogue, type Input, stepsOf, type Transcript} from './dialogue.js';
import type {Survey} from './people.js';
import {likeness} from './replies.js';

/** More tries than any game by the handout has. */
export const ENDLESS = 14;

export type Person = 'opponent' | 'partner';

/** Thrown to end a check early with its verdict. */
export class Concluded {
	constructor(readonly verdict: Verdict) {}
}

/** Plays games against one known layout. Its `expect` methods throw `Concluded` when the program does otherwise. */
export class Trial {
	/** Cells where nobody is. A game uses each only once, since some programs refuse a repeat. */
	private readonly emptyCells: readonly Point[];

	constructor(
		readonly dialogue: Dialogue,
		readonly known: Survey,
	) {
		const {probes, empty, opponent, partner} = known;
		const typicality = ({O, P}: Survey['empty']): number => likeness(O, empty.O) + likeness(P, empty.P);
		const others = probes.filter(probe => probe !== opponent && probe !== partner);
		this.emptyCells = others.sort((a, b) => typicality(b) - typicality(a)).map(({cell}) => cell);
	}

	emptyCell(index: number): Point {
		return this.emptyCells[index] as Point;
	}

	/** One miss for each letter of `intents`, starting from the nth empty cell. */
	misses(intents: string, first = 0): Input[] {
		return [...intents].flatMap((intent, index) => this.dialogue.move(this.emptyCell(first + index), intent as Intent));
	}

	at(person: Person, intent: Intent): Input[] {
		return this.dialogue.move(this.known[person].cell, intent);
	}

	findPartner(): Input[] {
		return this.at('partner', Intent.PARTNER);
	}

	/** The program's replies to misses that leave some tries. */
	async playMisses(): Promise<Reply[]> {
		const {O, P} = this.known.empty;
		const seconds = [await this.play(this.misses('OO')), await this.play(this.misses('OP'))].map(({last}) => last);
		return (await this.triesAfter([])) > 2 ? [O, P, ...seconds] : [O, P];
	}

	/** All that the program prints from the last of these inputs until the next move is complete. */
	async hear(inputs: readonly Input[]): Promise<string> {
		const {replies} = await this.play([...inputs, ...this.fillers(1).slice(0, -1)]);
		return replies
			.slice(inputs.length)
			.map(({text}) => text)
			.join('\n');
	}

	play(inputs: readonly Input[]): Promise<Transcript> {
		return this.dialogue.play(this.known.chance, inputs);
	}

	/** Measures the tries that are left after these inputs, by missing until the program stops taking moves. */
	async triesAfter(inputs: readonly Input[]): Promise<number> {
		const {replies} = await this.play([...inputs, ...this.fillers(ENDLESS)]);
		const linesEach = this.fillers(1).length;
		let tries = 0;
		while (tries < ENDLESS && this.dialogue.isMidMove(replies, inputs.length + (tries + 1) * linesEach - 1)) tries++;
		return tries;
	}

	/** Expects the program to take every input without a fault, and gives its last reply. */
	async expectReply(inputs: readonly Input[], expected: string): Promise<Reply> {
		const {last, replies} = await this.play(inputs);
		if (isFault(last)) return this.fail(inputs, expected, (await this.dialogue.program.explain(last)).sentence);
		return replies.length > inputs.length ? last : this.fail(inputs, expected, 'The program ended early.');
	}

	/** Expects this many tries to be left after the inputs, and gives the reply to the last of them. */
	async expectTries(inputs: readonly Input[], wanted: number, reason: string): Promise<Reply> {
		const expected =
			wanted === 0
				? `${reason}, so the game ends.`
				: `${reason}, so the game ends after ${plural(wanted, 'more move')}.`;
		const reply = await this.expectReply(inputs, expected);
		const tries = await this.triesAfter(inputs);
		if (tries === wanted) return reply;
		if (tries < wanted)
			return this.fail(
				[...inputs, ...this.fillers(tries)],
				expected,
				tries === 0 ? 'The game ended at once.' : `It ended after ${tries}.`,
			);
		const actual =
			tries === ENDLESS ? 'The game went on without end.' : `It went on, and took ${plural(tries, 'move')} to end.`;
		return this.fail([...inputs, ...this.fillers(wanted + 1).slice(0, -1)], expected, actual);
	}

	/** Expects no empty cell to get the reply that this person's cell does. */
	async expectOnlyAt(person: Person, intent: Intent): Promise<void> {
		const {probes, empty, opponent, partner} = this.known;
		const reply = this.known[person][intent];
		const twin = probes.find(probe => probe !== opponent && probe !== partner && likeness(probe[intent], reply) === 2);
		if (!twin || likeness(empty[intent], reply) === 2) return;
		const inputs = this.dialogue.move(twin.cell, intent);
		await this.fail(inputs, 'Nobody is on this cell, so it is a miss.', `It answers as if the ${person} were here.`);
	}

	async fail(
		inputs: readonly Input[],
		expected: string,
		actual: string,
		status: Verdict['status'] = 'failed',
	): Promise<never> {
		const people = {opponent: this.known.opponent.cell, partner: this.known.partner.cell};
		const layout = `The opponent is at ${formatPoint(people.opponent)}, and the partner at ${formatPoint(people.partner)}.`;
		throw new Concluded({status, expected, actual, layout, steps: stepsOf(await this.play(inputs), people)});
	}

	private fillers(count: number): Input[] {
		return this.misses(Intent.OPPONENT.repeat(count), ENDLESS);
	}
}

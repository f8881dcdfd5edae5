// Runs the same calls on the student's classes and on ours, and cuts a difference down to the calls that show it.

import {covers, type Placement} from '../../../games/battleboats/rules/placement.js';
import type {Step, Verdict} from '../assignment.js';
import {type Chance, isFault, type Program, type Reply} from '../program.js';
import {boatOf, type Call, cellOf, checkOf, formatCall, Model, parseBoats} from './model.js';

/** Some calls, with the chance that fixes the student's layouts. */
export type Run = {readonly chance: Chance; readonly calls: readonly Call[]};

/** A run that ends with the first call that goes wrong. */
export type Difference = Run & {readonly reply: Reply; readonly expected: string};

const ANSWER = /\[\[([^[\]]*)\]\]/;

export const answerIn = ({text}: Reply): string => ANSWER.exec(text)?.[1] ?? '';

/** The member that the driver needed for a call and did not find, if any. */
export const findLackingMember = (reply: Reply): string | undefined => /^lacks (.*)/.exec(answerIn(reply))?.[1];

const lastCall = ({calls}: Run): Call => calls.at(-1) ?? [''];

/** A run always gives the same replies, and starting a process with sanitizers is slow, so none is made twice. */
const knownReplies = new WeakMap<Run, Reply[]>();

export async function repliesTo(program: Program, run: Run): Promise<Reply[]> {
	const lines = run.calls.map(call => call.join(' '));
	const replies = knownReplies.get(run) ?? (await program.run({chance: run.chance, lines}));
	knownReplies.set(run, replies);
	return replies.length > 1 ? replies.slice(1) : replies;
}

/** The first fault, or the first wrong answer among the calls that `matters` picks. */
export async function findDifference(
	program: Program,
	run: Run,
	matters: (call: Call) => boolean,
): Promise<Difference | undefined> {
	const model = new Model();
	for (const [index, reply] of (await repliesTo(program, run)).entries()) {
		const call = run.calls[index] as Call;
		const expected = model.answer(call, answerIn(reply));
		const isWrong =
			!ANSWER.test(reply.text) || findLackingMember(reply) || (matters(call) && expected !== answerIn(reply));
		if (isWrong) return {...run, calls: run.calls.slice(0, index + 1), reply, expected};
	}
	return undefined;
}

/** For each way to see a hit: another way to see it, and the check that is at fault if both are wrong. */
const SECOND_OPINIONS: Readonly<Record<string, readonly [string, string]>> = {
	'boat.isHit': ['boat.drawsHit', 'hit'],
	'game.isHit': ['board.isHit', 'shot'],
};

/** The id of the check whose function caused the difference. */
export async function blame(program: Program, difference: Difference): Promise<string> {
	const [name, ...numbers] = lastCall(difference);
	const [other, writer] = SECOND_OPINIONS[name] ?? [];
	// `printSegment` can only be asked about the boat's own cells.
	const isOffBoat = name === 'boat.isHit' && !covers(boatOf(difference.calls[0] as Call), cellOf(lastCall(difference)));
	if (!other || !writer || isFault(difference.reply) || isOffBoat) return checkOf(name);
	const calls: Call[] = [...difference.calls.slice(0, -1), [other, ...numbers]];
	return (await findDifference(program, {...difference, calls}, ([asked]) => asked === other)) ? writer : 'isHit';
}

/** The calls that make the objects which later calls need. */
const isSetUp = ([name]: Call): boolean => !name.includes('.');

/** Removes runs of calls, halving their length, for as long as the last call still goes wrong. */
async function shrink(program: Program, start: Difference): Promise<Difference> {
	const target = lastCall(start);
	const isNeeded = (call: Call, index: number, calls: readonly Call[]): boolean =>
		index === calls.length - 1 ||
		(isSetUp(call) && (call[0] !== 'other' || !calls.slice(index + 1).some(([name]) => name === 'other')));
	let shortest = start;
	for (let size = start.calls.length; size >= 1; size >>= 1) {
		for (let end = shortest.calls.length - 1; end > 0; end -= size) {
			const calls = shortest.calls.filter(
				(call, index, all) => index < end - size || index >= end || isNeeded(call, index, all),
			);
			const shorter =
				calls.length < shortest.calls.length &&
				(await findDifference(program, {...start, calls}, call => call === target));
			if (shorter && shorter.calls.length === calls.length && shorter.reply.state === start.reply.state)
				shortest = shorter;
		}
	}
	return shortest;
}

export function describeBoat({x, y, length, vertical}: Placement): string {
	return `length ${length} at ${x} ${y}, ${vertical ? 'vertical' : 'horizontal'}`;
}

/** One of the driver's answers, for use in a sentence. */
function inWords(answer: string): string {
	const [boat] = parseBoats(answer);
	return boat ? `the boat of ${describeBoat(boat)}` : answer;
}

/** The failure, with the shortest run that shows it. */
export async function describe(program: Program, found: Difference): Promise<Verdict> {
	const difference = await shrink(program, found);
	const {calls, reply, expected} = difference;
	const replies = await repliesTo(program, difference);
	const model = new Model();
	const all = replies.map((each, index): Step => {
		const call = calls[index] as Call;
		model.answer(call, answerIn(each));
		const answer = parseBoats(answerIn(each)).map(describeBoat).join('\n') || answerIn(each);
		return {
			input: formatCall(call),
			output: each.text.slice(-400).replace(ANSWER, `\n${answer}`),
			view: model.view(),
			cell: call.length === 3 ? cellOf(call) : undefined,
		};
	});
	const [call, isLayout] = [formatCall(lastCall(difference)), lastCall(difference)[0] === 'board'];
	const steps = isLayout ? all.slice(-1) : all;
	const wanted = isLayout
		? 'Every boat is on the board, and no two overlap.'
		: `${call} returns${expected ? ` ${inWords(expected)}` : ''}.`;
	if (isFault(reply))
		return {status: 'failed', expected: wanted, actual: (await program.explain(reply)).sentence, steps};
	const actual = !ANSWER.test(reply.text)
		? 'It ended the program, or waited for input.'
		: isLayout
			? expected
			: `It returned ${inWords(answerIn(reply))}.`;
	return {status: 'failed', expected: wanted, actual, steps};
}

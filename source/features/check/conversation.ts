// Finds the way through a program's own menus and questions, by trying the answers that each prompt suggests.
import {type Answers, type Chance, isFault, type Program, type Reply, type Script, toQuestionKey} from './program.js';

export type {Answers};

const NO_ANSWERS: Answers = {opening: [], recurring: {}};

/** A program with its own questions answered. What it prints around them is joined to the reply that they follow. */
export class Conversation {
	constructor(
		readonly program: Program,
		readonly answers: Answers = NO_ANSWERS,
	) {}

	run(script: Script): Promise<Reply[]> {
		return this.program.run({...script, answers: this.answers});
	}

	runAll(scripts: readonly Script[]): Promise<Reply[][]> {
		return this.program.runAll(scripts.map(script => ({...script, answers: this.answers})));
	}
}

/** A game's test of some answers, such as whether a location that is typed next counts as a move. */
export type Goal = (conversation: Conversation) => Promise<boolean>;

/** The question at the end of some output: its last sentence that has a word, and whatever follows that. */
export function findQuestion(text: string): string {
	const sentences = text.slice(-300).split(/(?<=\n|[a-z][.!] )/i);
	const first = sentences.map(sentence => /[a-z]{3}|y\/n/i.test(sentence)).lastIndexOf(true);
	return sentences.slice(Math.max(0, first)).join('').trim();
}

/** Answers that suit a kind of question. */
const USUAL_ANSWERS: readonly (readonly [question: RegExp, answers: readonly string[]])[] = [
	[/\b(press|hit|push|tap)\W+(the )?(enter|return|any)|any key/i, ['']],
	[/\bname\b|who are|call you/i, ['Sam']],
	[/how (many|long|big)|number of|length|size/i, ['3', '2', '5', '1', '4', '10']],
	[/\by(es)?\b.*\bno?\b|ready/i, ['y', 'n', 'Y', 'N', 'yes', 'no']],
];

/** The choices that a prompt offers: 'quoted' words, (b)racketed letters, this/that, and the labels of a menu's lines. */
const OFFERS = [
	/["'`[(<](\w{1,12})["'`\])>]/g,
	/^\W*(\d|[a-z])\s*[-.):=]/gim,
	/\b(\w{1,12})(?=\/| or | (?:to|for) )/g,
	/(?:\/| or |\b(?:type|enter|press) )(\w{1,12})/gi,
];

const LAST_RESORTS = ['1', 'y', '', '2', '3', 'n', 'yes', 'Yes', 'YES', 'no', '0', 'Sam', '10'];

/** What a person might type at the end of this output, the likeliest first. */
export function suggestAnswers(text: string): string[] {
	const [question, menu] = [findQuestion(text), text.trimEnd().split('\n').slice(-10).join('\n').slice(-1000)];
	const usual = USUAL_ANSWERS.flatMap(([kind, answers]) => (kind.test(question) ? answers : []));
	const offered = OFFERS.flatMap(offer => [...menu.matchAll(offer)].map(([, word = '']) => word));
	return [...new Set([...usual, ...offered.slice(0, 12), ...LAST_RESORTS])];
}

/** The search for an opening gives up after this many runs, and past this many questions. */
const [MAX_RUNS, MAX_QUESTIONS] = [400, 24];

/** An answer of the wrong kind often makes a program loop, which costs as much as this many runs. */
const RUNS_PER_FAULT = 10;

const COMPLAINT = /invalid|error|sorry|try again|not (a )?valid|must be|too (long|short|big|small|many|few)/i;

/**
 * Searches for the lines that get past a program's first questions, so that `hasBegun` holds. It follows the likeliest
 * answers first, and turns to others when the program complains or comes back to a question. `suggest` can put a game's
 * own answers first, and the search goes on from any lines already `typed`.
 */
export async function findOpening(
	program: Program,
	chance: Chance,
	hasBegun: Goal,
	suggest = suggestAnswers,
	typed: readonly string[] = [],
): Promise<Conversation | undefined> {
	const queue = [{opening: typed, cost: 0}];
	const seen = new Set<string>();
	for (let runs = 0; runs < MAX_RUNS; runs++) {
		const next = queue.sort((a, b) => a.cost - b.cost).shift();
		if (!next) break;
		const {opening, cost} = next;
		const replies = await program.run({chance, lines: opening});
		const last = replies[opening.length];
		if (isFault(last)) runs += RUNS_PER_FAULT;
		// Answers that get the same reply at the same point, such as two names, lead to the same place.
		// That point is measured in questions and not in lines, so that a detour through a menu is no progress.
		const prompts = replies.map(({text}) => text).filter(text => text.trim());
		const questions = prompts.map(text => toQuestionKey(findQuestion(text)));
		const times = questions.filter(question => question === questions.at(-1)).length;
		const point = [new Set(questions).size, times, replies.length - prompts.length];
		const place = [point, last?.text.split(/\b/).filter(word => word !== opening.at(-1))].join();
		if (last?.state !== 'waiting' || seen.has(place)) continue;
		seen.add(place);
		const conversation = new Conversation(program, {opening, recurring: {}});
		if (await hasBegun(conversation)) return conversation;
		if (opening.length === typed.length + MAX_QUESTIONS) continue;
		const isRepeat = !last.text.trim() || questions.slice(0, -1).includes(questions.at(-1) ?? '');
		const hasComplained = opening.length > 0 && COMPLAINT.test(last.text);
		const penalty = (isRepeat ? 0.5 : 0.1) + (hasComplained ? 4 : 0);
		// A number that was accepted, such as a boat's length, will probably do for the next of its kind.
		const accepted = isRepeat && !hasComplained ? opening.slice(-1).filter(line => /^[2-9]$/.test(line)) : [];
		for (const [rank, answer] of [...new Set([...accepted, ...suggest(prompts.at(-1) ?? '')])].entries())
			queue.push({opening: [...opening, answer], cost: cost + penalty + rank / 2});
	}
	return undefined;
}

/**
 * The script leaves the program at a question of its own, such as "Continue?" after a turn or "Play again?" at the end.
 * Searches for the answer to give each time it is asked, so that the goal holds. A second question may follow the first.
 */
export async function findRecurring(
	conversation: Conversation,
	script: Script,
	goal: Goal,
	questions = 2,
): Promise<Conversation | undefined> {
	const {program, answers} = conversation;
	const last = (await conversation.run(script)).at(-1);
	const question = findQuestion(last?.text ?? '');
	if (last?.state !== 'waiting' || !toQuestionKey(question) || question in answers.recurring) return undefined;
	const candidates = suggestAnswers(last.text).map(
		answer => new Conversation(program, {...answers, recurring: {...answers.recurring, [question]: answer}}),
	);
	for (const candidate of candidates) if (await goal(candidate)) return candidate;
	for (const candidate of questions > 1 ? candidates.slice(0, 6) : []) {
		const found = await findRecurring(candidate, script, goal, questions - 1);
		if (found) return found;
	}
	return undefined;
}

/** A line that a person typed, what the program had printed since the line before, and whether it was part of a move. */
export type TypedLine = {readonly prompt: string; readonly line: string; readonly isMove: boolean};

/** The answers that a person gave: all lines before the first move, and then each line that was no move. */
export function collectAnswers(typed: readonly TypedLine[]): Answers {
	const firstMove = typed.findIndex(({isMove}) => isMove);
	const start = firstMove < 0 ? typed.length : firstMove;
	const later = typed.slice(start).filter(({isMove}) => !isMove);
	return {
		opening: typed.slice(0, start).map(({line}) => line),
		recurring: Object.fromEntries(later.map(({prompt, line}) => [findQuestion(prompt), line])),
	};
}

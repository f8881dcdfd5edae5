// A student's program, run live. The same lines always give the same run, so each new line replays all before it.
import type {GameDefinition} from '../../../engine/definition.js';
import {Problem} from '../../../engine/problem.js';
import {printable} from '../../../engine/text.js';
import {BATTLEBOATS} from '../../../games/battleboats/definition.js';
import type {Build} from '../build.js';
import {checkBuild} from '../checker.js';
import {type Answers, collectAnswers, findOpening, findQuestion, suggestAnswers} from '../conversation.js';
import {type Chance, isFault, type Program} from '../program.js';
import {type Check, isPass} from '../results.js';
import {examineBattleboats} from './battleboats.js';
import type {Examiner, Finding, Move, Run} from './examiner.js';
import {examinePaintball} from './paintball.js';

export type Item = {
	readonly id: string;
	readonly label: string;
	readonly status: 'seen' | 'wrong' | 'unknown' | 'not seen';
	readonly fault?: string;
};

/** Battleboats' checks of the interface. All its other checks are of the classes. */
const INTERFACE = ['program', 'debug', 'fog', 'results', 'ending'];

export class Checkoff {
	readonly game: GameDefinition;
	readonly hash: string;
	readonly examiner: Examiner;
	/** What a person typed in answer to the program's own questions, for the checks to use. */
	answers: Answers | undefined;
	private readonly played: Run[] = [];
	private checks: readonly Check[] = [];
	/** The person's answer to each question, to give again when it comes up. */
	private readonly given = new Map<string, string>();
	/** The layout that a first shot would meet, to show while the program is still at its first question. */
	private preview: unknown;

	constructor(
		readonly path: string,
		private readonly built: Build,
		private readonly program: Program,
		private readonly chance: Chance,
	) {
		this.game = built.solution.assignment.game;
		this.hash = built.solution.hash;
		this.examiner = (this.game === BATTLEBOATS ? examineBattleboats : examinePaintball)(program, chance);
	}

	/** Every run so far. A requirement whose check did not pass takes that verdict where it first comes up. */
	get runs(): Run[] {
		const addVerdict = (finding: Finding, index: number, all: readonly Finding[]): Finding => {
			const check = this.checks.find(({id}) => id === finding.id);
			if (finding.fault || !check || isPass(check) || all.findIndex(({id}) => id === finding.id) < index)
				return finding;
			const fault = printable([`The check ${check.id}:`, check.expected, check.actual].filter(Boolean).join(' '));
			return {...finding, fault, isUnknown: check.status === 'unknown'};
		};
		return this.played.map(run => ({...run, findings: run.findings.map(addVerdict)}));
	}

	get run(): Run {
		const run = this.runs.at(-1) as Run;
		return run.lines.length === 0 && this.preview ? {...run, view: this.preview} : run;
	}

	/** The checklist. One wrong answer, in any run, outweighs all right ones. */
	get items(): Item[] {
		const all = this.runs.flatMap(({findings}) => findings);
		return Object.entries(this.examiner.requirements).map(([id, label]) => {
			const findings = all.filter(finding => finding.id === id);
			const worst = findings.find(each => each.fault && !each.isUnknown) ?? findings.find(({fault}) => fault);
			const status = worst ? (worst.isUnknown ? 'unknown' : 'wrong') : findings.length > 0 ? 'seen' : 'not seen';
			return {id, label, status, fault: worst?.fault};
		});
	}

	get isComplete(): boolean {
		return this.items.every(({status}) => status === 'seen');
	}

	get award(): string | undefined {
		const isEarned = this.checks.every(check => isPass(check) || INTERFACE.includes(check.id));
		return this.game === BATTLEBOATS && isEarned ? 'Part 2 passed' : undefined;
	}

	async start(signal: AbortSignal): Promise<this> {
		this.checks = (await checkBuild(this.path, this.built, {signal})).checks;
		await this.restart();
		const opening = await this.findWayOn();
		this.preview = opening && (await this.replay(opening)).view;
		return this;
	}

	/** Starts a new run, in place of this one if it has had no move. */
	async restart(lines: readonly string[] = []): Promise<void> {
		const run = await this.replay(lines);
		const last = this.played.at(-1);
		if (last?.moveLines.length === 0 && !last.findings.some(({fault}) => fault)) this.played.pop();
		this.played.push(run);
	}

	/** Types a person's line. If that gives new answers, the checks that could not tell are tried again. */
	async type(line: string): Promise<void> {
		await this.update([...this.run.lines, line]);
		const {lines, replies, moveLines, start} = this.run;
		const typed = lines.map((line, index) => ({
			line,
			prompt: replies[index]?.text ?? '',
			isMove: moveLines.includes(index),
		}));
		const last = typed.at(-1);
		if (!last || last.isMove) return;
		this.given.set(findQuestion(last.prompt), line);
		this.answers = collectAnswers(typed);
		if (start !== undefined && this.checks.some(({status}) => status === 'unknown'))
			this.checks = (await checkBuild(this.path, this.built, {answers: this.answers})).checks;
	}

	async fire(move: Move): Promise<Problem | undefined> {
		const problem = await this.answerQuestions();
		if (problem) return problem;
		await this.update([...this.run.lines, ...(await this.examiner.formatMove(this.run, move))]);
		return this.isPlayable && !this.run.isMidMove ? this.answerQuestions() : undefined;
	}

	/** Plays what it takes to show every requirement, and yields after each move. */
	async *playOut(): AsyncGenerator<void, Problem | undefined> {
		if (!this.isPlayable || this.run.isMidMove) await this.restart();
		const problem = await this.answerQuestions();
		if (problem) return problem;
		const opening = this.run.lines.slice(0, this.run.start);
		for (const [index, moves] of (await this.examiner.plan(this.run)).entries()) {
			if (index > 0) await this.restart(opening);
			for (const move of moves) {
				const stop = this.isPlayable ? await this.fire(move) : undefined;
				if (stop) return stop;
				yield;
			}
		}
		return undefined;
	}

	get isPlayable(): boolean {
		return !this.run.isOver && this.run.replies.at(-1)?.state === 'waiting';
	}

	/** Answers the program's own questions until it waits for a move. */
	private async answerQuestions(): Promise<Problem | undefined> {
		if (!this.isPlayable) return new Problem('The game is over: r restarts it');
		const lines = this.run.isMidMove ? undefined : await this.findWayOn();
		if (!lines) return new Problem('It asks something else: tab types to it');
		await this.update(lines);
		return undefined;
	}

	private async findWayOn(): Promise<readonly string[] | undefined> {
		const {lines, start} = this.run;
		const suggest = (text: string): string[] => [this.given.get(findQuestion(text)) ?? [], suggestAnswers(text)].flat();
		const found = await findOpening(
			this.program,
			this.chance,
			({answers}) => this.examiner.isReady(answers.opening, start),
			suggest,
			lines,
		);
		return found?.answers.opening;
	}

	private async update(lines: readonly string[]): Promise<void> {
		this.played[this.played.length - 1] = await this.replay(lines);
	}

	private async replay(typed: readonly string[]): Promise<Run> {
		const replies = await this.program.run({chance: this.chance, lines: typed});
		const [lines, last] = [typed.slice(0, replies.length - 1), replies.at(-1)];
		const reading = await this.examiner.read(lines, replies);
		if (!last || !isFault(last)) return {...reading, lines, replies};
		const {sentence} = await this.program.explain(last);
		const crash = {id: reading.findings.at(-1)?.id ?? '', step: lines.length, fault: sentence};
		return {...reading, lines, replies, findings: [...reading.findings, crash]};
	}
}

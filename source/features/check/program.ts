// Talks to the fork server in harness.cpp.
import {asPlainText} from '../../engine/text.js';
import {type Subprocess, setTimeLimit} from '../../system/subprocess.js';
import {type Executable, type Explanation, explainFault, FAULTS, parseFault} from './faults.js';
import {start} from './toolchain.js';

/** Everything that a run takes as random. The same chance always gives the same run. */
export type Chance = {
	/** Sets the clock, the process id and `random_device`. */
	readonly seed: number;
	/** The first values of `rand` and `random_device`, if they are to be forced. */
	readonly draws?: readonly number[];
	/** Whether the replies' `reports` list their first values, and the digits in the program's memory. */
	readonly showsClues?: boolean;
};

/** The lines that get past a program's own first questions, and the answer to each question that it keeps asking. */
export type Answers = {readonly opening: readonly string[]; readonly recurring: Readonly<Record<string, string>>};

/** One run of the program: its chance, and the lines to type. The harness types the `answers` by itself. */
export type Script = {readonly chance: Chance; readonly lines: readonly string[]; readonly answers?: Answers};

/** The part of a question that stays the same each time it is asked. `endsWithKey` in harness.cpp keeps the same part. */
export function toQuestionKey(question: string): string {
	return question.replace(/[^A-Za-z>:]/g, '');
}

function formatRequest({chance, lines, answers}: Script): string {
	const all = [
		...(answers?.opening ?? []).map(line => `\x02${line}`),
		...Object.entries(answers?.recurring ?? {}).map(([question, line]) => `\x03${toQuestionKey(question)} ${line}`),
		...lines,
	];
	const header = [chance.seed, all.length, chance.showsClues ? 1 : 0, ...(chance.draws ?? [])].join(' ');
	return [header, ...all].map(line => `${line.slice(0, 1000)}\n`).join('');
}

/** What the program printed after one line, and what it did next. */
export type Reply = {
	readonly text: string;
	readonly state: 'waiting' | 'ended' | keyof typeof FAULTS;
	/** What the checker's own code in the program printed, each between two bytes 4. It is not part of the text. */
	readonly reports?: readonly string[];
	/** After a crash or a timeout: the cause, and the addresses on the stack. */
	readonly cause?: string;
	readonly stack?: readonly string[];
};

export function isFault(reply: Reply | undefined): boolean {
	return reply !== undefined && reply.state in FAULTS;
}

/** Thrown when the fork server has stopped, so that nothing more can be checked. */
export class ProgramStopped extends Error {}

function parseReply(output: string, state: Reply['state']): Reply {
	const parts = output.split(/\x04([\w ;-]*)\x04/);
	const [raw, reports] = [parts.filter((_, at) => at % 2 === 0).join(''), parts.filter((_, at) => at % 2 === 1)];
	return {...(state in FAULTS ? parseFault(raw, state) : {text: asPlainText(raw)}), state, reports};
}

/** All the runs of one submission together get this long. */
const TOTAL_SECONDS = 60;

/** One copy of the program, which runs the scripts that it is given in turn. */
class ForkServer {
	/** How many of its scripts have not yet been answered. */
	backlog = 0;
	private readonly chunks: AsyncIterator<string>;
	/** The fields received and not yet read. The last is still incomplete. */
	private fields = [''];
	/** A program gives the same few replies thousands of times, so each short one is parsed once. */
	private readonly parsed = new Map<string, Reply>();
	private reading: Promise<unknown> = Promise.resolve();

	constructor(private readonly subprocess: Subprocess) {
		this.chunks = subprocess.stdout[Symbol.asyncIterator]();
	}

	runAll(scripts: readonly Script[]): Promise<Reply[][]> {
		this.backlog += scripts.length;
		this.subprocess.write(scripts.map(formatRequest).join(''));
		const runs = this.reading.then(() => this.readRuns(scripts));
		this.reading = runs;
		return runs;
	}

	private async readRuns(scripts: readonly Script[]): Promise<Reply[][]> {
		const runs: Reply[][] = [];
		for (const {lines} of scripts) {
			const replies: Reply[] = [];
			do replies.push(await this.nextReply());
			while (replies.length <= lines.length && replies.at(-1)?.state === 'waiting');
			runs.push(replies);
			this.backlog--;
		}
		return runs;
	}

	private async nextReply(): Promise<Reply> {
		const [output, state] = [await this.nextField(), (await this.nextField()) as Reply['state']];
		if (output.length > 1000) return parseReply(output, state);
		const reply = this.parsed.get(state + output) ?? parseReply(output, state);
		this.parsed.set(state + output, reply);
		return reply;
	}

	private async nextField(): Promise<string> {
		while (this.fields.length < 2) {
			const {value, done} = await this.chunks.next().catch(() => ({value: '', done: true}));
			if (done)
				throw new ProgramStopped(
					asPlainText(this.subprocess.stderr).trim() ||
						`It stopped the checker, or took more than ${TOTAL_SECONDS} seconds in all.`,
				);
			this.fields = (this.fields[0] + value).split('\0');
		}
		return this.fields.shift() ?? '';
	}
}

/** A student's compiled program, ready to be run many times. Runs that are asked for together share two cores. */
export class Program {
	private readonly first: ForkServer;
	private second: ForkServer | undefined;
	private readonly stopping = new AbortController();
	private readonly timer: NodeJS.Timeout;

	constructor(
		private readonly executable: Executable,
		signal?: AbortSignal,
		seconds = TOTAL_SECONDS,
	) {
		this.timer = setTimeLimit(seconds, () => this.stop());
		this.first = this.startServer();
		signal?.addEventListener('abort', () => this.stop(), {signal: this.stopping.signal});
		if (signal?.aborted) this.stop();
	}

	/** The opening output, and then the reply to each line until the program stops waiting for input. */
	async run(script: Script): Promise<Reply[]> {
		const [replies = []] = await this.runAll([script]);
		return replies;
	}

	/** Like `run` for each script, but quicker. */
	runAll(scripts: readonly Script[]): Promise<Reply[][]> {
		if (this.first.backlog <= (this.second?.backlog ?? 0)) return this.first.runAll(scripts);
		this.second ??= this.startServer();
		return this.second.runAll(scripts);
	}

	explain(reply: Reply): Promise<Explanation> {
		return explainFault(this.executable, reply);
	}

	stop(): void {
		clearInterval(this.timer);
		this.stopping.abort();
	}

	private startServer(): ForkServer {
		const {toolchain, folder, path} = this.executable;
		return new ForkServer(start(toolchain, folder, [path], this.stopping.signal));
	}
}

// Talks to the fork server in harness.cpp.
import {basename, join} from 'node:path';
import {asPlainText} from '../../engine/text.js';
import {runToEnd, type Subprocess, setTimeLimit} from '../../system/subprocess.js';
import {EXECUTABLE, start, type Toolchain} from './toolchain.js';

/** Everything that a run takes as random. The same chance always gives the same run. */
export type Chance = {
	/** Sets the clock, the process id and `random_device`. */
	readonly seed: number;
	/** The first values of `rand` and `random_device`, if they are to be forced. */
	readonly draws?: readonly number[];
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
	const header = [chance.seed, all.length, ...(chance.draws ?? [])].join(' ');
	return [header, ...all].map(line => `${line.slice(0, 1000)}\n`).join('');
}

const FAULTS = {
	crashed: 'It crashed',
	'timed-out': 'It never finished',
	flooded: 'It printed without end',
	'out-of-memory': 'It used more than 256 MB of memory',
} as const;

/** What the program printed after one line, and what it did next. */
export type Reply = {
	readonly text: string;
	readonly state: 'waiting' | 'ended' | keyof typeof FAULTS;
	/** After a crash or a timeout: the cause, and the addresses on the stack. */
	readonly cause?: string;
	readonly stack?: readonly string[];
};

export function isFault(reply: Reply | undefined): boolean {
	return reply !== undefined && reply.state in FAULTS;
}

/** Thrown when the fork server has stopped, so that nothing more can be checked. */
export class ProgramStopped extends Error {}

/** The start of an error report from a sanitizer or the C++ library, and the part of it that names the cause. */
const ERROR_REPORT =
	/^=+\n==\d+==ERROR|AddressSanitizer:DEADLY|\S{1,200}:\d+:\d+: runtime error|terminate called|\/\S{1,200}:\d+: .*Assertion/m;
const CAUSE = /ERROR: AddressSanitizer: ([\w-]+)|runtime error: (.*)|what\(\): +(.*)|(Assertion .* failed)/;

function parseReply(raw: string, state: Reply['state']): Reply {
	if (!(state in FAULTS)) return {text: asPlainText(raw), state};
	const [, printed = raw, signal, addresses] = /^(.*)\x01([\w ]+)\n([\da-fx ]*)$/s.exec(raw) ?? [];
	const cause = CAUSE.exec(printed)?.slice(1).find(Boolean) ?? signal?.toLowerCase();
	return {
		text: asPlainText(printed.split(ERROR_REPORT)[0] ?? ''),
		state,
		cause: state === 'crashed' && cause ? asPlainText(cause) : undefined,
		stack: addresses?.match(/0x\w+/g) ?? undefined,
	};
}

/** All the runs of one submission together get this long. */
const TOTAL_SECONDS = 60;

/** A student's compiled program, ready to be run many times. */
export class Program {
	private readonly server: Subprocess;
	private readonly chunks: AsyncIterator<string>;
	private readonly timer: NodeJS.Timeout;
	/** The fields received and not yet read. The last is still incomplete. */
	private fields = [''];

	constructor(
		private readonly toolchain: Toolchain,
		private readonly folder: string,
		/** The names of the student's own files. */
		private readonly files: readonly string[],
		/** What the compiler said about them. */
		private readonly warnings: string,
		signal?: AbortSignal,
	) {
		this.server = start(toolchain, folder, [join(folder, EXECUTABLE)], signal);
		this.chunks = this.server.stdout[Symbol.asyncIterator]();
		this.timer = setTimeLimit(TOTAL_SECONDS, () => this.stop());
	}

	/** The opening output, and then the reply to each line until the program stops waiting for input. */
	async run(script: Script): Promise<Reply[]> {
		const [replies = []] = await this.runAll([script]);
		return replies;
	}

	/** Like `run` for each script, but quicker. */
	async runAll(scripts: readonly Script[]): Promise<Reply[][]> {
		this.server.write(scripts.map(formatRequest).join(''));
		const runs: Reply[][] = [];
		for (const {lines} of scripts) {
			const replies: Reply[] = [];
			do replies.push(parseReply(await this.nextField(), (await this.nextField()) as Reply['state']));
			while (replies.length <= lines.length && replies.at(-1)?.state === 'waiting');
			runs.push(replies);
		}
		return runs;
	}

	/** Describes a fault, with the innermost place in the student's own files. `method` is the function there. */
	async explain({state, cause, stack = []}: Reply): Promise<{sentence: string; method?: string}> {
		const command = ['addr2line', '-fCie', join(this.folder, EXECUTABLE), ...stack];
		const {output} = stack.length > 0 ? await runToEnd(start(this.toolchain, this.folder, command), 10) : {output: ''};
		const frames = [...output.matchAll(/^(.*)\n(.*):(\d+).*$/gm)].filter(([, , file = '']) =>
			this.files.includes(basename(file)),
		);
		const [, name = '', file = '', line] = frames[0] ?? [];
		const method = /(\w+)(\(|$)/.exec(name)?.[1];
		const isRecursion = frames.length > 30;
		const why = isRecursion ? 'a function calls itself without end' : this.nameCause(cause, method);
		const place = line ? ` in ${method}, at ${basename(file)}:${line}` : '';
		return {sentence: asPlainText(`${FAULTS[state as keyof typeof FAULTS]}${place}${why ? `: ${why}` : ''}.`), method};
	}

	stop(): void {
		clearInterval(this.timer);
		this.server.stop();
	}

	/** A trapping sanitizer gives no reason. If the compiler warned that the function can end without a return, it did. */
	private nameCause(cause = '', method = ''): string {
		const isTrap = /illegal instruction|breakpoint trap/.test(cause);
		const lacksReturn = this.warnings
			.split(/: In (?:member )?function /)
			.some(text => text.split('\n', 1)[0]?.includes(`${method}(`) && text.includes('-Wreturn-type'));
		if (cause.includes('value-returning') || (isTrap && lacksReturn)) return 'it reached its end without a return';
		return isTrap ? 'it did something that C++ forbids, such as using an index out of range' : cause;
	}

	private async nextField(): Promise<string> {
		while (this.fields.length < 2) {
			const {value, done} = await this.chunks.next().catch(() => ({value: '', done: true}));
			if (done)
				throw new ProgramStopped(
					asPlainText(this.server.stderr).trim() ||
						`It stopped the checker, or took more than ${TOTAL_SECONDS} seconds in all.`,
				);
			this.fields = (this.fields[0] + value).split('\0');
		}
		return this.fields.shift() ?? '';
	}
}

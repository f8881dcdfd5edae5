// Runs other people's programs: a compiler, a student's solution or a bot.
import {type ChildProcessWithoutNullStreams, spawn} from 'node:child_process';
import os from 'node:os';

/** How many processes can run at once. Node gained `availableParallelism` in 18.14. */
export const CORES: number = os.availableParallelism?.() ?? Math.max(1, os.cpus().length);

/**
 * Starts the command beside a watchdog, which kills the whole process group once descriptor 3 closes. Only this
 * program holds the other end, so no process outlives it, even if it is killed.
 */
const WITH_WATCHDOG = '(read _ <&3; kill -9 0) >/dev/null 2>&1 & exec "$@" 3<&-';

export type SubprocessOptions = {
	readonly cwd?: string;
	readonly env?: NodeJS.ProcessEnv;
	/** Kills the process when it aborts. */
	readonly signal?: AbortSignal;
};

/** How much of a process's stderr is kept, in characters. */
const STDERR_LIMIT = 4096;

/** A command in a process group of its own. The whole group ends when the command does. */
export class Subprocess {
	/** The end of what it has written to stderr. */
	stderr = '';
	/** Resolves, once it has ended, to its exit status or the name of the signal that killed it. */
	readonly ended: Promise<number | string>;
	readonly stdout: ChildProcessWithoutNullStreams['stdout'];
	private readonly child: ChildProcessWithoutNullStreams;

	constructor(command: readonly string[], {cwd, env, signal}: SubprocessOptions = {}) {
		const stdio = ['pipe', 'pipe', 'pipe', 'pipe'] as const;
		const child = spawn('/bin/sh', ['-c', WITH_WATCHDOG, 'sh', ...command], {
			cwd,
			env,
			stdio: [...stdio],
			detached: true,
		});
		const stop = (): void => this.stop();
		this.child = child;
		this.stdout = child.stdout.setEncoding('utf8');
		child.stderr.setEncoding('utf8').on('data', text => {
			this.stderr = (this.stderr + text).slice(-STDERR_LIMIT);
		});
		// Writing to a process that has ended is reported through `ended`.
		child.stdin.on('error', () => {});
		child.on('exit', () => this.killGroup());
		signal?.addEventListener('abort', stop);
		this.ended = new Promise<number | string>(resolve => {
			child.on('error', error => resolve(error.message));
			child.on('close', (status, killer) => resolve(status ?? killer ?? ''));
		}).finally(() => signal?.removeEventListener('abort', stop));
		if (signal?.aborted) stop();
	}

	write(text: string): void {
		this.child.stdin.write(text);
	}

	/** Closes its input, which asks it to finish. */
	endInput(): void {
		this.child.stdin.end();
	}

	/** Calls the listener with all that it prints, on stdout or stderr. */
	onOutput(listener: (text: string) => void): void {
		for (const stream of [this.stdout, this.child.stderr]) stream.on('data', listener);
	}

	/** Kills the whole process group, and drops any output that has not been read. */
	stop(): void {
		this.killGroup();
		for (const stream of this.child.stdio) stream?.destroy();
	}

	private killGroup(): void {
		try {
			if (this.child.pid) process.kill(-this.child.pid, 'SIGKILL');
		} catch {
			// It has already ended.
		}
	}
}

/** Calls `expire` after this many seconds of running. Time that is spent suspended, as by Ctrl-Z, does not count. */
export function setTimeLimit(seconds: number, expire: () => void): NodeJS.Timeout {
	let left = seconds;
	return setInterval(() => --left === 0 && expire(), 1000);
}

/** How much of a command's output `runToEnd` reads, in characters. */
const OUTPUT_LIMIT = 1 << 18;

/** Waits for a command, and gives its stdout and stderr together. It fails if it takes too long or prints too much. */
export async function runToEnd(running: Subprocess, seconds: number): Promise<{isOk: boolean; output: string}> {
	let output = '';
	const timer = setTimeLimit(seconds, () => {
		output += `\nerror: stopped after ${seconds} seconds`;
		running.stop();
	});
	running.endInput();
	running.onOutput(text => {
		output += text;
		if (output.length > OUTPUT_LIMIT) running.stop();
	});
	const status = await running.ended;
	clearInterval(timer);
	return {isOk: status === 0, output};
}

import {readFileSync} from 'node:fs';
import {setTimeout as sleep} from 'node:timers/promises';
import pty from '@lydell/node-pty';
import {cleanEnv} from '../support/program.js';

/** Longer than Ink's limit of 30 frames a second, so that no key waits for it. */
const QUIET_MS = 45;

function statusOf(pid, field) {
	return Number(new RegExp(`^${field}:\\s+(\\d+)`, 'm').exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]);
}

/** A process's resident size. */
export const megabytesOf = pid => statusOf(pid, 'VmRSS') / 1024;

/** A program being measured in a pseudo-terminal. There is no emulator, which would add its own time. */
export class Subject {
	bytes = 0;
	/** What has been written since the last key. */
	output = '';
	lastOutputAt = 0;
	onOutput = () => {};

	constructor(args, env, size = {cols: 80, rows: 24}) {
		const options = {...size, env: cleanEnv(env), name: 'xterm-256color'};
		this.startedAt = performance.now();
		this.pty = pty.spawn(process.execPath, args, options);
		this.exited = new Promise(resolve => this.pty.onExit(resolve));
		this.pty.onData(data => {
			this.lastOutputAt = performance.now();
			this.bytes += Buffer.byteLength(data);
			this.output += data;
			if (data.includes('\x1b[5n')) this.pty.write('\x1b[0n');
			this.onOutput();
		});
	}

	nextOutput(limitMs = 20_000) {
		return new Promise((resolve, reject) => {
			const timer = setTimeout(
				() => reject(new Error(`No output after: ${JSON.stringify(this.output.slice(-200))}`)),
				limitMs,
			);
			this.onOutput = () => resolve(clearTimeout(timer));
		});
	}

	/** Milliseconds from the start until the text appears. */
	async timeTo(text, limitMs) {
		while (!this.output.includes(text)) await this.nextOutput(limitMs);
		return this.lastOutputAt - this.startedAt;
	}

	/** Sends a key and waits only for the first byte of its frame. */
	async tap(key) {
		this.output = '';
		this.pty.write(key);
		await this.nextOutput();
	}

	/** Waits until nothing has been written for this many milliseconds. */
	async quiet(ms) {
		do await sleep(QUIET_MS);
		while (performance.now() - this.lastOutputAt < ms - 5);
	}

	/** What a key causes to be written, its bytes, and the milliseconds until the last of them. */
	async press(key, quietMs = QUIET_MS) {
		const pressedAt = performance.now();
		await this.tap(key);
		await this.quiet(quietMs);
		return {text: this.output, bytes: Buffer.byteLength(this.output), ms: this.lastOutputAt - pressedAt};
	}

	status(field) {
		return statusOf(this.pty.pid, field);
	}

	get megabytes() {
		return megabytesOf(this.pty.pid);
	}

	stop() {
		this.pty.kill('SIGKILL');
		return this.exited;
	}
}

import {readSync} from 'node:fs';
import {StringDecoder} from 'node:string_decoder';
import {setTimeout as sleep} from 'node:timers/promises';
import pty from '@lydell/node-pty';
import xterm from '@xterm/headless';
import {cleanEnv, PROGRAM, words} from './program.js';

export const KEY = {up: '\x1b[A', down: '\x1b[B', right: '\x1b[C', left: '\x1b[D', enter: '\r', escape: '\x1b'};

/** What a terminal sends for a click, at a place counted from 0. */
export const click = (x, y, button = 0) => `\x1b[<${button};${x + 1};${y + 1}M\x1b[<${button};${x + 1};${y + 1}m`;

export function emulator(cols, rows) {
	return new xterm.Terminal({cols, rows, allowProposedApi: true});
}

export function linesOf(terminal) {
	const buffer = terminal.buffer.active;
	return Array.from({length: terminal.rows}, (_, y) =>
		buffer
			.getLine(buffer.baseY + y)
			.translateToString(true)
			.trimEnd(),
	);
}

/** Reads what a pseudo-terminal still holds after its command has closed it. Linux reports the end as EIO. */
function drain(fd, receive) {
	const buffer = Buffer.alloc(4096);
	try {
		for (let length = readSync(fd, buffer); length > 0; length = readSync(fd, buffer)) {
			receive(buffer.subarray(0, length));
		}
	} catch (error) {
		if (error.code !== 'EIO') throw error;
	}
}

const running = new Set();

/** A command in a real pseudo-terminal, with an emulator showing its screen and answering its queries. */
export class Session {
	/** Every byte that the command has sent. */
	raw = '';
	bytesSent = 0;
	isAnswering = true;

	constructor(file, args, {columns = 80, rows = 24, env, cwd} = {}) {
		this.terminal = emulator(columns, rows);
		this.env = cleanEnv(env);
		this.pty = pty.spawn(file, args, {cols: columns, rows, env: this.env, cwd, name: this.env.TERM, encoding: null});
		const decoder = new StringDecoder();
		const receive = bytes => {
			const text = decoder.write(bytes);
			this.raw += text;
			this.terminal.write(text);
		};
		this.pty.onData(receive);
		// Node takes a short read after the command's exit for the end, though a pseudo-terminal may hold more.
		this.pty.on('end', () => drain(this.pty.fd, receive));
		this.terminal.onData(answer => this.isAnswering && running.has(this) && this.send(answer));
		running.add(this);
		this.exited = new Promise(resolve =>
			this.pty.onExit(({exitCode, signal}) => {
				running.delete(this);
				this.terminal.write('', () => resolve({status: exitCode, signal}));
			}),
		);
	}

	get screen() {
		return linesOf(this.terminal).join('\n');
	}

	send(bytes) {
		this.bytesSent += Buffer.byteLength(bytes);
		this.pty.write(bytes);
	}

	/** Closes the terminal's far end, as a dropped connection does. */
	hangUp() {
		this.isAnswering = false;
		this.pty.destroy();
	}

	resize(columns, rows) {
		this.terminal.resize(columns, rows);
		this.pty.resize(columns, rows);
	}

	/** Waits until the screen holds the text, matches the pattern or satisfies the function. */
	async see(wanted, timeout = 15_000) {
		const holds = screen =>
			typeof wanted === 'function' ? wanted(screen) : (wanted.test?.(screen) ?? screen.includes(wanted));
		for (const deadline = Date.now() + timeout; !holds(this.screen); await sleep(3)) {
			if (Date.now() > deadline) throw new Error(`Never saw ${wanted} on:\n${this.screen}`);
		}
		return this.screen;
	}

	press(bytes, wanted) {
		this.send(bytes);
		return this.see(wanted);
	}

	/** Moves down a menu to the row with this label. It watches the selected row alone, as others change by themselves. */
	async select(label) {
		const selected = screen => screen.match(/▸ +(\S+( \S+)*)/)?.[1];
		for (let row = selected(await this.see(selected)); !row.startsWith(label); row = selected(this.screen)) {
			await this.press('j', screen => selected(screen) && selected(screen) !== row);
		}
	}

	quit() {
		this.send('q');
		return this.exited;
	}
}

/** The built program in a pseudo-terminal, once its first screen shows `first`. */
export async function launch(args, {first = 'quit', program = PROGRAM, node = process.execPath, ...options} = {}) {
	const session = new Session(node, [program, ...words(args)], options);
	await session.see(first);
	return session;
}

export function killAll() {
	for (const session of running) session.pty.kill('SIGKILL');
	return Promise.all([...running].map(session => session.exited));
}

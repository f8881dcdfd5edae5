import {CLEAR} from './painter.js';

/** Alternate screen, hidden cursor, no line wrap, bracketed paste. */
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h';

/** Undoes `ENTER`. Clears first, because GNU screen and mosh have no alternate screen. */
const LEAVE = `${CLEAR}\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l`;

/** Button presses, and motion while one is held, in the SGR format where the terminal has it. */
const MOUSE_ON = '\x1b[?1000h\x1b[?1002h\x1b[?1006h';
const MOUSE_OFF = '\x1b[?1006l\x1b[?1002l\x1b[?1000l';

export function mouseMode(isOn: boolean): string {
	return isOn ? MOUSE_ON : MOUSE_OFF;
}

type TtyHandle = {_handle?: {fd?: number; setBlocking?(isBlocking: boolean): void}};

/** Node's terminal writes block, so a stalled connection would freeze input. Only a private API changes that. */
function setBlocking(isBlocking: boolean): void {
	const handle = (process.stdout as TtyHandle)._handle;
	// If Node cannot reopen the terminal (as after `su`) it keeps fd 1, where non-blocking writes would busy-loop.
	if (handle?.fd !== 1) handle?.setBlocking?.(isBlocking);
}

/** Enters raw mode and the alternate screen. Safe to call again, as after SIGCONT. */
export function enterModes(mouse: boolean): void {
	// Node skips a change to the mode that it believes is already set.
	if (process.stdin.isRaw) process.stdin.setRawMode(false);
	process.stdin.setRawMode(true);
	setBlocking(false);
	process.stdout.write(mouse ? ENTER + MOUSE_ON : ENTER);
}

/** Restores the terminal's modes, and calls `done` once the bytes are written. */
export function leaveModes(mouse: boolean, done: () => void): void {
	process.stdout.write(mouse ? MOUSE_OFF + LEAVE : LEAVE, () => {
		setBlocking(true);
		process.stdin.setRawMode(false);
		done();
	});
}

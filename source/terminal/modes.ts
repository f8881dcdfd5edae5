import {CLEAR} from './painter.js';

/** Alternate screen, hidden cursor, no wrapping at the last column, marked pastes. */
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h';

/** It clears first, since GNU screen and mosh have no alternate screen to throw away. */
const LEAVE = `${CLEAR}\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l`;

/** Button presses, in the SGR format where the terminal has it. */
const MOUSE_ON = '\x1b[?1000h\x1b[?1006h';
const MOUSE_OFF = '\x1b[?1006l\x1b[?1000l';

/** The bytes that turn mouse reports on or off. */
export function mouseMode(isOn: boolean): string {
	return isOn ? MOUSE_ON : MOUSE_OFF;
}

type TtyHandle = {_handle?: {fd?: number; setBlocking?(isBlocking: boolean): void}};

/** Node writes to a terminal synchronously, so a stalled line would stall the keys too. It has no public switch. */
function setBlocking(isBlocking: boolean): void {
	const handle = (process.stdout as TtyHandle)._handle;
	// Node keeps descriptor 1 if it may not open the terminal afresh, as after `su`. It would then spin on a full line.
	if (handle?.fd !== 1) handle?.setBlocking?.(isBlocking);
}

/** Takes the terminal over. Safe to repeat, as after an outside stop during which a shell reset it. */
export function enterModes(mouse: boolean): void {
	// Node skips a change to the mode that it believes is already set.
	if (process.stdin.isRaw) process.stdin.setRawMode(false);
	process.stdin.setRawMode(true);
	setBlocking(false);
	process.stdout.write(mouse ? ENTER + MOUSE_ON : ENTER);
}

/** Gives the terminal back as it was found, and calls back once that has been written. */
export function leaveModes(mouse: boolean, done: () => void): void {
	process.stdout.write(mouse ? MOUSE_OFF + LEAVE : LEAVE, () => {
		setBlocking(true);
		process.stdin.setRawMode(false);
		done();
	});
}

import {render} from 'ink';
import {type Allowed, detectCapabilities} from '../terminal/capabilities.js';
import {type Closing, Terminal} from '../terminal/terminal.js';
import {Root} from './components/root.js';
import {keepHeapSmall} from './heap.js';
import type {Screen} from './screen.js';
import {Store} from './store.js';
import {SCREEN} from './theme.js';

/** Runs the full screen from its first screen until it closes. Ink draws frames; the terminal layer does the rest. */
export function runScreens(first: Screen, allowed: Allowed): Promise<Closing> {
	let latest = '';
	const show = (frame: string): void => {
		latest = frame;
		terminal.show(frame);
	};
	const capabilities = detectCapabilities(allowed, process.env, process.platform);
	const terminal = new Terminal(
		capabilities,
		key => store.press(key),
		() => show(latest),
	);
	const store = new Store(first, () => terminal.close({reason: 'quit'}));
	// In debug mode Ink writes each frame whole, with no cursor movement of its own.
	const stdout = {...SCREEN, write: show, on() {}, off() {}};
	render(<Root store={store} onError={error => terminal.close({reason: 'error', error})} />, {
		stdout: stdout as unknown as NodeJS.WriteStream,
		debug: true,
		exitOnCtrlC: false,
		patchConsole: false,
		isScreenReaderEnabled: false,
	});
	keepHeapSmall();
	return terminal.closed;
}

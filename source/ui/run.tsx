import {render} from 'ink';
import {type Allowed, detectCapabilities} from '../terminal/capabilities.js';
import {type Closing, Terminal} from '../terminal/terminal.js';
import type {App} from './app.js';
import {Root} from './components/root.js';
import {keepHeapSmall} from './heap.js';
import type {Screen} from './screen.js';
import {Store} from './store.js';
import {inSixteenColours} from './theme.js';

/** Runs the full screen from its first screen until it closes. Ink draws frames; the terminal layer does the rest. */
export function runScreens(app: App, first: Screen, allowed: Omit<Allowed, 'mouse'>): Promise<Closing> {
	const terminal = new Terminal(
		detectCapabilities({...allowed, mouse: app.settings.mouse}, process.env, process.platform),
		key => {
			store.press(key);
			if (app.settings.mouse !== terminal.capabilities.mouse) terminal.setMouse(app.settings.mouse);
		},
		() => store.redraw(),
	);
	const isPicture = (): boolean => {
		const {colours, unicode} = terminal.capabilities;
		return app.settings.look === 'picture' && colours === 256 && unicode;
	};
	let alert: string | undefined;
	const store: Store = new Store(first, {
		window: () => ({...terminal.size, isPicture: isPicture(), isAscii: !terminal.capabilities.unicode, alert}),
		quit: () => terminal.close({reason: 'quit'}),
	});
	terminal.onAway = isAway => store.setAway(isAway);
	// Deferred, because a move made by a key also fires this, and that key's update must finish first.
	app.refresh = () =>
		queueMicrotask(() => {
			if (alert !== app.alert) {
				alert = app.alert;
				if (alert) terminal.ring();
				store.redraw();
			}
			store.change();
		});
	app.games.onChange = app.refresh;
	app.isAscii = !terminal.capabilities.unicode;
	app.copy = text => terminal.copy(text);
	app.games.links.onBell = () => terminal.ring();
	// In debug mode Ink writes each frame whole, with no cursor movement of its own.
	const stdout = {
		get columns() {
			return terminal.size.columns;
		},
		get rows() {
			return terminal.size.rows;
		},
		write: (frame: string) => terminal.show(isPicture() ? frame : inSixteenColours(frame)),
		on() {},
		off() {},
	};
	render(<Root store={store} onError={error => terminal.close({reason: 'error', error})} />, {
		stdout: stdout as unknown as NodeJS.WriteStream,
		debug: true,
		exitOnCtrlC: false,
		patchConsole: false,
		isScreenReaderEnabled: false,
	});
	keepHeapSmall();
	// Quitting cancels any move that a player is still thinking about.
	return terminal.closed.finally(() => app.games.close());
}

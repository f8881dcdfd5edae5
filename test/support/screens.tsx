import {join} from 'node:path';
import {stripVTControlCharacters} from 'node:util';
import {render} from 'ink';
import {createRef} from 'react';
import {DEFINITIONS, loadPresenters} from '../../source/app/games.js';
import {createApp, enterGame, replayScreen, startGame} from '../../source/app/start.js';
import {Replay} from '../../source/engine/replay.js';
import {GameManager} from '../../source/saves/game-manager.js';
import {Decoder} from '../../source/terminal/decoder.js';
import {eventAt} from '../../source/ui/components/clickable.js';
import {Mouse} from '../../source/ui/mouse.js';
import {QUIT, TICK} from '../../source/ui/screen.js';
import {inSixteenColours} from '../../source/ui/theme.js';
import {Window} from '../../source/ui/window.js';
import {choicesOf, gameOf, load, savedGames} from './deal.js';
import {artIn, boardIn, piecesOf, placeOf, wordsOf} from './drawn.js';
import {scratch} from './program.js';

const parts = {
	definitions: DEFINITIONS,
	presenters: await loadPresenters(entry => entry.screen()),
};

export function testApp({saved = savedGames(), ...launch} = {}) {
	const app = createApp(new GameManager(saved), parts, {
		profile: {},
		identityFrom: profile => ({euid: 'abc0123', ...profile}),
		settings: {look: 'text', motion: true, mouse: true, warnOfAids: false},
		showBanner: true,
		debug: false,
		drawSeed: () => 'drawn-1',
		dailySeed: () => '2026-01-02',
		...launch,
	});
	return Object.assign(app, {saved});
}

/** Draws an element in a window, by default 80×24 in the text look, and gives `read` the frame and Ink's root box. */
export function inspect(element, {columns = 80, rows = 24, isPicture = false} = {}, read) {
	let frame = '';
	const root = createRef();
	const write = written => {
		frame = written;
	};
	const {rerender, unmount, cleanup} = render(
		<Window state={{columns, rows, isPicture}} ref={root}>
			{element}
		</Window>,
		{stdout: {columns, rows, write, on() {}, off() {}}, debug: true, exitOnCtrlC: false, patchConsole: false},
	);
	try {
		if (!root.current) throw new Error(`The screen could not be drawn:\n${frame}`);
		return read(isPicture ? frame : inSixteenColours(frame), root.current);
	} finally {
		// Ink draws once more as it unmounts, so the page is taken away first.
		rerender(null);
		unmount();
		cleanup();
	}
}

export const frameOf = (element, window) => inspect(element, window, frame => frame);

export {placeOf};

/** Drives screens with terminal bytes and clicks, and draws them in a window: `{columns, rows, isPicture}`. */
export function drive(first, window = {}) {
	return {
		screen: first,
		window,
		hasQuit: false,
		/** Applies an event, and then any tick that is due at once. */
		send(event) {
			this.go(this.screen.update(event));
			while (this.screen.tickIn === 'now') this.wait();
			return this;
		},
		press(bytes) {
			const decoder = new Decoder();
			const mouse = new Mouse(place =>
				inspect(this.screen.element, this.window, (_frame, root) => eventAt(root, place)),
			);
			for (const key of [...decoder.push(Buffer.from(bytes)), ...decoder.expire()]) {
				const event = mouse.read(key);
				if (event) this.send(event);
			}
			return this;
		},
		/** Clicks a place, counted from 0. */
		clickAt(x, y) {
			const meant = inspect(this.screen.element, this.window, (_frame, root) => eventAt(root, {x, y}));
			return this.send(meant ?? {name: 'click', x, y});
		},
		/** Clicks the first place that shows this text or pattern. */
		click(wanted) {
			const {x, y} = placeOf(this.text, wanted);
			return this.clickAt(x, y);
		},
		/** Clicks a cell of the main board, where its labels say that it is. */
		clickCell(column, row) {
			const {x, y} = boardIn(this.text).placeOf({x: column, y: row});
			return this.clickAt(x, y);
		},
		/** Changes the window's size or look. */
		resize(changes) {
			this.window = {...this.window, ...changes};
			return this;
		},
		/** Opens each of these menu entries in turn, by keyboard. */
		choose(...labels) {
			for (const label of labels) this.point(label).press('\r');
			return this;
		},
		/** Opens the set-up form of a mode in one of the menu's short lists. */
		setUp(row, mode) {
			return this.choose(row).point(mode).press('s');
		},
		/** Moves the menu's cursor to the entry with this label. */
		point(label) {
			this.press('\x1b[H');
			for (let step = 0; !this.text.includes(`▸ ${label}`); step++) {
				if (step > 20) throw new Error(`The menu has no ${label}:\n${this.text}`);
				this.press('j');
			}
			return this;
		},
		/** Lets the screen's timer run out. */
		wait() {
			this.go(this.screen.update(TICK));
			return this;
		},
		/** Lets every timer run out, until the screen is still. */
		settle() {
			while (this.screen.tickIn !== undefined) this.wait();
			return this;
		},
		go(next) {
			if (next === QUIT) this.hasQuit = true;
			else this.screen = next ?? this.screen;
		},
		get styled() {
			return frameOf(this.screen.element, this.window);
		},
		get text() {
			return stripVTControlCharacters(this.styled);
		},
		/** What shows, with wrapped sentences joined up and single spaces. */
		get words() {
			return wordsOf(inspect(this.screen.element, this.window, piecesOf));
		},
		get art() {
			return artIn(this.text);
		},
	};
}

export function driveGame(setup, {debug = false, app = testApp(), seed = 'test', isDaily = false, window} = {}) {
	return drive(
		startGame(app, {game: gameOf(setup.game), choices: choicesOf(setup), seed, debug, isDaily}, app.menu),
		window,
	);
}

/** Opens a record as if it had been saved. */
export function driveRecord(record, {debug = false, app = testApp(), window} = {}) {
	const open = app.games.resume({path: join(scratch(), 'game.json'), position: {record: load(record)}}, debug);
	return drive(enterGame(app, open), window);
}

export function driveReplay(record, app = testApp(), window = {}) {
	return drive(replayScreen(app, new Replay(load(record)), false, app.menu), window);
}

export const boat = (x, y, length, direction) => ({x, y, length, vertical: direction === 'v'});

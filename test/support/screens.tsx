import {join} from 'node:path';
import {stripVTControlCharacters} from 'node:util';
import {render} from 'ink-testing-library';
import {loadSuite} from '../../source/checkoff/suite.js';
import {GAME_NAMES} from '../../source/games/list.js';
import {loadPresenters} from '../../source/games/presenters.js';
import {PlayerGames} from '../../source/play/player-games.js';
import {Replay} from '../../source/play/replay.js';
import {SavedGames} from '../../source/storage/saved-games.js';
import {Decoder} from '../../source/terminal/decoder.js';
import {QUIT, TICK} from '../../source/ui/screen.js';
import {createApp, enterGame, replayScreen, startGame} from '../../source/ui/start.js';
import {choicesOf} from './deal.js';
import {scratch} from './program.js';

const parts = {presenters: await loadPresenters(GAME_NAMES, entry => entry.screen()), suite: await loadSuite()};

export function testApp({saved = new SavedGames(scratch()), ...launch} = {}) {
	const app = createApp(new PlayerGames(saved), parts, {
		profile: {},
		identityFrom: profile => ({euid: 'abc0123', ...profile}),
		settings: {look: 'text', motion: true, mouse: true},
		showBanner: true,
		debug: false,
		drawSeed: () => 'drawn-1',
		dailySeed: () => '2026-01-02',
		...launch,
	});
	return Object.assign(app, {saved});
}

export function frameOf(element) {
	const {lastFrame, unmount} = render(element);
	const frame = lastFrame();
	unmount();
	return frame;
}

/** Drives screens with terminal bytes and draws them with ink-testing-library. */
export function drive(first) {
	return {
		screen: first,
		hasQuit: false,
		press(bytes) {
			const decoder = new Decoder();
			for (const key of [...decoder.push(Buffer.from(bytes)), ...decoder.expire()]) {
				this.go(this.screen.update(key));
				while (this.screen.tickIn === 'now') this.wait();
			}
			return this;
		},
		/** Opens the menu entry with this label. */
		choose(label) {
			const labels = this.text.split('\n').filter(line => /^ {10}[ ▸] {2}\w/.test(line));
			const index = labels.findIndex(line => line.slice(13).startsWith(label));
			if (index === -1) throw new Error(`The menu has no ${label}:\n${this.text}`);
			return this.press(`\x1b[H${'j'.repeat(index)}\r`);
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
			return frameOf(this.screen.element);
		},
		get text() {
			return stripVTControlCharacters(this.styled);
		},
	};
}

export function driveGame(setup, {debug = false, app = testApp(), seed = 'test', isDaily = false} = {}) {
	return drive(startGame(app, {game: setup.game, choices: choicesOf(setup), seed, debug, isDaily}, app.menu));
}

/** Opens a record as if it had been saved. */
export function driveRecord(record, {debug = false, app = testApp()} = {}) {
	return drive(enterGame(app, app.games.resume({path: join(scratch(), 'game.json'), position: {record}}, debug)));
}

export function driveReplay(record, app = testApp()) {
	return drive(replayScreen(app, new Replay(record), false, app.menu));
}

export const boat = (x, y, length, direction) => ({x, y, length, vertical: direction === 'v'});

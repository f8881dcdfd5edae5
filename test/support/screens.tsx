import {stripVTControlCharacters} from 'node:util';
import {render} from 'ink-testing-library';
import {deal} from '../../source/games/deal.js';
import {Shelf} from '../../source/storage/shelf.js';
import {Decoder} from '../../source/terminal/decoder.js';
import {QUIT} from '../../source/ui/screen.js';
import {createApp, newGameScreen} from '../../source/ui/start.js';
import {scratch} from './program.js';

export function testApp(settings = {}) {
	return createApp({
		profile: {},
		identityFrom: profile => ({euid: 'abc0123', ...profile}),
		showBanner: true,
		debug: false,
		drawSeed: () => 'drawn-1',
		dailySeed: () => '2026-01-02',
		shelf: new Shelf(scratch()),
		...settings,
	});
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
			for (const key of [...decoder.push(Buffer.from(bytes)), ...decoder.expire()]) this.go(this.screen.press(key));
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
			this.go(this.screen.timer.fire());
			return this;
		},
		/** Lets every timer run out, until the screen is still. */
		settle() {
			while (this.screen.timer) this.wait();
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

export function driveGame(setup, {debug = false, app = testApp()} = {}) {
	return drive(newGameScreen(app, deal(setup, 'test'), debug));
}

export const boat = (x, y, length, direction) => ({x, y, length, vertical: direction === 'v'});

import {startDemo} from '../../../source/features/demo/screens/screen.js';
import {BOTH_GAMES, SUITES as BY_GAME} from '../../../source/features/demo/suites.js';
import {drive, inspect, testApp} from '../../support/screens.js';

export const SUITES = {all: BOTH_GAMES, battleboats: BY_GAME.get('battleboats')};

/** Drives the demo, and hands each screen that asks for it its frame, as the store does. */
export function watch(window = {}, suite = 'all', app = testApp()) {
	const show = drive(startDemo(app, SUITES[suite]), window);
	const {go} = show;
	return Object.assign(show, {
		app,
		go(next) {
			go.call(this, next);
			const {element, onDrawn} = this.screen;
			if (onDrawn) this.screen = inspect(element, this.window, (frame, root) => onDrawn({frame, root}));
		},
	});
}

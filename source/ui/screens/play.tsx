import {setupLike} from '../../games/deal.js';
import type {App} from '../app.js';
import {type Play, pressPlay} from '../play/play.js';
import {PlayPage} from '../play/play-page.js';
import {commandOf, type Screen} from '../screen.js';
import {pressCommon} from './help.js';

const FLASH_MS = 160;

/** A game being played, and its end screen. */
export function playScreen(app: App, play: Play, isFlashing = false): Screen {
	app.current = play;
	const {identity, showBanner} = app.settings;
	const {record} = play.position;
	const settled = (): Screen => playScreen(app, play);
	return {
		element: <PlayPage play={play} banner={showBanner ? identity : undefined} isFlashing={isFlashing} />,
		timer: isFlashing ? {ms: FLASH_MS, fire: settled} : undefined,
		press(key) {
			const next = pressPlay(play, key);
			if (next) return playScreen(app, next, next.position.record.moves.length > record.moves.length);
			return commandOf(key) === 'n' ? app.setup(setupLike(record), settled) : pressCommon(key, settled, app.menu);
		},
	};
}

import {setupLike} from '../../games/deal.js';
import type {App} from '../app.js';
import type {KeyHint} from '../components/page.js';
import {type Play, pressPlay} from '../play/play.js';
import {PlayPage} from '../play/play-page.js';
import {commandOf, type Screen} from '../screen.js';
import {pressCommon} from './help.js';

const FLASH_MS = 160;

const END_KEYS: readonly KeyHint[] = [
	['n', 'new game'],
	['esc', 'menu'],
];

/** A game being played, and its end screen. */
export function playScreen(app: App, play: Play, isFlashing = false): Screen {
	app.current = play;
	const banner = app.settings.showBanner ? app.identity() : undefined;
	const {record} = play.position;
	const settled = (): Screen => playScreen(app, play);
	return {
		element: (
			<PlayPage
				play={play}
				banner={banner}
				notice={app.notice}
				exits={play.position.isOver ? END_KEYS : []}
				isFlashing={isFlashing}
			/>
		),
		timer: isFlashing ? {ms: FLASH_MS, fire: settled} : undefined,
		press(key) {
			const next = pressPlay(play, key);
			if (next) return playScreen(app, next, next.position.record.moves.length > record.moves.length);
			return commandOf(key) === 'n' ? app.setup(setupLike(record), settled) : pressCommon(key, settled, app.menu);
		},
	};
}

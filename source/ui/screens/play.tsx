import {setupLike} from '../../games/deal.js';
import {type App, profileNotice, retrySaves} from '../app.js';
import type {KeyHint} from '../components/page.js';
import {pressPlay} from '../play/play.js';
import {keysFor, PlayPage} from '../play/play-page.js';
import {commandOf, type Screen} from '../screen.js';
import type {Sitting} from '../sitting.js';
import {working} from '../task.js';
import {pressCommon} from './common-keys.js';
import {replayScreen} from './replay.js';

const FLASH_MS = 160;

const END_KEYS: readonly KeyHint[] = [
	['n', 'new game'],
	['r', 'replay'],
	['esc', 'menu'],
];

/** A game being played, and its end screen. */
export function playScreen(app: App, sitting: Sitting, isFlashing = false): Screen {
	if (app.current !== sitting) retrySaves(app);
	app.current = sitting;
	const {play, advisor, verdicts} = sitting;
	const {record, isOver} = play.position;
	const here = (): Screen => playScreen(app, sitting);
	const screen: Screen = {
		element: (
			<PlayPage
				play={play}
				keys={keysFor(play, isOver ? END_KEYS : [])}
				banner={app.settings.showBanner ? app.identity() : undefined}
				notice={sitting.warning ?? (record.moves.length === 0 ? profileNotice(app) : undefined)}
				caption={advisor.captionFor(play)}
				heat={advisor.heatFor(play)}
				postscript={verdicts.map(verdict => verdict.result ?? '')}
				isFlashing={isFlashing}
			/>
		),
		timer: isFlashing ? {ms: FLASH_MS, fire: here} : undefined,
		press(key) {
			const next = pressPlay(play, key) ?? advisor.press(play, commandOf(key));
			if (next) {
				sitting.update(next);
				return playScreen(app, sitting, next.position.record.moves.length > record.moves.length);
			}
			if (commandOf(key) === 'r' && isOver) return replayScreen(record, play.debug, here);
			return commandOf(key) === 'n' ? app.setup(setupLike(record), here) : pressCommon(key, here, app.menu);
		},
	};
	return isFlashing ? screen : working(screen, [...advisor.tasks, ...verdicts], here);
}

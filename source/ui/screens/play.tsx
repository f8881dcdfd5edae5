import type {Placement} from '../../games/battleboats/placement.js';
import type {GameRecord} from '../../games/catalog.js';
import {deal, dealBattleboats, dealVersus, type Opening, type Setup, setupLike} from '../../games/deal.js';
import type {Stored} from '../../storage/shelf.js';
import {type App, profileNotice} from '../app.js';
import type {KeyHint} from '../components/page.js';
import {pressAdvice} from '../play/advice.js';
import {pressPlay, startPlay} from '../play/play.js';
import {keysFor, PlayPage} from '../play/play-page.js';
import {commandOf, type Screen} from '../screen.js';
import {Sitting} from '../sitting.js';
import {working} from '../task.js';
import {pressCommon} from './help.js';
import {placementScreen} from './placement.js';
import {replayScreen} from './replay.js';

const FLASH_MS = 160;

const END_KEYS: readonly KeyHint[] = [
	['n', 'new game'],
	['r', 'replay'],
	['esc', 'menu'],
];

/** A game being played, and its end screen. */
export function playScreen(app: App, sitting: Sitting, isFlashing = false): Screen {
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
			const next = pressPlay(play, key) ?? pressAdvice(play, commandOf(key));
			if (next) {
				sitting.update(next);
				return playScreen(app, sitting, next.position.record.moves.length > record.moves.length);
			}
			if (commandOf(key) === 'r' && isOver) return replayScreen(record, play.debug, here);
			return commandOf(key) === 'n' ? app.setup(setupLike(record), here) : pressCommon(key, here, app.menu);
		},
	};
	return isFlashing ? screen : working(screen, [advisor.task, ...verdicts], here);
}

/** Starts a game from its record. */
export function newGameScreen(app: App, record: GameRecord, debug: boolean): Screen {
	return playScreen(app, new Sitting(app.settings, startPlay(record, debug)));
}

/** Deals a game, and opens it at its board or, against the computer, at fleet placement. */
export function dealScreen(app: App, setup: Setup, {seed, debug}: Opening, back: () => Screen): Screen {
	if (setup.game === 'paintball' || !setup.versus) return newGameScreen(app, deal(setup, seed), debug);
	const {versus: level} = setup;
	const solo = dealBattleboats(setup, seed);
	const start = (own: readonly Placement[]): Screen => newGameScreen(app, dealVersus(solo, level, own), debug);
	return placementScreen({fleet: solo.options.fleet, seed, start, back});
}

/** Returns to a stored game. The one last on screen keeps its cursor, and any moves that could not be saved. */
export function resumeScreen(app: App, stored: Stored, debug = false): Screen {
	if (app.current?.saver.path === stored.path) return playScreen(app, app.current);
	return playScreen(app, new Sitting(app.settings, startPlay(stored.position.record, debug), stored));
}

import type {Key} from '../../../terminal/key.js';
import {type App, profileNotice} from '../../app.js';
import {pressCommon} from '../../common-keys.js';
import type {KeyHint} from '../../components/page.js';
import {moveCursor} from '../../cursor.js';
import {commandOf, type Next, QUIT, type Screen} from '../../screen.js';
import {working} from '../../task.js';
import {replayScreen} from '../replay/screen.js';
import {captionOf, heatToDraw, tasksOf} from './advice.js';
import {keysFor, PlayPage} from './page.js';
import {pressPlay} from './play.js';
import {type GameState, refresh, withHint} from './state.js';

const FLASH_MS = 160;

const END_KEYS: readonly KeyHint[] = [
	['n', 'new game'],
	['r', 'replay'],
	['esc', 'menu'],
];

/** The state after `t` or `m`; undefined for any other command, or where they do not apply. */
function pressAdvice(state: GameState, command: string): GameState | undefined {
	const {open, play, advice} = state;
	const applies = command === 't' ? advice.adviser : command === 'm' && advice.heat;
	if (!applies || play.prompt) return undefined;
	open.game.use('hints');
	return command === 't' ? withHint(state) : {...state, advice: {...advice, isHeatShown: !advice.isHeatShown}};
}

function press(app: App, before: GameState, key: Key): Next {
	const state = {...before, isFlashing: false, held: undefined};
	const {open, play} = state;
	const command = commandOf(key);
	const endsWait = moveCursor(play.cursor, command, play.snapshot.grid) || ['q', '?', 'escape'].includes(command);
	if (before.held && !endsWait) return playScreen(app, {...state, held: [...before.held, key]});

	const played = pressPlay(open.game, play, key);
	if (played)
		return playScreen(app, {...refresh(app, state, played), isFlashing: played.snapshot.moves > play.snapshot.moves});
	const advised = pressAdvice(state, command);
	if (advised) return playScreen(app, advised);

	const here = (): Screen => {
		app.games.turnTo(open);
		return playScreen(app, state);
	};
	const replay = command === 'r' ? open.replay() : undefined;
	if (replay) return replayScreen(app, replay, play.snapshot.debug, here);
	if (command === 'n') return app.setup(play.snapshot.game, play.snapshot.choices, here);
	app.left = state;
	return pressCommon(app, key, here, app.menu);
}

/** The screen once some work is done. If that was an awaited hint, the keys held for it now act. */
function afterWork(app: App, state: GameState): Next {
	if (!state.held || !state.advice.adviser?.result) return playScreen(app, state);
	let screen = playScreen(app, withHint(state));
	for (const key of state.held) {
		const next = screen.update(key) ?? screen;
		if (next === QUIT) return next;
		screen = next;
	}
	return screen;
}

function tick(app: App, state: GameState): Screen {
	const hasMoved = state.open.game.advance();
	return playScreen(app, hasMoved ? refresh(app, state) : {...state, isFlashing: false});
}

/** A game being played, and its end screen. The computer's move is an event of its own, ahead of the next key. */
export function playScreen(app: App, state: GameState): Screen {
	const {open, play, advice, verdicts, isFlashing} = state;
	const {presenter, snapshot} = play;
	const own = presenter.ownScreen?.({
		snapshot,
		play(move) {
			open.game.play(move);
			return playScreen(app, refresh(app, state));
		},
		pressCommon: (key, here) => pressCommon(app, key, here, state.cancel),
	});
	if (own) return own;

	const screen: Screen = {
		element: (
			<PlayPage
				play={play}
				keys={keysFor(play, snapshot.isOver ? END_KEYS : [])}
				banner={app.launch.showBanner ? app.identity() : undefined}
				notice={open.warning ?? (snapshot.turns === 0 ? profileNotice(app) : undefined)}
				caption={state.held ? 'Thinking...' : captionOf(advice, play.cursor)}
				heat={heatToDraw(advice)}
				postscript={verdicts.map(verdict => verdict.result ?? '')}
				isFlashing={isFlashing}
			/>
		),
		update: event => (event.name === 'tick' ? tick(app, state) : press(app, state, event)),
	};
	if (open.game.isComputersMove) return {...screen, tickIn: 'now'};
	if (isFlashing) return {...screen, tickIn: FLASH_MS};
	return working(screen, [...tasksOf(advice), ...verdicts], () => afterWork(app, state));
}

import type {CustomScreenHost} from '../../../../ui/presenter.js';
import {commandOf, type Screen} from '../../../../ui/screen.js';
import {LobbyPage} from '../../../../ui/screens/lobby/page.js';
import {tones} from '../../../../ui/theme.js';
import {placingSeed} from '../../placing.js';
import {nameHouseRules} from '../../rules/house-rules.js';
import {type Move, other, type SeatView} from '../../rules/types.js';
import {playerName} from '../../wording.js';
import {logoTiles} from '../tiles.js';
import {PLACING_KEYS, PlacementPage} from './page.js';
import {type Placing, pressPlacing, previewOf, startPlacing} from './placing.js';

type Host = CustomScreenHost<Move, SeatView>;

/** The header text: who is placing or whom against, and the house rules, which a guest first sees here. */
function asideOf({snapshot: {view}, aside}: Host): string {
	return [view.opponent === 'friend' ? playerName(view.seat) : aside(), ...nameHouseRules(view.rules)].join(', ');
}

function placingScreen(host: Host, placing: Placing): Screen {
	const here = (): Screen => placingScreen(host, placing);
	return {
		element: <PlacementPage placing={placing} aside={asideOf(host)} notice={host.notice()} />,
		isListening: true,
		update(event) {
			if (event.name === 'tick' || event.name === 'change') return host.unlessOver(here);
			if (commandOf(event) === 'enter' && !previewOf(placing)) return host.play({kind: 'place', boats: placing.placed});
			const next = pressPlacing(placing, event);
			return next
				? placingScreen(host, next)
				: host.pressCommon(event, here, [...PLACING_KEYS, ['right click', 'rotate']]);
		},
	};
}

/** Asks the other player to look away before a fleet is placed. It waits for `y`, so a held Enter cannot skip it. */
function handoverScreen(host: Host, next: () => Screen): Screen {
	const {seat} = host.snapshot;
	const lines = [
		tones.accent(`${playerName(seat)}, place your fleet.`),
		`${playerName(other(seat))}, look away.`,
		`Press ${tones.strong('y')} when they are not looking.`,
	];
	const screen: Screen = {
		element: <LobbyPage title="Two players" lines={lines} logoTiles={logoTiles()} keys={[['y', 'ready']]} />,
		update: event => (commandOf(event) === 'y' ? next() : host.pressCommon(event, () => screen, [['y', 'ready']])),
	};
	return screen;
}

/** Placing the player's fleet, a boat at a time. The whole fleet is one move. */
export function placementScreen(host: Host): Screen {
	const {view, seed} = host.snapshot;
	const placing = (): Screen => placingScreen(host, startPlacing(view.enemy, placingSeed(view, seed)));
	return view.opponent === 'friend' ? handoverScreen(host, placing) : placing();
}

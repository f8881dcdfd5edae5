import {other, type SeaMove, type SeaView} from '../../../../games/battleboats/moves.js';
import {placingSeed} from '../../../../games/battleboats/placing.js';
import {playerName} from '../../../../games/battleboats/wording.js';
import type {Stage} from '../../../presenter.js';
import {commandOf, type Screen} from '../../../screen.js';
import {LobbyPage} from '../../../screens/lobby/page.js';
import {tones} from '../../../theme.js';
import {emblem} from '../tiles.js';
import {PlacementPage} from './page.js';
import {type Placing, pressPlacing, previewOf, startPlacing} from './placing.js';

type SeaStage = Stage<SeaMove, SeaView>;

function placingScreen(stage: SeaStage, placing: Placing): Screen {
	const here = (): Screen => placingScreen(stage, placing);
	return {
		element: <PlacementPage placing={placing} aside={stage.aside()} notice={stage.notice()} />,
		isListening: true,
		update(event) {
			if (event.name === 'tick' || event.name === 'change') return stage.unlessOver(here);
			if (commandOf(event) === 'enter' && !previewOf(placing)) return stage.play({boats: placing.placed});
			const next = pressPlacing(placing, event);
			return next ? placingScreen(stage, next) : stage.pressCommon(event, here);
		},
	};
}

/** Stands before each fleet's placing at a shared keyboard. It takes `y`, so that a held Enter stops here. */
function curtainScreen(stage: SeaStage, next: () => Screen): Screen {
	const {seat} = stage.snapshot;
	const lines = [
		tones.accent(`${playerName(seat)}, place your fleet.`),
		`${playerName(other(seat))}, look away.`,
		`Press ${tones.strong('y')} when they are not looking.`,
	];
	const screen: Screen = {
		element: <LobbyPage title="Two players" lines={lines} emblem={emblem()} keys={[['y', 'ready']]} />,
		update: event => (commandOf(event) === 'y' ? next() : stage.pressCommon(event, () => screen)),
	};
	return screen;
}

/** Placing the player's fleet, a boat at a time. The whole fleet is one move. */
export function placementScreen(stage: SeaStage): Screen {
	const {view, seed} = stage.snapshot;
	const placing = (): Screen => placingScreen(stage, startPlacing(view.enemy, placingSeed(view, seed)));
	return view.versus === 'friend' ? curtainScreen(stage, placing) : placing();
}

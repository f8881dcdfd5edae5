import type {SeaMove, SeaView} from '../../../../games/battleboats/rules.js';
import type {Stage} from '../../../presenter.js';
import {commandOf, type Screen} from '../../../screen.js';
import {PlacementPage} from './page.js';
import {type Placing, pressPlacing, previewOf, startPlacing} from './placing.js';

/** Placing the player's fleet, a boat at a time. The whole fleet is one move. */
export function placementScreen(
	stage: Stage<SeaMove, SeaView>,
	placing: Placing = startPlacing(stage.snapshot),
): Screen {
	return {
		element: <PlacementPage placing={placing} />,
		update(event) {
			if (event.name === 'tick') return undefined;
			if (commandOf(event) === 'enter' && !previewOf(placing)) return stage.play({boats: placing.placed});
			const next = pressPlacing(placing, event);
			return next ? placementScreen(stage, next) : stage.pressCommon(event, () => placementScreen(stage, placing));
		},
	};
}

import {PlacementPage} from '../placement/placement-page.js';
import {type Harbour, type Placing, pressPlacing, previewOf} from '../placement/placing.js';
import {commandOf, type Screen} from '../screen.js';
import {pressCommon} from './common-keys.js';

/** Placing the player's fleet, a boat at a time. */
export function placementScreen(
	harbour: Harbour,
	placing: Placing = {placed: [], cursor: {x: 0, y: 0}, vertical: false, rolls: 0},
): Screen {
	return {
		element: <PlacementPage harbour={harbour} placing={placing} />,
		press(key) {
			if (commandOf(key) === 'enter' && !previewOf(harbour, placing)) return harbour.start(placing.placed);
			const next = pressPlacing(harbour, placing, key);
			return next
				? placementScreen(harbour, next)
				: pressCommon(key, () => placementScreen(harbour, placing), harbour.back);
		},
	};
}

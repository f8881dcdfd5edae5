import {driveGame} from '../../../support/screens.js';

const placeAt = (x, y) => `\x1b[H\x1b[5~${'l'.repeat(x)}${'j'.repeat(y)}\r`;

/** Placing a fleet apart on 8×8, with three single cells that leave no line of six. */
export function driveToDeadEnd() {
	const game = driveGame({game: 'battleboats', versus: 'easy', size: '8', apart: true, fleet: [1, 1, 1, 6]});
	return game.press(placeAt(1, 1) + placeAt(3, 3) + placeAt(6, 6));
}

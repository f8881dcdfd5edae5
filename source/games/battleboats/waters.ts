import {type Grid, gridOf} from '../../engine/grid.js';

/** The cells along each side of the handout's board. */
export const BOARD_SIZE = 10;

/** The largest board whose axes need only two digits. */
const MAX_SIZE = 100;

/** The board that a game is played on. Whatever is left out is as in the handout. */
export type Waters = {
	/** The cells along each side. */
	readonly size?: number;
};

/** The board's cells. Throws a `RangeError` if the size is not a whole number from 1 to 100. */
export function gridFor({size = BOARD_SIZE}: Waters): Grid {
	if (!Number.isInteger(size) || size < 1 || size > MAX_SIZE) {
		throw new RangeError(`A board's size is a whole number from 1 to ${MAX_SIZE}, not ${size}.`);
	}
	return gridOf(size);
}

/** Just the waters of a view or of options, without the defaults, so that the handout's game gains no key. */
export function watersOf({size = BOARD_SIZE}: Waters): Waters {
	return size === BOARD_SIZE ? {} : {size};
}

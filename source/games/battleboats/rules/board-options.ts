import {type Grid, gridOf} from '../../../engine/grid.js';
import {orThrow, Problem} from '../../../engine/problem.js';

/** The cells along each side of the handout's board. */
export const BOARD_SIZE = 10;

export const MIN_SIZE = 8;
export const MAX_SIZE = 15;

/** The board that a game is played on. Whatever is left out is as in the handout. */
export type BoardOptions = {
	/** The cells along each side, from 8 to 15. */
	readonly size?: number;
	/** Whether boats may not touch, even at a corner. */
	readonly apart?: boolean;
};

function checkSize(size: number): number | Problem {
	if (Number.isInteger(size) && size >= MIN_SIZE && size <= MAX_SIZE) return size;
	const given = typeof size === 'number' ? size : JSON.stringify(size);
	return new Problem(`A board's size is a whole number from ${MIN_SIZE} to ${MAX_SIZE}, not ${given}.`);
}

/** The board's cells. Throws a `RangeError` for a size that no game may have. */
export function gridFor({size = BOARD_SIZE}: BoardOptions): Grid {
	return gridOf(orThrow(checkSize(size)));
}

/** Picks the board options out of a larger object. Defaults are omitted, so a standard game's JSON has no extra keys. */
export function boardOptionsOf({size = BOARD_SIZE, apart}: BoardOptions): BoardOptions {
	return {...(size === BOARD_SIZE ? {} : {size}), ...(apart === true ? {apart} : {})};
}

/** Validates the board options, and returns them as `boardOptionsOf` does. */
export function checkBoardOptions(options: BoardOptions): BoardOptions | Problem {
	const {size = BOARD_SIZE, apart = false} = options;
	const checked = checkSize(size);
	if (checked instanceof Problem) return checked;
	return typeof apart === 'boolean'
		? boardOptionsOf(options)
		: new Problem(`"apart" is true or false, not ${JSON.stringify(apart)}.`);
}

import {type Grid, gridOf} from '../../../engine/grid.js';

/** The side of the square field. */
export const SIZE = 10;

/** The field's cells. */
export const FIELD: Grid = gridOf(SIZE);

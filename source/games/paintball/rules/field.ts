import {type Grid, gridOf} from '../../../engine/grid.js';

export const SIZE = 10;

export const FIELD: Grid = gridOf(SIZE);

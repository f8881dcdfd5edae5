import {TREASURE} from './definition.js';

/** The game's entry in `games/list.ts`. */
export const ENTRY = {
	definition: TREASURE,
	plain: () => import('./plain.js'),
	screen: () => import('./screen.js'),
};

import {TREASURE} from './definition.js';

/** The game's entry in `app/games.ts`. */
export const ENTRY = {
	definition: TREASURE,
	plain: () => import('./plain.js'),
	screen: () => import('./screen.js'),
};

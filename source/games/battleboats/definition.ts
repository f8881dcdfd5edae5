import type {GameDefinition, Player} from '../definition.js';
import {computerShot} from './computer.js';
import {isFriend, type SeaLayout, type SeaMove, type SeaOptions, type SeaView} from './moves.js';
import {choicesOf, MODES, OPTIONS, setUp} from './options.js';
import {REMOTE} from './remote/terms.js';
import {RULES} from './rules.js';
import {SCORING} from './scoring.js';
import {STORED} from './stored.js';
import {gridFor} from './waters.js';
import {standingOf, titleOf} from './wording.js';

function playersOf({versus}: SeaOptions): Player[] {
	if (!versus) return ['keyboard'];
	if (versus === 'friend') return ['keyboard', 'keyboard'];
	return ['keyboard', versus === 'remote' ? 'remote' : 'computer'];
}

/** Battleboats, alone or against the computer or a friend. */
export const BATTLEBOATS: GameDefinition<SeaOptions, SeaLayout, SeaMove, SeaView> = {
	name: 'battleboats',
	title: 'Battleboats',
	goal: 'Sink a hidden fleet in few turns',
	rules: RULES,
	options: OPTIONS,
	modes: MODES,
	stored: STORED,
	remote: REMOTE,
	scoring: SCORING,
	setUp,
	choicesOf,
	gridOf: gridFor,
	playersOf,
	computerMove: ({versus, enemy}, seed) => computerShot(!versus || isFriend(versus) ? 'normal' : versus, enemy, seed),
	titleOf,
	standingOf,
};

import type {GameDefinition, Player} from '../../engine/definition.js';
import {choicesOf, MODES, OPTIONS, setUp} from './options.js';
import {REMOTE} from './remote.js';
import {gridFor} from './rules/board-options.js';
import {PRESETS} from './rules/house-rules.js';
import {RULES} from './rules/referee.js';
import {isFriend, type Layout, type Move, type Options, type SeatView} from './rules/types.js';
import {SCORING} from './scoring.js';
import {describeResult} from './share.js';
import {computerSalvo, computerShot} from './solver/computer.js';
import {STORED} from './stored.js';
import {standingOf, titleOf} from './wording.js';

function playersOf({versus}: Options): Player[] {
	if (!versus) return ['keyboard'];
	if (versus === 'friend') return ['keyboard', 'keyboard'];
	return ['keyboard', versus === 'remote' ? 'remote' : 'computer'];
}

function computerMove({versus, enemy, salvo}: SeatView, seed: string): Move {
	const level = !versus || isFriend(versus) ? 'normal' : versus;
	return salvo ? {shots: computerSalvo(level, enemy, seed, salvo)} : computerShot(level, enemy, seed);
}

/** Battleboats, alone or against the computer or a friend. */
export const BATTLEBOATS: GameDefinition<Options, Layout, Move, SeatView> = {
	name: 'battleboats',
	title: 'Battleboats',
	goal: 'Sink a hidden fleet in few turns',
	rules: RULES,
	options: OPTIONS,
	presets: PRESETS,
	modes: MODES,
	stored: STORED,
	remote: REMOTE,
	scoring: SCORING,
	setUp,
	choicesOf,
	gridOf: gridFor,
	playersOf,
	computerMove,
	titleOf,
	describeResult,
	standingOf,
};

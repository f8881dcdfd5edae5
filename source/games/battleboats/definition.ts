import type {GameDefinition} from '../../engine/definition.js';
import {KEYBOARD} from '../../engine/player.js';
import {choicesOf, MODES, newDeal, OPTIONS} from './options.js';
import {computer, opponentOf, shortName, withPlayers} from './players.js';
import {REMOTE_PLAY} from './remote.js';
import {gridFor} from './rules/board-options.js';
import {nameHouseRules, PRESETS} from './rules/house-rules.js';
import {referee} from './rules/referee.js';
import type {Layout, Move, Options, SeatView} from './rules/types.js';
import {SCORING} from './scoring.js';
import {STORED} from './stored/record.js';
import {describeResult, progressOf, titleOf} from './wording.js';

export const BATTLEBOATS: GameDefinition<Options, Layout, Move, SeatView> = {
	name: 'battleboats',
	title: 'Battleboats',
	goal: 'Sink a hidden fleet in few turns',
	menuKey: 'B',
	options: OPTIONS,
	presets: PRESETS,
	modes: MODES,
	modeSummary: 'alone, or vs computer',
	stored: STORED,
	remote: REMOTE_PLAY,
	scoring: SCORING,
	newDeal,
	referee,
	computer,
	withPlayers,
	choicesOf,
	gridOf: gridFor,
	titleOf: ({options, players}, isPlain) =>
		players.includes(KEYBOARD)
			? titleOf(options, opponentOf(players), isPlain)
			: [players.map(shortName).join(' vs '), ...nameHouseRules(options)].join(', '),
	describeResult,
	progressOf,
};

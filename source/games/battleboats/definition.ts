import type {GameDefinition} from '../../engine/definition.js';
import {KEYBOARD} from '../../engine/player.js';
import {listChoices, MODES, newDeal, OPTIONS} from './options.js';
import {addPlayers, createPlayer, opponentOf, shortName} from './players.js';
import {REMOTE_PLAY} from './remote.js';
import {gridFor} from './rules/board-options.js';
import {nameHouseRules, PRESETS} from './rules/house-rules.js';
import {referee} from './rules/referee.js';
import type {Layout, Move, Options, SeatView} from './rules/types.js';
import {SCORING} from './scoring.js';
import {STORED} from './stored/record.js';
import {describeProgress, describeResult, titleOf} from './wording.js';

export const BATTLEBOATS: GameDefinition<Options, Layout, Move, SeatView> = {
	name: 'battleboats',
	title: 'Battleboats',
	goal: 'Sink a hidden fleet in few turns',
	options: OPTIONS,
	menu: {modes: MODES, presets: PRESETS},
	rules: {deal: newDeal, listChoices, referee, grid: gridFor},
	wording: {
		formatTitle: ({options, players}) =>
			players.includes(KEYBOARD)
				? titleOf(options, opponentOf(players))
				: [players.map(shortName).join(' vs '), ...nameHouseRules(options)].join(', '),
		describeProgress,
		describeResult,
	},
	stored: STORED,
	scoring: SCORING,
	handout: {menuKey: 'B', offersBoard: true},
	daily: {label: 'Board', detail: '', choices: {}},
	opponents: {createPlayer, addPlayers},
	remote: REMOTE_PLAY,
};

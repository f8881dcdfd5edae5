import * as v from 'valibot';
import type {GameDefinition} from '../definition.js';
import {INTEGER, POINT, SEAT} from '../stored.js';
import {computerShot, LEVELS} from './computer.js';
import type {BattleboatsLayout} from './library.js';
import {choicesOf, MODES, OPTIONS, setUp} from './options.js';
import {RULES, type SeaMove, type SeaOptions, type SeaView} from './rules.js';
import {SCORING} from './scoring.js';
import {gridFor} from './waters.js';
import {standingOf, titleOf} from './wording.js';

/** A fleet's boats, as a record holds them. */
export const BOATS = v.array(v.object({...POINT, length: INTEGER, vertical: v.boolean()}));

const STORED_PLACING = v.object({...SEAT, boats: BOATS});
const STORED_SHOT = v.object({...SEAT, ...POINT});

/** Battleboats, alone or against the computer. */
export const BATTLEBOATS: GameDefinition<SeaOptions, BattleboatsLayout, SeaMove, SeaView> = {
	name: 'battleboats',
	title: 'Battleboats',
	goal: 'Sink a hidden fleet in few turns',
	rules: RULES,
	options: OPTIONS,
	modes: MODES,
	stored: {
		options: v.strictObject({fleet: v.array(INTEGER), versus: v.optional(v.picklist(LEVELS))}),
		layout: v.object({boats: BOATS}),
		move: v.lazy(move => (move instanceof Object && 'boats' in move ? STORED_PLACING : STORED_SHOT)),
	},
	scoring: SCORING,
	setUp,
	choicesOf,
	gridOf: () => gridFor({}),
	playersOf: ({versus}) => (versus ? ['keyboard', 'computer'] : ['keyboard']),
	computerMove: ({versus = 'normal', enemy}, seed) => computerShot(versus, enemy, seed),
	titleOf,
	standingOf,
};

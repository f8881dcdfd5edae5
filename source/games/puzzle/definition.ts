import * as v from 'valibot';
import type {GameDefinition} from '../../engine/definition.js';
import {gridOf} from '../../engine/grid.js';
import {INTEGER, POINT, SOLO} from '../../engine/schema.js';
import {DAILY, MODES, newDeal, OPTIONS} from './options.js';
import {MARKS} from './rules/board.js';
import {BOARDS, type Layout, LEVELS, type Options} from './rules/puzzle.js';
import {type Move, referee, type View} from './rules/referee.js';
import {SCORING} from './scoring.js';
import {describeProgress, describeResult, titleOf} from './wording.js';

const CELLS = v.array(v.strictObject(POINT));

const TIMED = {ms: v.optional(v.pipe(INTEGER, v.minValue(0)))};

/** Battleship solitaire, also called Bimaru. */
export const PUZZLE: GameDefinition<Options, Layout, Move, View> = {
	name: 'puzzle',
	title: 'Puzzle',
	goal: 'Find a fleet by deduction alone; --json prints it',
	options: OPTIONS,
	menu: {modes: MODES},
	rules: {
		deal: newDeal,
		listChoices: ({options}) => options,
		referee,
		grid: ({level}) => gridOf(BOARDS[level].size),
		addTime: (view, ms) => ({...view, ms: view.ms + ms}),
	},
	wording: {
		formatTitle: ({options}) => titleOf(options.level),
		describeProgress,
		describeResult,
		toJson: ({board}) => board.puzzle,
	},
	stored: {
		current: v.object({
			players: SOLO,
			options: v.strictObject({level: v.picklist(LEVELS)}),
			layout: v.strictObject({
				boats: v.array(v.strictObject({...POINT, length: INTEGER, vertical: v.boolean()})),
				clues: CELLS,
			}),
			moves: v.array(
				v.variant('kind', [
					v.strictObject({
						kind: v.literal('mark'),
						mark: v.picklist(MARKS),
						cells: v.pipe(CELLS, v.nonEmpty()),
						...TIMED,
					}),
					v.strictObject({kind: v.picklist(['undo', 'redo']), ...TIMED}),
					v.strictObject({kind: v.literal('pause'), ...TIMED}),
				]),
			),
		}),
	},
	scoring: SCORING,
	daily: DAILY,
};

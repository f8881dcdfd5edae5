import * as v from 'valibot';
import type {GameDefinition} from '../../engine/definition.js';
import type {Referee} from '../../engine/rules.js';
import {POINT, SOLO} from '../../engine/schema.js';
import {MODES, newDeal, OPTIONS} from './options.js';
import {FIELD} from './rules/field.js';
import {
	Intent,
	type PaintballLayout,
	type PaintballMove,
	type PaintballOptions,
	type PaintballView,
	paintball,
} from './rules/rules.js';
import {SCORING} from './scoring.js';
import {describeProgress, describeResult, titleOf} from './wording.js';

/** The player's view, with where both `people` hide if that may be shown. */
export type FieldView = PaintballView & {readonly people?: PaintballLayout};

function referee(options: PaintballOptions, layout: PaintballLayout): Referee<PaintballMove, FieldView> {
	const match = paintball.start(options, layout);
	return {
		toMove: () => (match.isOver() ? [] : [0]),
		play: (_seat, move) => match.play(move),
		view: (_seat, isRevealed) => (isRevealed ? {...match.view(), people: match.reveal()} : match.view()),
		turns: () => match.view().moves.length,
	};
}

export const PAINTBALL: GameDefinition<PaintballOptions, PaintballLayout, PaintballMove, FieldView> = {
	name: 'paintball',
	title: 'Paintball',
	goal: 'Find your opponent, spare your partner',
	options: OPTIONS,
	menu: {modes: MODES, summary: 'classic, or Scout'},
	rules: {deal: newDeal, listChoices: ({options: {scout}}) => ({scout}), referee, grid: () => FIELD},
	wording: {formatTitle: ({options}) => titleOf(options), describeProgress, describeResult},
	stored: {
		current: v.object({
			players: SOLO,
			options: v.strictObject({scout: v.optional(v.boolean())}),
			layout: v.strictObject({opponent: v.strictObject(POINT), partner: v.strictObject(POINT)}),
			moves: v.array(v.strictObject({...POINT, intent: v.enum(Intent)})),
		}),
	},
	scoring: SCORING,
	handout: {menuKey: 'P', hasBanner: true},
};

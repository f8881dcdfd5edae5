import {parsePoint, tokenize} from '../../engine/answers.js';
import type {Deal} from '../../engine/definition.js';
import type {Point} from '../../engine/grid.js';
import type {Mode, Option} from '../../engine/options.js';
import {Problem} from '../../engine/problem.js';
import {createRandom} from '../../engine/random.js';
import {checkPeople, type PaintballLayout, type PaintballOptions, placePeople} from './rules/rules.js';

/** The unvalidated flags or form answers for a new game. A given position overrides the seed. */
export type PaintballChoices = {readonly opponent?: string; readonly partner?: string; readonly scout?: boolean};

export const OPTIONS: readonly Option[] = [
	{name: 'opponent', value: 'X,Y', help: 'Fix where the opponent hides'},
	{name: 'partner', value: 'X,Y', help: 'Fix where the partner hides'},
	{name: 'scout', help: 'Each move tells how far away both are'},
];

export const MODES: readonly Mode[] = [
	{label: 'Classic', detail: 'three tries, no clues', choices: {}},
	{label: 'Scout', detail: 'a clue after every move', choices: {scout: true}},
];

/** Validates the choices, and deals a layout from the seed. */
export function newDeal(choices: PaintballChoices, seed: string): Deal<PaintballOptions, PaintballLayout> | Problem {
	const given: {opponent?: Point; partner?: Point} = {};
	for (const person of ['opponent', 'partner'] as const) {
		const text = choices[person];
		const cell = text === undefined ? undefined : parsePoint(tokenize(text));
		if (cell instanceof Problem) return new Problem(cell.message, person);
		given[person] = cell;
	}
	const layout = checkPeople(placePeople(given, createRandom(seed)));
	if (layout instanceof Problem) return layout;
	const isLayoutGiven = given.opponent !== undefined || given.partner !== undefined;
	return {options: choices.scout ? {scout: true} : {}, layout, isLayoutGiven};
}

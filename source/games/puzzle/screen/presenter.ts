import type {KeyHint} from '../../../ui/components/keys.js';
import type {Hint, ScreenPresenter} from '../../../ui/presenter.js';
import {tones} from '../../../ui/theme.js';
import type {Move, View} from '../rules/referee.js';
import {hintFor, lessonFor} from '../solver/hint.js';
import type {Step} from '../solver/step.js';
import {CONTROLS} from './controls.js';
import {drawOverlay} from './overlay.js';
import {drawScene, GOAL} from './scene.js';

function hintOf({board}: View, step: Step | undefined): Hint<Step> | undefined {
	const cell = step?.cells[0];
	if (!step || cell === undefined) return undefined;
	const action = step.mark === 'clear' ? 'Enter clears it.' : `Enter marks ${step.mark}.`;
	return {cell: board.grid.at(cell), text: `${step.reason} ${tones.quiet(action)}`, draft: step};
}

const RULES = [
	'Find the fleet, with no guessing.',
	'',
	'Each number counts the boat cells',
	'in its row or column.',
	'Boats are straight, and never touch,',
	'even at a corner.',
	'An end points away from its boat.',
	`${tones.strong('✓')} means that a count is met,`,
	`${tones.strong('!')} that it is over, or out of reach.`,
];

const KEYS: readonly KeyHint[] = [
	['b, w', 'mark boat, water'],
	['enter, click', 'boat, water, clear'],
	['right-click', 'mark water'],
	['drag', 'mark along a line'],
	['backspace', 'clear'],
	['f', 'fill a finished line'],
	['u, r', 'undo, redo'],
	['t, then enter', 'hint, and take it'],
];

export const presenter: ScreenPresenter<Move, View, Step> = {
	drawScene,
	drawOverlay,
	controls: CONTROLS,
	lastCell: ({last}) => last?.cells.at(-1),
	help: {listRules: () => RULES, keys: KEYS},
	coach: {
		*advise(view) {
			// Only a record that was edited by hand can hold a puzzle with no next step.
			return cell => hintOf(view, hintFor(view)) ?? {cell, text: 'No step follows from these clues.'};
		},
		teach(view) {
			const lesson = hintOf(view, lessonFor(view));
			return lesson && view.turns === 0 ? {...lesson, text: `${GOAL} ${lesson.text}`} : lesson;
		},
	},
};

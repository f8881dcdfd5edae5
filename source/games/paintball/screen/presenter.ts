import {Problem} from '../../../engine/problem.js';
import type {ScreenPresenter} from '../../../ui/presenter.js';
import {tones} from '../../../ui/theme.js';
import {parseGuess, parseIntent} from '../answers.js';
import type {FieldView} from '../definition.js';
import type {PaintballMove} from '../rules/rules.js';
import {GUESS_PROMPT, INTENT_PROMPT} from '../wording.js';
import {advise} from './advice.js';
import {coachFor} from './review.js';
import {sceneOf} from './scene.js';
import {emblem} from './tiles.js';

/** Paintball on the full screen. */
export const presenter: ScreenPresenter<PaintballMove, FieldView> = {
	sceneOf,
	emblem,
	rules: [
		'Your opponent and your partner hide',
		'on the field. You have three tries.',
		'',
		`${tones.strong('O')} on the opponent wins.`,
		`${tones.strong('P')} on the partner doubles your tries.`,
		`${tones.strong('O')} on the partner loses.`,
		`${tones.strong('P')} on the opponent loses.`,
		'Anything else costs a try, as does',
		'P once the partner is found.',
		`${tones.strong('Scout')} adds distances to each move.`,
	],
	prompt: GUESS_PROMPT,
	locate: tokens => parseGuess(tokens.slice(0, 2)),
	question: {
		prompt: INTENT_PROMPT,
		actions: [
			{word: 'opponent', label: 'attack the opponent', shortLabel: 'attack'},
			{word: 'partner', label: 'find the partner', shortLabel: 'partner'},
		],
	},
	moveAt({x, y}, answer) {
		const intent = parseIntent(answer);
		return intent instanceof Problem ? intent : {x, y, intent};
	},
	lastCell: ({moves}) => moves.at(-1),
	advise,
	coachFor,
};

import type {ScreenPresenter} from '../../../ui/presenter.js';
import {tones} from '../../../ui/theme.js';
import type {FieldView} from '../definition.js';
import type {PaintballMove} from '../rules/rules.js';
import {advise} from './advice.js';
import {CONTROLS} from './controls.js';
import {reviewerFor} from './review.js';
import {sceneOf} from './scene.js';
import {logoTiles} from './tiles.js';

export const presenter: ScreenPresenter<PaintballMove, FieldView> = {
	sceneOf,
	logoTiles,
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
	controls: CONTROLS,
	lastCell: ({moves}) => moves.at(-1),
	advise,
	reviewerFor,
};

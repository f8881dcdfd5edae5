import type {Coroutine} from '../../../engine/coroutine.js';
import {formatPoint, type Point, samePoint} from '../../../engine/grid.js';
import {formatChance} from '../../../ui/heat.js';
import type {HeatMap, Hint, ScreenPresenter} from '../../../ui/presenter.js';
import {tones} from '../../../ui/theme.js';
import type {FieldView} from '../definition.js';
import {suspectsOf} from '../rules/clues.js';
import {FIELD} from '../rules/field.js';
import {Intent, type PaintballMove, type PaintballView} from '../rules/rules.js';
import {type Plan, planScout} from '../solver/hint.js';
import {CONTROLS} from './controls.js';
import {drawOverlay} from './overlay.js';
import {reviewerFor} from './review.js';
import {drawScene} from './scene.js';
import {logoTiles} from './tiles.js';

function scoutHint({move: {x, y, intent}, wins, layouts}: Plan): Hint {
	const action = intent === Intent.OPPONENT ? 'o to attack' : 'p to search';
	const outlook = `The best play wins ${formatChance(wins / layouts)} of games from here.`;
	return {cell: {x, y}, text: `Press ${action} ${formatPoint({x, y})}. ${outlook}`};
}

/** Scout's best move. The handout's rules have none, since all untried cells are alike. */
function* advise(view: PaintballView): Coroutine<() => Hint> {
	const hint = scoutHint(yield* planScout(view));
	return () => hint;
}

/** The chance that an attack on each cell wins. */
function* scoutHeat(view: PaintballView): Coroutine<HeatMap> {
	const {opponent, partner} = suspectsOf(view);
	const layoutsAt = (cell: Point): number =>
		opponent.some(other => samePoint(other, cell)) ? partner.filter(other => !samePoint(other, cell)).length : 0;
	const layouts = opponent.reduce((sum, cell) => sum + layoutsAt(cell), 0);
	return FIELD.map(cell => layoutsAt(cell) / layouts);
}

const RULES = [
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
];

export const presenter: ScreenPresenter<PaintballMove, FieldView> = {
	drawScene,
	drawOverlay,
	logoTiles,
	controls: CONTROLS,
	lastCell: ({moves}) => moves.at(-1),
	help: {listRules: () => RULES},
	coach: {
		advise: view => (view.scout ? advise(view) : undefined),
		mapChances: view => (view.scout ? scoutHeat(view) : undefined),
		review: reviewerFor,
	},
};

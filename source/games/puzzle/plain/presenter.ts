import type {Point} from '../../../engine/grid.js';
import type {PlainPresenter} from '../../../plain/presenter.js';
import {boardArt, hullArt} from '../../boats/art.js';
import {formatMove, MOVE_HELP, MOVE_PROMPT, parseMove} from '../moves.js';
import {finishedBoats, marksOf} from '../rules/board.js';
import type {Move, View} from '../rules/referee.js';
import {ART, fleetRows, lineProgress, type Progress, timeOf} from '../wording.js';

const SIGNS: Record<Progress, string> = {open: ' ', done: '+', broken: '!'};

const RULES = [
	'Find the fleet. The numbers on the right and below count the boat cells in each line.',
	'Boats never touch, even at a corner. A count has + when it is met, and ! when it cannot be.',
	MOVE_HELP,
];

/** The board, with the counts to its right and below it, and then the fleet. */
function draw(view: View): string[] {
	const {board, marks} = view;
	const {grid, lines, pieces, given} = board;
	const boats = finishedBoats(board, marks);
	const artAt = (point: Point): string => {
		const cell = grid.indexOf(point);
		const boat = boats.find(({cells}) => cells.includes(cell));
		if (boat) return hullArt(boat, point, false);
		if (given[cell] === 'water') return ART.givenWater;
		return ART[pieces.find(piece => piece.cell === cell)?.kind ?? marks[cell] ?? 'clear'];
	};
	const counts = lines.map(line => ` ${line.count}${SIGNS[lineProgress(line, marks)]}`);
	const [heading = '', ...rows] = boardArt(grid, artAt).split('\n');
	const fleet = fleetRows(view).map(({length, found, wanted}) => `${length}-boats ${found}/${wanted}`);
	return [
		heading,
		...rows.map((row, y) => row + counts[y]),
		`  ${counts.slice(grid.size).join('')}`,
		fleet.join(', '),
	].map(line => line.trimEnd());
}

export const presenter: PlainPresenter<Move, View> = {
	showsSeed: () => true,
	answerFor: formatMove,
	*introduce(dialogue, match, debug) {
		match.setDebug(debug);
		const {view} = match.snapshot;
		if (view.solution)
			dialogue.say('The solution:', ...draw({...view, marks: marksOf(view.board.grid, view.solution)}));
		dialogue.say(...RULES, ...draw(view));
	},
	askMove: (dialogue, {view}) =>
		dialogue.ask({
			prompt: MOVE_PROMPT,
			// A move is one line, since it may name any number of cells.
			isSettled: (tokens, next) => tokens.length > 0 && next === undefined,
			parse: tokens => parseMove(view, tokens),
			format: formatMove,
		}),
	describe: (before, after) =>
		after.turns > before.turns ? [...draw(after), ...(after.isSolved ? [`Solved in ${timeOf(after)}.`] : [])] : [],
};

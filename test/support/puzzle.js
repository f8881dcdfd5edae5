import {importInternals} from './internals.js';

export const internals = await importInternals(
	...['rules/puzzle', 'rules/referee', 'solver/generate', 'solver/hint', 'solver/solve'].map(
		file => `games/puzzle/${file}`,
	),
);

/** Marks what each hint says, until the puzzle is solved or there is none. Gives the last view. */
export function followHints(game) {
	for (;;) {
		const view = game.view(0, false);
		const step = view.isSolved ? undefined : internals.hintFor(view);
		if (!step) return view;
		game.play(0, {kind: 'mark', mark: step.mark, cells: step.cells.map(view.board.grid.at)});
	}
}

/** A view's boats, as rows of `#` and `.`. */
export const rowsOf = ({board: {grid}, marks}) =>
	grid.map(cell => (marks[grid.indexOf(cell)] === 'boat' ? '#' : '.')).map(row => row.join(''));

import fc from 'fast-check';
import {expect, test} from 'vitest';
import {finish} from '../../../source/engine/coroutine.js';
import {suspectsOf} from '../../../source/games/paintball/rules/clues.js';
import {OPENING, planScout} from '../../../source/games/paintball/solver/hint.js';
import {createRandom, paintball} from '../../../source/index.js';
import {anyCell, anySeed} from '../../support/arbitraries.js';
import {run} from '../../support/program.js';
import {CELLS, countScoutWins} from '../../support/scout.js';

test('following the hint wins 9,017 of the 9,900 layouts, as its first move says', () => {
	expect([countScoutWins(paintball, view => finish(planScout(view))), OPENING.wins]).toEqual([9017, 9017]);
});

test('distances follow every move that neither cheats nor ends the game', () => {
	const {stdout} = run('paintball --scout --no-banner --opponent 7,3 --partner 2,7', '0 0 o\n2 7 p\n7 4 p\n7 3 o\n');
	expect(stdout.split('\n').filter(line => !line.includes(': '))).toEqual([
		'You missed your opponent.',
		'You have 2 tries remaining.',
		'Your opponent is 7 away, your partner 7.',
		'You found your partner.',
		'You have 4 tries remaining.',
		'Your opponent is 5 away, your partner 0.',
		"You've already found your partner, don't cheat. You lose a try.",
		'You have 3 tries remaining.',
		'You shot your opponent. You won.',
		'',
	]);
	expect(run('paintball --scout --opponent 7,3 --partner 2,7', '0 0 o 1 1 o 2 2 o').stdout.match(/away/g)).toHaveLength(
		2,
	);
});

test('the suspects are exactly the cells of the layouts that give the same view', () => {
	const viewOf = (layout, moves) => {
		const match = paintball.start({scout: true}, layout);
		for (const move of moves) if (!match.isOver()) match.play(move);
		return match.view();
	};
	fc.assert(
		fc.property(anySeed, anyCell, anyCell, fc.boolean(), (seed, first, second, findsPartner) => {
			const layout = paintball.deal({}, createRandom(seed));
			const moves = [
				{...first, intent: 'O'},
				{...(findsPartner ? layout.partner : second), intent: 'P'},
			];
			const view = viewOf(layout, moves);
			fc.pre(!view.ending);
			const alike = CELLS.flatMap(opponent =>
				CELLS.filter(cell => cell !== opponent).map(partner => ({opponent, partner})),
			).filter(other => JSON.stringify(viewOf(other, moves)) === JSON.stringify(view));
			const cellsOf = person => CELLS.filter(cell => alike.some(other => other[person] === cell));
			expect(suspectsOf(view)).toEqual({opponent: cellsOf('opponent'), partner: cellsOf('partner')});
		}),
		{numRuns: 15},
	);
});

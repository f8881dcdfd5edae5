// What expert tells a person that it has noticed.
import {gridFor} from '../rules/board-options.js';
import {cellsOf, clash, formatPlacement, type Placement, placementsOf} from '../rules/placement.js';
import type {BoardView} from '../rules/shot-log.js';

/** The fewest games that can show a habit. */
const FEWEST = 3;

/** How many standard deviations from chance make a habit. */
const SIGNIFICANT = 3;

/** Something true or false of a boat, and what to say if it is true more often than chance, or less often. */
type Trait = {
	has(boat: Placement, others: readonly Placement[], board: BoardView, before: readonly Placement[]): boolean;
	readonly more: string;
	readonly less?: string;
};

const isOnEdge = (boat: Placement, board: BoardView): boolean =>
	cellsOf(boat).some(({x, y}) => [x, y].some(line => line === 0 || line === gridFor(board).size - 1));

const TRAITS: readonly Trait[] = [
	{
		has: (boat, _, __, before) => before.some(old => formatPlacement(old) === formatPlacement(boat)),
		more: 'go back to the same places',
	},
	{has: (boat, _, board) => isOnEdge(boat, board), more: 'keep to the edges', less: 'keep away from the edges'},
	{
		has: (boat, others) => others.some(other => clash(boat, other, {apart: true})),
		more: 'often touch',
		less: 'seldom touch',
	},
	{has: boat => boat.vertical, more: 'mostly run down the board', less: 'mostly run across the board'},
];

/** How far the trait's count is from chance, in standard deviations, if each boat could have lain anywhere free. */
function zScore({has}: Trait, boards: readonly BoardView[]): number {
	let [excess, variance] = [0, 1];
	for (const [game, board] of boards.entries()) {
		const {boats = []} = board;
		const before = boards[game - 1]?.boats ?? [];
		for (const [index, boat] of boats.entries()) {
			const others = boats.slice(0, index);
			const free = placementsOf(boat.length, board).filter(place => !others.some(other => clash(place, other, board)));
			const chance = free.filter(place => has(place, others, board, before)).length / free.length;
			excess += Number(has(boat, others, board, before)) - chance;
			variance += chance * (1 - chance);
		}
	}
	return excess / Math.sqrt(variance);
}

/** One sentence on the clearest habit in a person's boards, which are oldest first and have their boats shown. */
export function remarkOn(boards: readonly BoardView[]): string {
	if (boards.length < FEWEST) return 'Expert has seen too few of your fleets to know your habits.';
	const {trait, z} = TRAITS.map(trait => ({trait, z: zScore(trait, boards)})).reduce((best, next) =>
		Math.abs(next.z) > Math.abs(best.z) ? next : best,
	);
	const habit = Math.abs(z) >= SIGNIFICANT && (z > 0 ? trait.more : trait.less);
	return habit ? `Expert noticed that your boats ${habit}.` : 'Expert has found no habit in where you hide.';
}

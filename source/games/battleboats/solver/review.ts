import type {Coroutine} from '../../../engine/coroutine.js';
import {type Point, samePoint} from '../../../engine/grid.js';
import type {BattleboatsView, Shot} from '../rules/view.js';
import {countLayouts} from './chances.js';
import {type Clues, cluesOf} from './clues.js';
import {FreePlacements} from './free-placements.js';
import {bestOf, scoresOf} from './suggest.js';

/**
 * A shot's aim costs (1 − its score / the best score) ^ `shortfallPower`, which makes the cost of normal, easy and random
 * play roughly the extra turns that they take. `hitWorth` is the turns that the solver saves for each unit of unscaled
 * luck. Both were fitted on 10×10 games with the default fleet, on other layouts than the benchmark's, and are used
 * under all house rules.
 */
const CALIBRATION = {shortfallPower: 2.5, hitWorth: 0.5};

/** The review's sample size, as a fraction of one sample of `hitChances`. */
const SAMPLE = 0.05;

export type Mistake = 'off-board' | 'repeat' | 'no-fit' | 'left-boat' | 'follow-up' | 'hunt';

/** One shot's aim and luck, both measured in turns. */
export type ShotReview = {
	/** What was wrong with the shot, if it has a cost. */
	readonly mistake: Mistake;
	/** The hint's cell. */
	readonly best: Point;
	/** Turns lost by poor aim: from 0 for the hint's cell to 1 for a shot that could not hit. */
	readonly cost: number;
	/** Turns saved by luck, or lost if negative. Its expected value is 0. */
	readonly luck: number;
};

function isTarget({grid, targets}: Clues, cell: Point): boolean {
	return grid.has(cell) && targets.includes(grid.indexOf(cell));
}

function* luckOf(clues: Clues, cell: number, isHit: boolean): Coroutine<number> {
	const placements = new FreePlacements(clues);
	yield;
	const {layouts, onCell} = yield* countLayouts(clues, placements, `review ${[...clues.known]}`, SAMPLE);
	if (layouts === 0) return 0;
	const chanceAt = (index: number): number => (onCell[index] ?? 0) / layouts;
	// A hit saves more turns when hits are unlikely, because it ends a longer search.
	const worth = CALIBRATION.hitWorth / Math.max(...clues.targets.map(chanceAt));
	return ((isHit ? 1 : 0) - chanceAt(cell)) * worth;
}

/** The hint's cell, and the turns that a shot at this cell loses beside it. */
export function aimOf(clues: Clues, shot: Point): Pick<ShotReview, 'best' | 'cost'> {
	const {grid, targets} = clues;
	const scores = scoresOf(clues);
	const hinted = bestOf(targets, scores);
	const score = isTarget(clues, shot) ? (scores[grid.indexOf(shot)] ?? 0) : undefined;
	const top = scores[hinted] ?? 0;
	const cost = score === undefined ? 1 : score < top ? (1 - score / top) ** CALIBRATION.shortfallPower : 0;
	return {best: grid.at(hinted), cost};
}

function mistakeOf({shots}: BattleboatsView, {grid, hits, onHits, unshotFootprints}: Clues, shot: Point): Mistake {
	if (!grid.has(shot)) return 'off-board';
	if (shots.some(other => samePoint(other, shot))) return 'repeat';
	if (onHits.flat(2).includes(grid.indexOf(shot))) return 'follow-up';
	if (!unshotFootprints.flat(2).includes(grid.indexOf(shot))) return 'no-fit';
	return hits.length > 0 ? 'left-boat' : 'hunt';
}

export function* reviewShot(view: BattleboatsView, shot: Shot): Coroutine<ShotReview> {
	const clues = cluesOf(view);
	yield;
	const aim = aimOf(clues, shot);
	yield;
	return {
		...aim,
		mistake: mistakeOf(view, clues, shot),
		luck: isTarget(clues, shot) ? yield* luckOf(clues, clues.grid.indexOf(shot), shot.result !== 'miss') : 0,
	};
}

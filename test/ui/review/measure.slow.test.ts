import fc from 'fast-check';
import {expect, test} from 'vitest';
import {finish} from '../../../source/engine/coroutine.js';
import {reviewShot} from '../../../source/games/battleboats/solver/review.js';
import {OPENING, planScout} from '../../../source/games/paintball/solver/hint.js';
import {reviewMove} from '../../../source/games/paintball/solver/review.js';
import {battleboats, createRandom, Intent, paintball, suggestShot} from '../../../source/index.js';
import {CELLS} from '../../support/scout.js';

const EMPTY = {fleet: [3, 2], shots: [], sunk: []};
const shot = (x, y, result) => ({x, y, result});
const reviewed = (view, fired) => finish(reviewShot(view, fired));

const anyRules = fc.record({
	fleet: fc.array(fc.integer({min: 1, max: 4}), {minLength: 1, maxLength: 4}),
	size: fc.integer({min: 8, max: 12}),
	apart: fc.boolean(),
});
const anyCell = fc.record({x: fc.integer({min: -1, max: 8}), y: fc.integer({min: 0, max: 8})});

test('a hinted shot costs nothing and any other at most a turn, under any house rules', () => {
	const anyPlan = fc.array(fc.option(anyCell, {freq: 2}), {minLength: 25, maxLength: 40});
	fc.assert(
		fc.property(anyRules, fc.string(), anyPlan, (options, seed, plan) => {
			const match = battleboats.start(options, battleboats.deal(options, createRandom(seed)));
			for (const own of plan) {
				if (match.isOver()) break;
				const view = match.view();
				match.play(own ?? suggestShot(view));
				const {best, cost, luck} = reviewed(view, match.view().shots.at(-1));
				expect(best).toEqual(suggestShot(view));
				expect(cost).toBeGreaterThanOrEqual(0);
				expect(cost).toBeLessThanOrEqual(own ? 1 : 0);
				expect(Number.isFinite(luck)).toBe(true);
			}
		}),
		{numRuns: 20},
	);
});

test('a repeat, a shot off the board and one at known water each cost a whole turn, and have no luck', () => {
	const sunk = [{x: 0, y: 0, length: 1, vertical: false}];
	const view = {fleet: [3, 1], apart: true, shots: [shot(0, 0, 'sunk'), shot(5, 5, 'miss')], sunk};
	for (const wasted of [shot(5, 5, 'miss'), shot(10, 0, 'miss'), shot(-1, 3, 'miss'), shot(1, 1, 'miss')]) {
		expect(reviewed(view, wasted)).toMatchObject({cost: 1, luck: 0});
	}
});

test('aim does not depend on the result, and a corner costs more than a cell near the middle', () => {
	const costAt = (x, y, result) => reviewed(EMPTY, shot(x, y, result)).cost;
	expect(costAt(0, 0, 'hit')).toBe(costAt(0, 0, 'miss'));
	expect(costAt(0, 0, 'hit')).toBeGreaterThan(costAt(4, 3, 'miss'));
});

test("luck averages zero over a shot's results, weighted by their true chances", () => {
	// One boat of 2 has 180 berths, of which 2 lie on a corner and 4 on a cell in the middle.
	const view = {...EMPTY, fleet: [2]};
	const [hit, miss] = ['hit', 'miss'].map(result => reviewed(view, shot(0, 0, result)).luck);
	expect(hit - miss).toBeCloseTo(0.5 / (4 / 180));
	expect((2 * hit + 178 * miss) / 180).toBeCloseTo(0, 9);
});

function reviewOfMove(match, move) {
	const view = match.view();
	match.play(move);
	return finish(reviewMove(view, move, match.view()));
}

test("Scout's review of the hint's first move finds the stored chance", () => {
	const match = paintball.start({scout: true}, {opponent: {x: 4, y: 0}, partner: {x: 2, y: 7}});
	const stored = OPENING.wins / OPENING.layouts;
	expect(reviewOfMove(match, OPENING.move)).toEqual({best: OPENING.move, before: stored, chosen: stored, after: 1});
});

test("in Scout no move beats the hint, which costs nothing, and each move's chance follows from the last", () => {
	const cell = fc.constantFrom(...CELLS);
	const anyMove = fc.tuple(cell, fc.constantFrom(...Object.values(Intent))).map(([at, intent]) => ({...at, intent}));
	const anyPeople = fc.uniqueArray(cell, {minLength: 2, maxLength: 2});
	const anyPlan = fc.array(fc.option(anyMove, {freq: 2}), {minLength: 6, maxLength: 6});
	fc.assert(
		fc.property(anyPeople, anyMove, anyPlan, ([opponent, partner], first, plan) => {
			const match = paintball.start({scout: true}, {opponent, partner});
			match.play(first);
			let chance: number | undefined;
			for (const own of plan) {
				if (match.isOver()) break;
				const {before, chosen, after} = reviewOfMove(match, own ?? finish(planScout(match.view())).move);
				expect(before).toBe(chance ?? before);
				expect(chosen).toBeLessThanOrEqual(before);
				if (!own) expect(chosen).toBe(before);
				if (match.isOver()) expect(after).toBe(match.view().ending === 'shot-opponent' ? 1 : 0);
				chance = after;
			}
		}),
		{numRuns: 20},
	);
});

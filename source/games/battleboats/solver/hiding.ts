import {pick, type Random} from '../../../engine/random.js';
import {type BoardOptions, gridFor} from '../rules/board-options.js';
import {cellsOf, clash, type Placement, placementsOf} from '../rules/placement.js';
import type {BoardView} from '../rules/shot-log.js';

/** These were tuned on other games than the benchmark's. */
const TUNING = {
	/** How many games are remembered, and how much each counts beside the one after it. */
	games: 50,
	decay: 0.95,
	/** Games that favour no layout, added so that the first few real ones prove little. */
	pseudocount: 3,
	/** Where among the remaining shots a cell that was never shot is supposed to come. */
	unshot: 0.3,
	/** A cell that held a boat has its time multiplied by this, since a learner will return to it. */
	revealed: 0.6,
	/** What the time to find each boat counts for, beside the time to find the last. */
	everyBoat: 0.3,
	steps: 400,
	/** A layout that lasts this many shots longer is e times likelier. */
	temperature: 0.7,
};

/** What has been learned of how an opponent searches, and where to hide from it. */
export class Hiding {
	/** For each recent game, latest first, how many shots came before each cell's. */
	private readonly searches: Float64Array[] = [];

	learn(home: BoardView): void {
		const {cells, indexOf} = gridFor(home);
		const {length} = home.shots;
		const times = new Float64Array(cells.length).fill(length + TUNING.unshot * (cells.length - length));
		for (const [time, shot] of home.shots.entries()) times[indexOf(shot)] = time;
		for (const cell of (home.boats ?? []).flatMap(cellsOf).map(indexOf))
			times[cell] = (times[cell] ?? 0) * TUNING.revealed;
		if (this.searches.unshift(times) > TUNING.games) this.searches.pop();
	}

	/** Draws a layout by the Metropolis algorithm, from a legal one. The longer one would have lasted, the likelier it is. */
	place(start: readonly Placement[], options: BoardOptions, random: Random): Placement[] {
		let boats = start.map(boat => ({boat, times: this.timesToFind(boat, options)}));
		let value = this.valueOf(boats);
		for (let step = 0; step < TUNING.steps; step++) {
			const moved = pick(boats, random);
			const boat = pick(placementsOf(moved.boat.length, options), random);
			if (boats.some(other => other !== moved && clash(boat, other.boat, options))) continue;
			const next = boats.map(other => (other === moved ? {boat, times: this.timesToFind(boat, options)} : other));
			const nextValue = this.valueOf(next);
			if (random() < Math.exp((nextValue - value) / TUNING.temperature)) [boats, value] = [next, nextValue];
		}
		return boats.map(({boat}) => ({...boat}));
	}

	/** When each recent search would first have hit the boat. */
	private timesToFind(boat: Placement, options: BoardOptions): number[] {
		const cells = cellsOf(boat).map(gridFor(options).indexOf);
		return this.searches.map(times => cells.reduce((first, cell) => Math.min(first, times[cell] ?? 0), Infinity));
	}

	/** About how many shots a layout lasts: mostly the time to find its last boat. */
	private valueOf(boats: readonly {times: readonly number[]}[]): number {
		let [sum, total, weight] = [0, TUNING.pseudocount, 1];
		for (const game of this.searches.keys()) {
			let [last, all] = [0, 0];
			for (const {times} of boats) {
				last = Math.max(last, times[game] ?? 0);
				all += times[game] ?? 0;
			}
			sum += weight * (last + TUNING.everyBoat * all);
			total += weight;
			weight *= TUNING.decay;
		}
		return sum / total;
	}
}

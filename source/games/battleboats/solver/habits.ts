import type {Grid} from '../../../engine/grid.js';
import {cellsOf} from '../rules/placement.js';
import type {BoardView} from '../rules/shot-log.js';
import {CONTACT, contactWith} from './contact.js';
import {footprintsOf} from './footprints.js';
import {idOf, type Model, newModels} from './models.js';
import {Tally} from './tally.js';

/** The share of every prediction that stays uniform, so that no footprint is ever ruled out. */
const UNIFORM = 0.05;

/** The share of a model's log-likelihood that is kept after a game. */
const DECAY = 0.93;

/** The log-likelihood by which a model must beat uniform placement to count as much: luck gives small leads. */
const HANDICAP = 3;

/** What has been learned of how an opponent places boats: the models, averaged by how well each has predicted. */
export class Habits {
	private readonly models: {model: Model; logLikelihood: number; weights: number[][]}[];
	private readonly contacts = new Tally(0.97, 2);

	constructor(private readonly grid: Grid) {
		this.models = newModels(grid).map(model => ({model, logLikelihood: 0, weights: []}));
	}

	/** Takes a board whose boats are shown. */
	learn({boats = [], shots, apart}: BoardView): void {
		const {grid, contacts} = this;
		const fleet = boats.map(boat => cellsOf(boat).map(grid.indexOf));
		contacts.fade();
		// Boats that the rules kept apart show no habit.
		for (const boat of apart ? [] : fleet) {
			const contactOf = contactWith(fleet.filter(other => other !== boat).flat(), grid);
			const kinds = footprintsOf(boat.length, grid).map(contactOf);
			const weights = this.weightsOf(boat.length);
			const free = weights.reduce((sum, weight, index) => sum + (kinds[index] === CONTACT.overlap ? 0 : weight), 0);
			for (const [index, kind] of kinds.entries()) contacts.add(kind, 0, (weights[index] ?? 0) / free);
			contacts.add(contactOf(boat), 1, 0);
		}
		for (const entry of this.models) entry.logLikelihood *= DECAY;
		for (const boat of fleet) {
			const index = footprintsOf(boat.length, grid).findIndex(other => idOf(other) === idOf(boat));
			for (const entry of this.models) entry.logLikelihood += Math.log(this.predict(entry, boat.length)[index] ?? 1);
		}
		for (const entry of this.models) {
			entry.model.learn(fleet, shots.map(grid.indexOf));
			entry.weights = [];
		}
	}

	/** How many times likelier than chance each of `footprintsOf` this length is. */
	weightsOf(length: number): number[] {
		const best = Math.max(HANDICAP, ...this.models.map(entry => entry.logLikelihood));
		let total = Math.exp(HANDICAP - best);
		let sums = footprintsOf(length, this.grid).map(() => total);
		for (const entry of this.models) {
			const [share, weights] = [Math.exp(entry.logLikelihood - best), this.predict(entry, length)];
			sums = sums.map((sum, index) => sum + share * (weights[index] ?? 0));
			total += share;
		}
		return sums.map(sum => sum / total);
	}

	/** How many times likelier a footprint is for meeting another boat with this `CONTACT`, than for meeting none. */
	contactWeight(contact: number): number {
		return this.contacts.ratio(contact) / this.contacts.ratio(CONTACT.none);
	}

	/** One model's weights, scaled to average 1. They are kept until it learns more. */
	private predict({model, weights}: {model: Model; weights: number[][]}, length: number): number[] {
		if (weights[length]) return weights[length];
		const raw = footprintsOf(length, this.grid).map(model.weightOf);
		const mean = raw.reduce((sum, weight) => sum + weight, 0) / raw.length;
		weights[length] = raw.map(weight => UNIFORM + ((1 - UNIFORM) * weight) / mean);
		return weights[length];
	}
}

import {orThrow} from '../../../engine/problem.js';
import {hullArt} from '../../boats/art.js';
import {checkFleet, MAX_LENGTH} from './fleet.js';
import {overlap, type Placement, placementAt, segmentAt} from './placement.js';

/** One boat: where it lies and which segments are hit. A new one lies horizontally at `0 0`. */
export class BattleBoat {
	static readonly MAX_LENGTH: number = MAX_LENGTH;

	private placement: Placement;
	private readonly hits = new Set<number>();

	/** A length over `MAX_LENGTH` is clamped to it. One below 1, or a fraction, throws a `RangeError`. */
	constructor(length: number) {
		this.placement = {x: 0, y: 0, length: Math.min(length, MAX_LENGTH), vertical: false};
		orThrow(checkFleet([this.placement.length]));
	}

	/** An undamaged boat at the placement. */
	static at({x, y, length, vertical}: Placement): BattleBoat {
		const boat = new BattleBoat(length);
		boat.placement = {x, y, length: boat.getLength(), vertical};
		return boat;
	}

	getLength(): number {
		return this.placement.length;
	}

	getStartX(): number {
		return this.placement.x;
	}

	getStartY(): number {
		return this.placement.y;
	}

	isVertical(): boolean {
		return this.placement.vertical;
	}

	/** Where the boat lies, as plain data. */
	getPlacement(): Placement {
		return placementAt(this.placement, this.getLength(), this.isVertical());
	}

	setStartX(x: number): void {
		this.placement = {...this.placement, x};
	}

	setStartY(y: number): void {
		this.placement = {...this.placement, y};
	}

	setVertical(vertical: boolean): void {
		this.placement = {...this.placement, vertical};
	}

	/** Whether the two boats share a cell. */
	intersects(other: BattleBoat): boolean {
		return overlap(this.placement, other.placement);
	}

	/** Whether the boat lies on the cell. */
	covers(x: number, y: number): boolean {
		return segmentAt(this.placement, {x, y}) !== undefined;
	}

	/** Whether the boat lies on the cell and has been hit there. */
	isHit(x: number, y: number): boolean {
		const segment = segmentAt(this.placement, {x, y});
		return segment !== undefined && this.hits.has(segment);
	}

	/** Marks the segment on the cell as hit. Does nothing if the boat is not there. */
	hit(x: number, y: number): void {
		const segment = segmentAt(this.placement, {x, y});
		if (segment !== undefined) this.hits.add(segment);
	}

	/** Whether every segment has been hit. */
	isSunk(): boolean {
		return this.hits.size === this.placement.length;
	}

	/** The handout's three characters for the segment on the cell; three spaces if the boat is not there. */
	printSegment(x: number, y: number): string {
		return hullArt(this.placement, {x, y}, this.isHit(x, y));
	}
}

// Battleboats as docs/rules.md words it. It imports nothing, so that it cannot share a fault with the source.

export const key = ({x, y}) => `${x} ${y}`;

export const cellsOf = ({x, y, length, vertical}) =>
	Array.from({length}, (_, step) => (vertical ? {x, y: y + step} : {x: x + step, y}));

export const boardOf = size => Array.from({length: size * size}, (_, n) => ({x: n % size, y: Math.floor(n / size)}));

const distance = (a, b) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));

const isOnBoard = ({x, y}, size) => x >= 0 && y >= 0 && x < size && y < size;

export function isLegal(boats, {size, apart}) {
	const cells = boats.flatMap((boat, owner) => cellsOf(boat).map(cell => ({...cell, owner})));
	const areClear = (a, b) => a.owner === b.owner || distance(a, b) > (apart ? 1 : 0);
	return cells.every(a => isOnBoard(a, size) && cells.every(b => areClear(a, b)));
}

/** One fleet under fire. */
class Fleet {
	tried = new Set();
	sunk = [];
	results = [];
	turns = 0;

	constructor(boats, rules) {
		Object.assign(this, {boats, rules});
	}

	get afloat() {
		return this.boats.length - this.sunk.length;
	}

	get untried() {
		return boardOf(this.rules.size).filter(cell => !this.tried.has(key(cell)));
	}

	get knownWater() {
		const wreckage = this.rules.apart ? this.sunk.flatMap(cellsOf) : [];
		if (wreckage.length === 0) return [];
		return this.untried.filter(cell => wreckage.some(part => distance(cell, part) === 1));
	}

	take(cell) {
		const isRepeat = this.tried.has(key(cell));
		const boat = this.boats.find(boat => cellsOf(boat).some(part => key(part) === key(cell)));
		this.tried.add(key(cell));
		if (isRepeat || !boat) return 'miss';
		if (!cellsOf(boat).every(part => this.tried.has(key(part)))) return 'hit';
		this.sunk.push(boat);
		return 'sunk';
	}
}

/** A game whose fleets are placed. In a game for one, seat 0 has no boats. */
export class Model {
	seat = 0;
	winner = undefined;

	constructor(layouts, rules) {
		this.rules = rules;
		this.fleets = layouts.map(boats => new Fleet(boats, rules));
	}

	get target() {
		return this.fleets[1 - this.seat];
	}

	get shotsDue() {
		return this.rules.salvo ? Math.min(this.fleets[this.seat].afloat, this.target.untried.length) : 1;
	}

	shoot(cells) {
		const {target} = this;
		const results = cells.map(cell => ({...cell, result: target.take(cell)}));
		target.results.push(...results);
		target.turns++;
		if (target.afloat === 0) this.winner = this.seat;
		const hasEarnedAnother = this.rules.again && results[0].result !== 'miss';
		if (this.rules.versus && !hasEarnedAnother) this.seat = 1 - this.seat;
	}
}

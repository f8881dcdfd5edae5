// Full enumeration, written apart from the solver so that it can judge it.

const cellsOf = ({x, y, length, vertical}, size) =>
	Array.from({length}, (_, step) => size * y + x + step * (vertical ? size : 1));

/** The boat's cells, and with `apart`, those that touch them. */
function zoneOf({x, y, length, vertical}, {size = 10, apart}) {
	const margin = apart ? 1 : 0;
	const [width, height] = vertical ? [1, length] : [length, 1];
	const zone = [];
	for (let row = Math.max(0, y - margin); row < Math.min(size, y + height + margin); row++) {
		for (let column = Math.max(0, x - margin); column < Math.min(size, x + width + margin); column++) {
			zone.push(size * row + column);
		}
	}
	return zone;
}

const knownBerths = new Map();

/** Every way for a boat to lie on an empty board: its `cells`, and the `zone` that no other boat may enter. */
export function berthsOf(length, {size = 10, apart = false}) {
	const key = `${length} ${size} ${apart}`;
	if (knownBerths.has(key)) return knownBerths.get(key);
	const boats = [];
	for (let along = 0; along + length <= size; along++) {
		for (let across = 0; across < size; across++) {
			boats.push({x: along, y: across, length, vertical: false});
			if (length > 1) boats.push({x: across, y: along, length, vertical: true});
		}
	}
	const berths = boats.map(boat => ({cells: cellsOf(boat, size), zone: zoneOf(boat, {size, apart})}));
	knownBerths.set(key, berths);
	return berths;
}

/** The cells `shot`, the `hits` on boats afloat, the cells `closed` to those boats, and their lengths. */
export function readView(view) {
	const {size = 10, fleet, shots, sunk} = view;
	const onBoard = shots.filter(({x, y}) => x >= 0 && x < size && y >= 0 && y < size);
	const shot = new Set(onBoard.map(({x, y}) => size * y + x));
	const hits = new Set(onBoard.filter(({result}) => result !== 'miss').map(({x, y}) => size * y + x));
	const closed = new Set([...shot].filter(cell => !hits.has(cell)));
	const afloat = [...fleet].sort((a, b) => b - a);
	for (const boat of sunk) {
		afloat.splice(afloat.indexOf(boat.length), 1);
		for (const cell of cellsOf(boat, size)) hits.delete(cell);
		for (const cell of zoneOf(boat, view)) closed.add(cell);
	}
	return {size, shot, hits, closed, afloat};
}

/** The true chances for a view, as `[y][x]`; or undefined if that takes more than `limit` tries at placing a boat. */
export function enumerateChances(view, limit) {
	const {size, shot, hits, closed, afloat} = readView(view);
	const fits = ({cells}) => cells.every(cell => !closed.has(cell)) && cells.some(cell => !shot.has(cell));
	const berths = [...new Set(afloat)].flatMap(length => berthsOf(length, view).filter(fits));
	const onHit = [...hits].map(hit => ({hit, choices: berths.filter(({cells}) => cells.includes(hit))}));
	const clear = Array.from({length: 7}, (_, length) =>
		berths.filter(({cells}) => cells.length === length && cells.every(cell => !hits.has(cell))),
	);
	const left = clear.map((_, length) => afloat.filter(other => other === length).length);
	const taken = new Uint8Array(size * size);
	const denied = new Uint8Array(size * size);
	const counts = new Float64Array(size * size);
	let tries = 0;

	function countWith({cells, zone}, from) {
		if (++tries > limit || left[cells.length] === 0 || cells.some(cell => denied[cell])) return 0;
		left[cells.length]--;
		for (const cell of cells) taken[cell] = 1;
		for (const cell of zone) denied[cell]++;
		const layouts = count(from);
		for (const cell of zone) denied[cell]--;
		for (const cell of cells) {
			taken[cell] = 0;
			counts[cell] += layouts;
		}
		left[cells.length]++;
		return layouts;
	}

	// Boats of one length are alike, so those in clear water go in the order of their berths, starting at `from`.
	function count(from) {
		const bare = onHit.find(({hit}) => !taken[hit]);
		if (bare) return bare.choices.reduce((total, berth) => total + countWith(berth, 0), 0);
		const length = left.findLastIndex(boats => boats > 0);
		if (length < 0) return 1;
		let total = 0;
		for (let index = from; index < clear[length].length && tries <= limit; index++) {
			total += countWith(clear[length][index], left[length] > 1 ? index + 1 : 0);
		}
		return total;
	}

	const total = count(0);
	if (tries > limit) return undefined;
	return Array.from({length: size}, (_, y) =>
		Array.from({length: size}, (_, x) => (shot.has(size * y + x) ? 0 : counts[size * y + x] / total)),
	);
}

export function largestGap(a, b) {
	return Math.max(...a.flatMap((row, y) => row.map((chance, x) => Math.abs(chance - b[y][x]))));
}

// Full enumeration, written apart from the solver so that it can judge it.

const cellsOf = ({x, y, length, vertical}, size) =>
	Array.from({length}, (_, step) => size * y + x + step * (vertical ? size : 1));

function berthsOf(length, size) {
	const berths = [];
	for (let along = 0; along + length <= size; along++) {
		for (let across = 0; across < size; across++) {
			berths.push(cellsOf({x: along, y: across, length, vertical: false}, size));
			if (length > 1) berths.push(cellsOf({x: across, y: along, length, vertical: true}, size));
		}
	}
	return berths;
}

/** The true chances for a view, as `[y][x]`; or undefined if there are more than `limit` combinations to try. */
export function enumerateChances({size = 10, fleet, shots, sunk}, limit) {
	const onBoard = shots.filter(({x, y}) => x >= 0 && x < size && y >= 0 && y < size);
	const shot = new Set(onBoard.map(({x, y}) => size * y + x));
	const hits = new Set(onBoard.filter(({result}) => result !== 'miss').map(({x, y}) => size * y + x));
	const afloat = [...fleet];
	for (const boat of sunk) {
		afloat.splice(afloat.indexOf(boat.length), 1);
		for (const cell of cellsOf(boat, size)) hits.delete(cell);
	}
	const fits = cells => cells.every(cell => !shot.has(cell) || hits.has(cell)) && cells.some(cell => !shot.has(cell));
	const choices = afloat.map(length =>
		berthsOf(length, size)
			.filter(fits)
			.map(cells => ({cells, covers: cells.filter(cell => hits.has(cell)).length})),
	);
	if (choices.reduce((product, berths) => product * berths.length, 1) > limit) return undefined;

	const taken = new Uint8Array(size * size);
	const counts = new Float64Array(size * size);
	function count(boat, uncovered) {
		if (boat === choices.length) return uncovered === 0 ? 1 : 0;
		let total = 0;
		for (const {cells, covers} of choices[boat]) {
			if ((boat === choices.length - 1 && covers !== uncovered) || cells.some(cell => taken[cell])) continue;
			for (const cell of cells) taken[cell] = 1;
			const layouts = count(boat + 1, uncovered - covers);
			for (const cell of cells) {
				taken[cell] = 0;
				counts[cell] += layouts;
			}
			total += layouts;
		}
		return total;
	}
	const total = count(0, hits.size);
	return Array.from({length: size}, (_, y) =>
		Array.from({length: size}, (_, x) => (shot.has(size * y + x) ? 0 : counts[size * y + x] / total)),
	);
}

export function largestGap(a, b) {
	return Math.max(...a.flatMap((row, y) => row.map((chance, x) => Math.abs(chance - b[y][x]))));
}

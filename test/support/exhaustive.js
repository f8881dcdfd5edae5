// Finds every solution of a puzzle from its `--json` form, by trying every way to fill each row.
// It shares no code or reasoning with the generator, which it is there to check.

/** Whether each kind of clue has boat above, below, left and right of it. */
const SIDES = {
	single: ['0000'],
	top: ['0100'],
	bottom: ['1000'],
	left: ['0001'],
	right: ['0010'],
	middle: ['1100', '0011'],
};

const bit = (mask, x) => (x < 0 ? 0 : ((mask ?? 0) >> x) & 1);

/** Every solution, each as rows of `#` and `.`. */
export function allSolutions({size, fleet, rows, columns, clues}) {
	const axis = [...Array(size).keys()];
	const masks = [...Array(2 ** size).keys()];
	const choices = axis.map(y =>
		masks
			.filter(mask => clues.every(clue => clue.y !== y || bit(mask, clue.x) === Number(clue.kind !== 'water')))
			.filter(mask => axis.filter(x => bit(mask, x)).length === rows[y]),
	);
	const [grid, solutions] = [[], []];

	const hasShape = ({x, y, kind}) =>
		kind === 'water' ||
		SIDES[kind].includes([bit(grid[y - 1], x), bit(grid[y + 1], x), bit(grid[y], x - 1), bit(grid[y], x + 1)].join(''));

	/** The fleet without the boats that end in row y, or undefined if it lacks one of them. */
	function without(boats, y) {
		const left = [...boats];
		for (const x of axis) {
			if (!bit(grid[y], x) || bit(grid[y + 1], x) || bit(grid[y], x + 1)) continue;
			let length = 1;
			const isUpright = bit(grid[y - 1], x);
			while (isUpright ? bit(grid[y - length], x) : bit(grid[y], x - length)) length++;
			if (!left.includes(length)) return undefined;
			left.splice(left.indexOf(length), 1);
		}
		return left;
	}

	/** Tries every row y. One empty row past the last closes the boats that reach the edge. */
	function search(y, needs, boats) {
		const full = axis.reduce((mask, x) => (needs[x] === 0 ? mask | (1 << x) : mask), 0);
		const above = grid[y - 1] ?? 0;
		for (const mask of choices[y] ?? [0]) {
			if (mask & (full | (above << 1) | (above >> 1))) continue;
			grid[y] = mask;
			const left = clues.every(clue => clue.y !== y - 1 || hasShape(clue)) && without(boats, y - 1);
			if (!left) continue;
			const rest = needs.map((need, x) => need - bit(mask, x));
			if (rest.some(need => need > Math.max(0, size - 1 - y))) continue;
			if (y < size) search(y + 1, rest, left);
			else if (left.length === 0) solutions.push(axis.map(row => axis.map(x => '.#'[bit(grid[row], x)]).join('')));
		}
	}

	search(0, columns, fleet);
	return solutions;
}

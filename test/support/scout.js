export const CELLS = Array.from({length: 100}, (_, index) => ({x: index % 10, y: Math.floor(index / 10)}));

/** Plays all 9,900 layouts of Scout, always making the move that `plan` gives, and counts the wins. */
export function countScoutWins(paintball, plan) {
	const moves = new Map();
	let wins = 0;
	for (const opponent of CELLS) {
		for (const partner of CELLS.filter(cell => cell !== opponent)) {
			const match = paintball.start({scout: true}, {opponent, partner});
			while (!match.isOver()) {
				const seen = JSON.stringify(match.view());
				if (!moves.has(seen)) moves.set(seen, plan(JSON.parse(seen)).move);
				match.play(moves.get(seen));
			}
			if (match.view().ending === 'shot-opponent') wins++;
		}
	}
	return wins;
}

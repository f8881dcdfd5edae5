import {percent} from '../engine/text.js';
import type {Tile} from './components/grid.js';
import type {Heat} from './presenter.js';
import type {Scene} from './scene.js';
import {type Tone, tones} from './theme.js';

/** Each band's tone, and the share of the best chance at which it starts. The top one absorbs sampling error. */
const BANDS: readonly {from: number; tone: Tone}[] = [
	{from: 0, tone: tones.quiet},
	{from: 0.35, tone: tones.sea},
	{from: 0.7, tone: tones.friend},
	{from: 0.85, tone: tones.warning},
	{from: 0.95, tone: tones.splat},
];

/** The highest chance on the board. */
export function bestChance(chances: Heat): number {
	return Math.max(...chances.flat());
}

/** A chance as a percentage that is never rounded to impossible or to certain. */
export function formatChance(chance: number): string {
	return percent(chance === 0 || chance === 1 ? chance : Math.max(0.01, Math.min(0.99, chance)));
}

/** The bands for a board, each from a whole percentage, so that equal numbers look alike. Empty bands are left out. */
function bandsFor(best: number): typeof BANDS {
	const bands = BANDS.map(({from, tone}) => ({from: Math.round(100 * from * best), tone}));
	return bands.filter((band, index) => band.from !== bands[index + 1]?.from);
}

function heatTile(chance: number, bands: typeof BANDS): Tile {
	if (chance === 0) return {art: ' - ', aimed: '~', tone: tones.quiet};
	const tone = bands.findLast(band => Math.round(100 * chance) >= band.from)?.tone ?? tones.quiet;
	return {art: formatChance(chance).slice(0, -1).padStart(2).padEnd(3), aimed: '~', tone};
}

/** The scene with each cell of fog showing its chance, and a legend for its guide. */
export function withHeat(scene: Scene, chances: Heat): Scene {
	const best = bestChance(chances);
	const bands = bandsFor(best);
	const tiles = scene.board.tiles.map((row, y) =>
		row.map((tile, x) => (tile.isUnknown ? heatTile(chances[y]?.[x] ?? 0, bands) : tile)),
	);
	const scale = bands.map(({from, tone}) => tone(` ${from}%+ `));
	const lines = [
		'Each number is the chance, in percent, that a shot there hits.',
		'A dash means that no boat can be there.',
		'',
		`${scale.join('  ')}     Best ${tones.strong(formatChance(best))}`,
	];
	return {...scene, board: {...scene.board, tiles}, guide: {title: 'Heat map', lines}};
}

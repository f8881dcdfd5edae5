import type {Coroutine} from '../engine/coroutine.js';
import {percent} from '../engine/text.js';
import {type CellSize, drawTiles, pictureCell, TEXT_CELL, type Tile} from './board/tile.js';
import type {HeatMap, ScreenPresenter} from './presenter.js';
import type {SceneBoard} from './scene.js';
import {Task} from './task.js';
import {HEAT_TONES, tones} from './theme.js';

/** The heat map's gradient, from dark to light. It avoids the reds and yellows that mark a hit. */
const RAMP = [234, 53, 54, 55, 92, 98, 134, 140, 183, 225];

/** The first step of the ramp that is light enough to need black numbers. */
const FIRST_LIGHT = 6;

/** How long the exact map gets before a rough one stands in, in milliseconds. A quick map is then drawn only once. */
const PATIENCE_MS = 100;

function* exactOrRough(exact: Task<HeatMap>, rough: Coroutine<HeatMap>): Coroutine<HeatMap> {
	const deadline = performance.now() + PATIENCE_MS;
	while (!exact.advance() && performance.now() < deadline) yield;
	return exact.result ?? (yield* rough);
}

/** The tasks for a view's heat map, each more exact than the last. There are none if the game has no map. */
export function heatTasks(presenter: ScreenPresenter, view: unknown): Task<HeatMap>[] {
	const [work, rough] = [presenter.coach?.mapChances?.(view), presenter.coach?.estimateChances?.(view)];
	if (!work) return [];
	const exact = new Task(work);
	return rough ? [new Task(exactOrRough(exact, rough)), exact] : [exact];
}

/** The most exact map that is ready. */
export function latestHeat(tasks: readonly Task<HeatMap>[] = []): HeatMap | undefined {
	return tasks.findLast(task => task.result)?.result;
}

/** Formats a chance as a percentage, never rounding it to 0% or 100%. */
export function formatChance(chance: number): string {
	return percent(chance === 0 || chance === 1 ? chance : Math.max(0.01, Math.min(0.99, chance)));
}

/** The tile for a position on the gradient, from 0 to 1. */
export function rampTile(share: number, label: string): Tile {
	const stepOf = (steps: number): number => Math.min(steps - 1, Math.floor(share * steps));
	const step = stepOf(RAMP.length);
	return {
		art: label.padStart(2).padEnd(3),
		tone: HEAT_TONES[stepOf(HEAT_TONES.length)] ?? tones.plain,
		background: RAMP[step] ?? 0,
		label,
		isLight: step >= FIRST_LIGHT,
	};
}

const percentOf = (chance: number): number => Number.parseInt(formatChance(chance), 10);

/** The lowest and highest percentages of the cells where a hit is possible. The ramp is stretched between them. */
function rangeOf(chances: HeatMap): [low: number, high: number] {
	const possible = chances.flat().filter(chance => chance > 0);
	return possible.length > 0 ? [percentOf(Math.min(...possible)), percentOf(Math.max(...possible))] : [0, 0];
}

/** The board with each unknown cell showing its chance. Equal numbers get equal shades. */
export function withHeat(board: SceneBoard, chances: HeatMap): SceneBoard {
	const [low, high] = rangeOf(chances);
	const heatAt = (chance = 0): Tile => {
		if (chance === 0) return rampTile(0, '-');
		return rampTile((percentOf(chance) - low + 1) / (high - low + 1), String(percentOf(chance)));
	};
	const tiles = board.tiles.map((row, y) => row.map((tile, x) => (tile.isUnknown ? heatAt(chances[y]?.[x]) : tile)));
	return {...board, tiles};
}

/** The heat map's legend: the gradient between its lowest and highest chances. */
export function heatLegend(chances: HeatMap, isPicture: boolean): string {
	const [cell, steps]: [CellSize, number] = isPicture ? [pictureCell(1), RAMP.length] : [TEXT_CELL, HEAT_TONES.length];
	const ramp = Array.from({length: steps}, (_, step) => rampTile((step + 0.5) / steps, ''));
	const [low, high] = rangeOf(chances);
	return `${low}% ${drawTiles(ramp, cell).join('')} ${tones.strong(`${high}%`)}`;
}

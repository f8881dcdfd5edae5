import type {Label} from '../../../ui/board/grid.js';
import {figure, type Scene} from '../../../ui/scene.js';
import {tones} from '../../../ui/theme.js';
import type {Size} from '../../../ui/window.js';
import {hullOf} from '../../boats/art.js';
import {drawSilhouette, SILHOUETTES} from '../../boats/screen/silhouette.js';
import type {View} from '../rules/referee.js';
import {boatsFound, type FleetRow, fleetRows, lineProgress, type Progress, timeOf} from '../wording.js';
import {boardTiles} from './tiles.js';

export const GOAL = "Find the fleet. Each number counts its line's boat cells.";

const STYLES: Record<Progress, Required<Omit<Label, 'value'>>> = {
	open: {sign: '', tone: tones.strong},
	done: {sign: '✓', tone: tones.quiet},
	broken: {sign: '!', tone: tones.hit},
};

function countOf({found, wanted, progress}: FleetRow): string {
	const {sign, tone} = STYLES[progress];
	return tone(`${found}/${wanted}${sign}`);
}

const COUNT_COLUMNS = '  0/0!'.length;

/** The fleet list, as large as fits: a boat of each length with how many are found, or else all on one row. */
function rosterOf(fleet: readonly FleetRow[], {columns, rows}: Size, isPicture: boolean): string[] {
	if (rows < fleet.length) return [fleet.map(row => `${'■'.repeat(row.length)} ${countOf(row)}`).join('  ')];
	const longest = fleet[0]?.length ?? 0;
	const silhouette = SILHOUETTES.find(
		size =>
			isPicture && fleet.length * (size.rows + 1) - 1 <= rows && longest * size.cellWidth + COUNT_COLUMNS <= columns,
	);
	return fleet.flatMap((row, index) => {
		const lines = silhouette ? drawSilhouette(silhouette, row.length, false) : [hullOf(row.length, false)];
		const padding = ' '.repeat((longest - row.length) * (silhouette?.cellWidth ?? 3) + 2);
		return [...(silhouette && index > 0 ? [''] : []), ...lines.slice(0, -1), lines.at(-1) + padding + countOf(row)];
	});
}

export function drawScene(view: View): Scene {
	const {board, marks, turns, isSolved} = view;
	const labels = board.lines.map(line => ({value: line.count, ...STYLES[lineProgress(line, marks)]}));
	const isStuck = !isSolved && !marks.includes('clear');
	return {
		board: {
			title: 'Puzzle',
			tiles: boardTiles(view),
			labels: {rows: labels.slice(0, board.grid.size), columns: labels.slice(board.grid.size)},
			moves: turns,
			messages: isStuck ? ['Every cell is marked, but this is not the fleet.'] : [],
			largeResult: {text: boatsFound(view), ink: 'water'},
			roster: (room, isPicture) => rosterOf(fleetRows(view), room, isPicture),
		},
		figures: [figure('Time', timeOf(view))],
		guide: [`${GOAL} Boats never touch.`],
		secrets: [],
		ending: isSolved ? {headline: 'SOLVED', isWon: true, score: {value: timeOf(view), unit: ''}, lines: []} : undefined,
		wasTried: () => false,
	};
}

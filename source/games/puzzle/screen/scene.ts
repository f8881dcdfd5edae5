import type {Label} from '../../../ui/board/grid.js';
import {figure, type Scene} from '../../../ui/scene.js';
import {tones} from '../../../ui/theme.js';
import {hullOf} from '../../boats/art.js';
import {drawSilhouette, SILHOUETTES, type Silhouette} from '../../boats/screen/silhouette.js';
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
	return tone(`${found}/${wanted}${sign || ' '}`);
}

/** A boat of each length, one under another, with how many are found. */
function drawInColumn(fleet: readonly FleetRow[], silhouette?: Silhouette): string[] {
	const longest = fleet[0]?.length ?? 0;
	return fleet.flatMap((row, index) => {
		const lines = silhouette ? drawSilhouette(silhouette, row.length, false) : [hullOf(row.length, false)];
		const padding = ' '.repeat((longest - row.length) * (silhouette?.cellWidth ?? 3) + 2);
		return [
			...(silhouette && index > 0 ? [''] : []),
			...lines.slice(0, -1),
			`${lines.at(-1)}${padding}${row.length} long ${countOf(row)}`,
		];
	});
}

/** Every form of the fleet list, the largest first. */
function drawRosters(fleet: readonly FleetRow[], isPicture: boolean): string[][] {
	const inOneRow = `Length ${fleet.map(row => `${row.length}: ${countOf(row)}`).join(' ')}`;
	return [...(isPicture ? SILHOUETTES : []).map(size => drawInColumn(fleet, size)), drawInColumn(fleet), [inOneRow]];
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
			roster: isPicture => drawRosters(fleetRows(view), isPicture),
		},
		figures: [figure('Time', timeOf(view))],
		guide: [`${GOAL} Boats never touch.`],
		ending: isSolved ? {headline: 'SOLVED', isWon: true, score: {value: timeOf(view), unit: ''}, lines: []} : undefined,
		wasTried: () => false,
	};
}

import {tones} from '../../../ui/theme.js';
import type {Size} from '../../../ui/window.js';
import {hullOf} from '../../boats/art.js';
import {drawSilhouette, SILHOUETTES, type Silhouette, SMALL_SILHOUETTE} from '../../boats/screen/silhouette.js';
import type {BoardView} from '../rules/shot-log.js';

/** One of a fleet's boats, and the turn on which it sank, if it has. */
type RosterEntry = {readonly length: number; readonly sunkOn?: number};

function entriesOf({fleet, sunk, sunkOn}: BoardView): RosterEntry[] {
	const wrecks = sunk.map(({length}, index) => ({length, sunkOn: sunkOn[index]}));
	return fleet.map(length => {
		const index = wrecks.findIndex(wreck => wreck.length === length);
		return (index === -1 ? undefined : wrecks.splice(index, 1)[0]) ?? {length};
	});
}

/** The width of a cell in the handout's art, and of the longest "sunk on turn" note. */
const [ART_COLUMNS, NOTE_COLUMNS] = [3, '  sunk on turn 100'.length];

function drawBoat({length, sunkOn}: RosterEntry, silhouette: Silhouette | undefined): string[] {
	const isSunk = sunkOn !== undefined;
	if (silhouette) return drawSilhouette(silhouette, length, isSunk);
	return [(isSunk ? tones.wreck : tones.plain)(hullOf(length, isSunk))];
}

/** The whole fleet on one row, with a character for each cell if the boats do not fit. */
function oneRowRoster(boats: readonly RosterEntry[], columns: number, isPicture: boolean): string {
	const cells = boats.reduce((sum, {length}) => sum + length, 0);
	const fits = (cellWidth: number): boolean => cells * cellWidth + 2 * (boats.length - 1) <= columns;
	if (fits(ART_COLUMNS))
		return boats.flatMap(boat => drawBoat(boat, isPicture ? SMALL_SILHOUETTE : undefined)).join('  ');
	const [afloat, sunk] = isPicture ? ['■', '×'] : ['O', 'X'];
	const marks = boats.map(({length, sunkOn}) =>
		sunkOn === undefined ? afloat.repeat(length) : tones.wreck(sunk.repeat(length)),
	);
	return marks.join(fits(1) ? '  ' : ' ');
}

/** The largest silhouette in which these boats fit the room, one under another with a blank row between. */
export function silhouetteFor(fleet: readonly number[], {columns, rows}: Size): Silhouette | undefined {
	const fits = (silhouette: Silhouette): boolean =>
		fleet.length * (silhouette.rows + 1) - 1 <= rows &&
		(silhouette === SMALL_SILHOUETTE || Math.max(...fleet) * silhouette.cellWidth + NOTE_COLUMNS <= columns);
	return SILHOUETTES.find(fits);
}

/** The fleet list, as large as fits: one boat per row with the turn it sank on, or else all on one row. */
export function rosterOf(board: BoardView, room: Size, isPicture: boolean): string[] {
	const boats = entriesOf(board);
	const silhouette = isPicture ? silhouetteFor(board.fleet, room) : undefined;
	if (isPicture ? !silhouette : room.rows < boats.length) return [oneRowRoster(boats, room.columns, isPicture)];
	return boats.flatMap((boat, index) => {
		const lines = drawBoat(boat, silhouette);
		const note = boat.sunkOn === undefined ? '' : tones.quiet(`  sunk on turn ${boat.sunkOn}`);
		const gap = index > 0 && silhouette ? [''] : [];
		return [...gap, ...lines.slice(0, -1), `${lines.at(-1)}${note}`];
	});
}

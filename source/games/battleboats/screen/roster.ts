import {tones} from '../../../ui/theme.js';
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

function drawBoat({length, sunkOn}: RosterEntry, silhouette: Silhouette | undefined): string[] {
	const isSunk = sunkOn !== undefined;
	if (silhouette) return drawSilhouette(silhouette, length, isSunk);
	return [(isSunk ? tones.wreck : tones.plain)(hullOf(length, isSunk))];
}

/** The whole fleet on one row: as boats, or with a character for each cell. */
function drawInOneRow(boats: readonly RosterEntry[], isPicture: boolean): string[] {
	const drawn = boats.flatMap(boat => drawBoat(boat, isPicture ? SMALL_SILHOUETTE : undefined));
	const [afloat, sunk] = isPicture ? ['■', '×'] : ['O', 'X'];
	const marks = boats.map(({length, sunkOn}) =>
		sunkOn === undefined ? afloat.repeat(length) : tones.wreck(sunk.repeat(length)),
	);
	return [drawn.join('  '), marks.join('  '), marks.join(' ')];
}

/** A large boat keeps room for its note even while afloat, so that the list keeps its form when the boat sinks. */
const NOTE_COLUMNS = '  sunk on turn 100'.length;

/** One boat under another, each with the turn that it sank on. */
function drawInColumn(boats: readonly RosterEntry[], silhouette: Silhouette | undefined): string[] {
	const isLarge = silhouette && silhouette !== SMALL_SILHOUETTE;
	return boats.flatMap((boat, index) => {
		const lines = drawBoat(boat, silhouette);
		const note = boat.sunkOn === undefined ? '' : `  sunk on turn ${boat.sunkOn}`;
		const gap = index > 0 && isLarge ? [''] : [];
		return [...gap, ...lines.slice(0, -1), lines.at(-1) + tones.quiet(note.padEnd(isLarge ? NOTE_COLUMNS : 0))];
	});
}

/** The forms of the fleet list that may fit in these rows, the largest first. */
export function drawRosters(board: BoardView, isPicture: boolean, rows: number): string[][] {
	const boats = entriesOf(board);
	const sizes = SILHOUETTES.filter(size => size.rows * boats.length <= rows);
	const columns = isPicture ? sizes.map(size => drawInColumn(boats, size)) : [drawInColumn(boats, undefined)];
	return [...columns, ...drawInOneRow(boats, isPicture).map(row => [row])];
}

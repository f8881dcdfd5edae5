import {hullArt} from '../../../games/battleboats/art.js';
import {cellsOf} from '../../../games/battleboats/placement.js';
import type {Sea} from '../../../games/battleboats/sea.js';
import {drawPicture} from '../../picture/pixels.js';
import {tones} from '../../theme.js';
import type {Room} from '../../window.js';

/** One of a fleet's boats, and the turn on which it sank, if it has. */
type Listed = {readonly length: number; readonly sunkOn?: number};

function listOf({fleet, sunk, sunkOn}: Sea): Listed[] {
	const wrecks = sunk.map(({length}, index) => ({length, sunkOn: sunkOn[index]}));
	return fleet.map(length => {
		const index = wrecks.findIndex(wreck => wreck.length === length);
		return (index === -1 ? undefined : wrecks.splice(index, 1)[0]) ?? {length};
	});
}

/** A boat on its own, lying flat, in the handout's art. */
export function hullOf(length: number, isSunk: boolean): string {
	const boat = {x: 0, y: 0, length, vertical: false};
	return cellsOf(boat)
		.map(cell => hullArt(boat, cell, isSunk))
		.join('');
}

/** A boat from the side, with a cabin for each of its cells. A wreck is the hull alone. */
export function silhouetteOf({length, sunkOn}: Listed, pitch: number, rows: number): string[] {
	const [width, height] = [length * pitch, 2 * rows];
	return drawPicture(width, height, (x, y) => {
		const [fromKeel, inCell] = [height - 1 - y, x % pitch];
		const isHull = fromKeel < rows && (fromKeel === rows - 1 || (x > 0 && x < width - 2));
		if (sunkOn !== undefined) return isHull ? 88 : undefined;
		if (isHull) return fromKeel === 0 && rows > 1 ? 60 : 67;
		if (rows === 1) return inCell === 1 % pitch || (pitch > 3 && inCell === 2) ? 246 : undefined;
		return (fromKeel === 2 && inCell > 0 && inCell < pitch - 1) || (fromKeel === 3 && inCell === 2) ? 246 : undefined;
	});
}

function strip(boats: readonly Listed[], columns: number, isPicture: boolean): string {
	const cells = boats.reduce((sum, {length}) => sum + length, 0);
	const pitch = Math.min(3, Math.floor((columns - 2 * boats.length + 2) / cells));
	const draw = (boat: Listed): string => {
		const isSunk = boat.sunkOn !== undefined;
		if (isPicture && pitch > 1) return silhouetteOf(boat, pitch, 1).join('');
		const hull =
			pitch === 3
				? hullOf(boat.length, isSunk)
				: (isPicture ? (isSunk ? '×' : '■') : isSunk ? 'X' : 'O').repeat(boat.length);
		return isSunk ? tones.wreck(hull) : hull;
	};
	return boats.map(draw).join(pitch > 0 ? '  ' : ' ');
}

/** The fleet, as large as the room allows: a boat a row with when it sank, or else all on one row. */
export function rosterOf(sea: Sea, {columns, rows}: Room, isPicture: boolean): string[] {
	const boats = listOf(sea);
	const rowsEach = Math.min(isPicture ? 3 : 1, Math.floor((rows + 1) / boats.length));
	if (rowsEach < (isPicture ? 2 : 1) || rows < boats.length) return [strip(boats, columns, isPicture)];
	const isLarge = rowsEach === 3 && columns >= 44;
	const pitch = isLarge ? 5 : 3;
	return boats.flatMap((boat, index) => {
		const isSunk = boat.sunkOn !== undefined;
		const text = isSunk ? tones.wreck(hullOf(boat.length, true)) : hullOf(boat.length, false);
		const lines = isPicture ? silhouetteOf(boat, pitch, isLarge ? 2 : 1) : [text];
		const note = isSunk ? tones.quiet(`  sunk on turn ${boat.sunkOn}`) : '';
		const space = index > 0 && rowsEach > 1 ? [''] : [];
		return [...space, ...lines.slice(0, -1), `${lines.at(-1)}${note}`];
	});
}

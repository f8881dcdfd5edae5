import {join} from 'node:path';
import {quote} from '../../engine/text.js';
import {isAbsent} from '../../system/files.js';
import {BUILD, type Check} from '../check/results.js';
import {writeSheet} from './folder.js';
import {type Criterion, sumPoints} from './grades.js';
import {parsePoints, readSheet, refuseFile, simplify} from './sheet.js';

export type Handout = {
	/** Its column's heading without a roster, and what its heading in a roster probably holds. */
	readonly title: string;
	readonly heading: RegExp;
	readonly total: number;
	/** The first rubric. `build` gets the rest of the total, and any other check that is left out gets nothing. */
	readonly points: Readonly<Record<string, number>>;
};

const PAINTBALL: Handout = {
	title: 'Homework 2',
	heading: /\b(homework|hw) ?0?2\b|paintball/i,
	total: 100,
	points: {
		...{portable: 2, design: 10, comments: 5, 'file-name': 2, size: 3, enum: 3, switch: 3, banner: 4},
		...{random: 6, distinct: 4, hidden: 2, 'off-board': 6, choice: 5, miss: 5, doubles: 5, cheat: 5},
		...{win: 5, 'shot-partner': 5, alerted: 5, 'out-of-tries': 5},
	},
};

/** `intersects`, `placement` and `getBoat` were Part 1's work. */
const BATTLEBOATS: Handout = {
	title: 'Battleboats',
	heading: /battle ?boat/i,
	total: 15,
	points: {
		...{hit: 1, isHit: 1, isSunk: 1, shot: 2, turns: 1, isRevealed: 1, getBoatsSunk: 1},
		...{program: 1, debug: 1, fog: 1, results: 2, ending: 1},
	},
};

export const findHandout = (game: string): Handout => (game === 'paintball' ? PAINTBALL : BATTLEBOATS);

/** Reads the folder's rubric, after writing the handout's if there is none. */
export function openRubric(folder: string, game: string, checks: readonly Check[]): Criterion[] {
	const path = join(folder, 'rubric.csv');
	const {points: first, total} = findHandout(game);
	const rest = total - sumPoints(checks.map(({id}) => ({points: first[id]})));
	const defaults = checks.map(({id, rule}) => [id, id === BUILD.id ? rest : (first[id] ?? 0), rule]);
	if (isAbsent(path)) writeSheet(path, [['check', 'points', 'rule'], ...defaults]);
	const {rows, getCell} = readSheet(path, ['check', 'points']);
	const rubric = new Map<string, Criterion>();
	for (const row of rows) {
		const [name = '', worth = '', rule = ''] = ['check', 'points', 'rule'].map(heading => getCell(row, heading));
		const key = simplify(name);
		const points = parsePoints(worth);
		// A sum under the points is no criterion, whether it has a label or not.
		if (name ? /^(total|sum)(points)?:?$/.test(key) : points === sumPoints([...rubric.values()])) continue;
		if (!name)
			refuseFile(path, `The row ${quote(row.join(' ').trim())} has nothing under "check". Name it, or delete it.`);
		if (rubric.has(key)) refuseFile(path, `${quote(name)} has two rows. Keep one.`);
		if (/^\d+$/.test(rule)) refuseFile(path, `${quote(name)} has the points ${worth},${rule}. Write ${worth}.${rule}.`);
		if (points === undefined)
			refuseFile(path, `${quote(name)} has ${quote(worth)} points. Use a number, such as 0 or 2.5.`);
		const check = checks.find(({id}) => simplify(id) === key);
		rubric.set(key, {id: check?.id ?? name, points, rule: check?.rule ?? rule});
	}
	if (sumPoints([...rubric.values()]) === 0)
		refuseFile(path, 'It gives no points. Delete it to get the first one back.');
	return [...rubric.values()];
}

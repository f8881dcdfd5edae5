// The room as tables, for both front ends.
import {alignColumns, type Table} from '../../system/table.js';
import type {DailyTable} from './dailies.js';
import type {Room} from './room.js';
import type {Tables, Unrated} from './standings.js';

export const HONOUR = 'On honour: anyone can compute it.';

export function ladderTable({ladder}: Tables): Table {
	return [
		['#', 'Login', 'Rating', 'Won', 'Lost'],
		...ladder.map(({login, rating, wins, losses}, index) => [index + 1, login, rating, wins, losses]),
	];
}

export function dailyRows({rows}: DailyTable): Table {
	return rows.map(({login, rank, grade = '', isAided, isTooLucky}, index) => [
		index + 1,
		login,
		rank?.text ?? '',
		grade,
		isAided ? 'with help' : isTooLucky ? 'too lucky?' : '',
	]);
}

export function describeUnrated({logins, reason, by}: Unrated): string {
	if (by !== null) return `${by} abandoned a game with ${logins.find(login => login !== by)}`;
	const what = reason === 'disputed' ? 'files disagree' : reason === 'deleted' ? 'a file is missing' : 'not finished';
	return `${logins.join(' vs ')}: ${what}`;
}

export function describeRoom(room: Room, tables: Tables): string[] {
	const {live, folder} = room;
	const section = (title: string, lines: readonly string[]): string[] =>
		lines.length > 0 ? ['', title, ...lines.map(line => `  ${line}`)] : [];
	return [
		`Here: ${live.here.map(({login}) => login).join(', ') || 'nobody'}`,
		...section(
			'Waiting for a game',
			room.offers.map(({uid}) => `blindshot join ${folder.loginOf(uid)}`),
		),
		...section(
			'Playing',
			live.playing.map(pairing => folder.loginsOf(pairing).join(' vs ')),
		),
		...section('Ladder', alignColumns(ladderTable(tables))),
		...section('Not rated', tables.unrated.map(describeUnrated)),
		...tables.dailies.flatMap(daily => section(`${daily.title}. ${HONOUR}`, alignColumns(dailyRows(daily)))),
	];
}

/** The output of `class --json`. Its keys must not change. */
export function toJson(room: Room, {ladder, unrated, dailies}: Tables): string {
	const {live, folder} = room;
	const members = ladder.map(row => ({...row, here: live.here.some(({login}) => login === row.login)}));
	const waiting = live.waiting.map(({uid, invited}) => ({
		login: folder.loginOf(uid),
		invited: invited === undefined ? null : folder.loginOf(invited),
	}));
	const playing = live.playing.map(pairing => ({logins: folder.loginsOf(pairing)}));
	return JSON.stringify({members, waiting, playing, unrated, dailies}, undefined, 2);
}

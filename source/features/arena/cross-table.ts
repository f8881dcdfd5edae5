import stringWidth from 'string-width';
import {type Standing, shortenLabel} from './standings.js';
import {winRate} from './statistics.js';
import type {Entrant, MatchResult, Tournament} from './tournament.js';

/** A row for each player in the order of the standings. A column's number is that of its player's row. */
export type CrossTable = {readonly heading: string[]; readonly rows: string[]; readonly legend: string};

const SIGNS = '+ beats  - loses to  = cannot yet be told apart  F forfeited';

function judge({wins, walkovers, forfeited}: MatchResult, seat: number): string {
	if (forfeited > 0) return walkovers[seat] ? '+' : 'F';
	const rate = winRate(wins[seat] ?? 0, (wins[0] ?? 0) + (wins[1] ?? 0));
	if (!rate) return '';
	if (rate.low > 0.5) return '+';
	return rate.high < 0.5 ? '-' : '=';
}

/** Each cell has the games that the row won against the column, and a sign. Where those do not fit, it has the sign. */
export function drawCrossTable(
	{matches, job}: Tournament,
	standings: readonly Standing[],
	columns: number,
): CrossTable {
	const entrants = standings.map(({entrant}) => entrant);
	const label = (entrant: Entrant, index: number): string =>
		`${String(index + 1).padStart(2)} ${shortenLabel(entrant.label, Math.max(8, columns - entrants.length - 4))}`;
	const labels = entrants.map(label);
	const labelWidth = Math.max(...labels.map(text => stringWidth(text))) + 1;
	const [room, fullWidth] = [Math.floor((columns - labelWidth) / entrants.length), String(job.games).length + 2];
	const hasWins = room >= fullWidth;
	const width = hasWins ? fullWidth : Math.max(1, Math.min(room, 3));
	const join = (start: string, cells: readonly string[]): string =>
		start + ' '.repeat(labelWidth - stringWidth(start)) + cells.map(cell => cell.padStart(width)).join('');
	const rows = entrants.map((entrant, index) => {
		const own = matches.filter(match => match.entrants.includes(entrant));
		const cells = entrants.map(other => {
			const match = other !== entrant && own.find(each => each.entrants.includes(other));
			if (!match) return hasWins ? '. ' : '.';
			const seat = match.entrants.indexOf(entrant);
			return match.played > 0 ? `${hasWins ? match.wins[seat] : ''}${judge(match, seat)}` : '';
		});
		return join(labels[index] ?? '', cells);
	});
	// In narrow columns, a number's digits stand one above the other.
	const numbers = entrants.map((_, index) => String(index + 1).padStart(2));
	const heading =
		width < 3
			? [0, 1].map(digit => numbers.map(number => number.charAt(digit)))
			: [numbers.map(number => (hasWins ? `${number} ` : number))];
	return {
		heading: heading.map((cells, row) => join(row > 0 || !hasWins ? '' : 'Wins', cells)),
		rows,
		legend: `Each row:  ${SIGNS}`,
	};
}

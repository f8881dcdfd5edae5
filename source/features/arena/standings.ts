// A tournament's results as a table, sentences and JSON.
import stringWidth from 'string-width';
import {botCommand} from '../../engine/player.js';
import {percent} from '../../engine/text.js';
import {describeFault, MAX_SHOTS_A_CELL} from '../../games/battleboats/bots/fault.js';
import type {Table} from '../../system/table.js';
import {addSums, differ, type Estimate, meanOf, winRate} from './statistics.js';
import type {Entrant, MatchResult, Tournament} from './tournament.js';

export type Standing = {
	readonly entrant: Entrant;
	readonly games: number;
	readonly wins: number;
	/** The share of its games that it won, with forfeited games counted too. */
	readonly share: number;
	readonly rate?: Estimate;
	readonly turns?: Estimate;
	readonly faults: number;
};

/** Each player's totals, best first. Forfeits count towards the order, or being dropped would avoid a strong opponent. */
export function standingsOf({entrants, matches, isSolo}: Tournament): Standing[] {
	const standings = entrants.map(entrant => {
		const own = matches.flatMap(match =>
			match.entrants.includes(entrant) ? {match, seat: match.entrants.indexOf(entrant)} : [],
		);
		const games = own.reduce((sum, {match}) => sum + match.played, 0);
		const forfeited = own.reduce((sum, {match}) => sum + match.forfeited, 0);
		const walkovers = own.reduce((sum, {match, seat}) => sum + (match.walkovers[seat] ?? 0), 0);
		const wins = own.reduce((sum, {match, seat}) => sum + (match.wins[seat] ?? 0), 0);
		const turns = meanOf(addSums(own.flatMap(({match, seat}) => match.turns[seat] ?? [])));
		const faults = own.flatMap(({match}) => match.faults).filter(fault => fault.entrant === entrant).length;
		const share = (wins + walkovers) / (games + forfeited || 1);
		return {entrant, games, wins, share, rate: isSolo ? undefined : winRate(wins, games), turns, faults};
	});
	const score = ({share, turns}: Standing): number => (isSolo ? -(turns?.value ?? 1e9) : share);
	return standings.sort((a, b) => score(b) - score(a) || a.faults - b.faults);
}

const formatInterval = ({low, high}: Estimate, format: (end: number) => number | string): string =>
	low === null || high === null ? '' : ` (${format(low)} to ${format(high)})`;

const formatRate = (rate?: Estimate): string =>
	rate ? percent(rate.value) + formatInterval(rate, end => Math.round(100 * end)) : '-';

const formatMean = (mean?: Estimate): string =>
	mean ? mean.value.toFixed(1) + formatInterval(mean, end => end.toFixed(1)) : '-';

const MAX_LABEL = 20;

/** Keeps the end of a label, since that tells a command, or a student's id, from its neighbours. */
export function shortenLabel(label: string, room = MAX_LABEL): string {
	const [characters, width] = [[...label], Math.min(room, MAX_LABEL)];
	if (stringWidth(label) <= width) return label;
	while (stringWidth(characters.join('')) >= width) characters.shift();
	return `…${characters.join('')}`;
}

/** The standings to read. The brackets are 95% intervals. */
export function standingsTable(
	tournament: Tournament,
	standings: readonly Standing[] = standingsOf(tournament),
	isNarrow = false,
): Table {
	const rows = standings.map(({entrant, games, rate, turns, faults}) => [
		isNarrow ? shortenLabel(entrant.label) : entrant.label,
		...(tournament.isSolo ? [] : [formatRate(rate)]),
		formatMean(turns),
		games,
		`${faults || ''}${entrant.isDropped ? ', dropped' : ''}`,
	]);
	return [
		['Player', ...(tournament.isSolo ? ['Turns (95%)'] : ['Won (95%)', 'Turns to win']), 'Games', 'Faults'],
		...rows,
	];
}

export function standingsCsv(tournament: Tournament): Table {
	const columns = (estimate?: Estimate): (number | string)[] =>
		[estimate?.value, estimate?.low, estimate?.high].map(value =>
			typeof value === 'number' ? Number(value.toFixed(4)) : '',
		);
	return [
		'player games wins win_rate win_rate_low win_rate_high mean_turns mean_turns_low mean_turns_high faults'.split(' '),
		...standingsOf(tournament).map(({entrant, games, wins, rate, turns, faults}) => [
			entrant.label,
			games,
			wins,
			...columns(rate),
			...columns(turns),
			faults,
		]),
	];
}

/** For one player alone, a sentence on each level whose mean turns do not clearly differ from its own. */
export function describeTies(tournament: Tournament, entrant: Entrant): string[] {
	const standings = standingsOf(tournament);
	const own = standings.find(standing => standing.entrant === entrant)?.turns;
	return standings
		.filter(other => other.entrant !== entrant && own && other.turns && !differ(own, other.turns))
		.map(other => `${entrant.label} and ${other.entrant.label} cannot yet be told apart.`);
}

/** The details of the first fault of each kind that each player made. */
export function faultLines({matches, isSolo}: Tournament, only?: Entrant): string[] {
	const faults = matches.flatMap(match => match.faults).filter(({entrant}) => entrant === (only ?? entrant));
	const firsts = faults.filter(
		fault => fault === faults.find(({entrant, kind}) => entrant === fault.entrant && kind === fault.kind),
	);
	return firsts.flatMap(fault => [
		'',
		`${fault.entrant.label}, game ${fault.game}: ${fault.kind}`,
		...describeFault(fault).map(line => `  ${line}`),
		...(isSolo ? [`  A game with a fault counts as ${MAX_SHOTS_A_CELL} turns for each cell.`] : []),
	]);
}

/** The output of `arena --json`. Its keys must not change. */
export function toJson({matches, job, lineup}: Tournament): string {
	const given = ({name, label}: Entrant): string => (lineup.labels.has(name) ? label : (botCommand(name) ?? name));
	const describe = ({entrants, wins, walkovers, turns, faults, played, forfeited}: MatchResult): object => ({
		players: entrants.map(given),
		wins: wins.map((won, seat) => won + (walkovers[seat] ?? 0)),
		played,
		forfeited,
		turns: turns.map(sums => meanOf(sums) ?? null),
		faults: faults.map(({entrant, ...fault}) => ({player: given(entrant), ...fault})),
	});
	return JSON.stringify(
		{seed: job.seed, sandbox: job.sandbox?.kind ?? null, matches: matches.map(describe), leftOut: lineup.leftOut},
		undefined,
		2,
	);
}

import type {Aid} from '../engine/record.js';
import {plural} from '../engine/text.js';
import type {Result} from './result.js';

const AID_REASONS: Record<Aid, string> = {debug: 'debug mode', hints: 'hints', fixed: 'a fixed layout'};

/** The results that share each key, the earliest begun first. */
export function groupBy<Key>(results: readonly Result[], keyOf: (result: Result) => Key): Map<Key, Result[]> {
	const groups = new Map<Key, Result[]>();
	for (const result of [...results].sort(
		(a, b) => Number(a.startedAt > b.startedAt) - Number(a.startedAt < b.startedAt),
	)) {
		const group = groups.get(keyOf(result)) ?? [];
		group.push(result);
		groups.set(keyOf(result), group);
	}
	return groups;
}

/** Gives, for any of these results, what keeps it from being ranked. A ranked game has no such reasons. */
export function judgeRanking(results: readonly Result[]): (result: Result) => string[] {
	const [byLayout, byDraw] = [groupBy(results, result => result.layout), groupBy(results, result => result.draw)];
	return game => {
		// Another game began no later, or stopped sooner, so this one could have learnt from it.
		const isEarlier = (other: Result): boolean =>
			other !== game && (other.startedAt <= game.startedAt || other.playedAt < game.playedAt);
		const isSeen = byLayout.get(game.layout)?.some(isEarlier) || byDraw.get(game.draw)?.some(isEarlier);
		return [...game.aids.map(aid => AID_REASONS[aid]), ...(isSeen ? ['a layout seen before'] : [])];
	};
}

/** The same text for games that are ranked against each other. */
export function leagueOf({score}: Result): string | undefined {
	return score && [score.game, score.mode, ...(score.game === 'battleboats' ? score.fleet : [])].join(' ');
}

function isWon({score}: Result): boolean {
	return score?.game === 'paintball' ? score.ending === 'shot-opponent' : score?.isWon === true;
}

/** Where one of these games ranks, or why it does not, in a sentence for the end screen. */
export function describeRank(results: readonly Result[], id: string | undefined): string {
	const game = results.find(result => result.id === id);
	if (!game?.score) return 'Unranked: it was not saved.';
	const reasonsFor = judgeRanking(results);
	const reasons = reasonsFor(game);
	if (reasons.length > 0) return `Unranked: it used ${reasons.join(', ')}.`;

	const league = results.filter(result => leagueOf(result) === leagueOf(game) && reasonsFor(result).length === 0);
	const wins = league.filter(isWon);
	const {score} = game;
	if (score.game === 'paintball' || !score.isWon)
		return `You have won ${wins.length} of ${plural(league.length, 'ranked game')}.`;
	const turns = wins.flatMap(({score}) => (score?.game === 'battleboats' ? score.turns : []));
	const place = turns.filter(other => other < score.turns).length + 1;
	const best = turns.reduce((a, b) => Math.min(a, b));
	const standing = `Ranks ${place} of ${turns.length} with this fleet.`;
	return `${standing} ${place === 1 ? 'Your best!' : `Your best is ${plural(best, 'turn')}.`}`;
}

import type {Aid} from '../../engine/record.js';
import type {Fact} from '../../engine/scoring.js';
import {plural} from '../../engine/text.js';
import type {Result} from './result.js';

const AID_REASONS: Record<Aid, string> = {debug: 'debug mode', hints: 'hints', fixed: 'a fixed layout'};

/** Groups results by key. Each group is sorted by start time. */
export function groupBy<Key>(results: readonly Result[], keyOf: (result: Result) => Key): Map<Key, Result[]> {
	const groups = new Map<Key, Result[]>();
	const byStart = (a: Result, b: Result) => Number(a.startedAt > b.startedAt) - Number(a.startedAt < b.startedAt);
	for (const result of [...results].sort(byStart)) {
		const group = groups.get(keyOf(result)) ?? [];
		group.push(result);
		groups.set(keyOf(result), group);
	}
	return groups;
}

/** Returns a function that lists why one of these results is unranked. The list is empty for a ranked game. */
export function judgeRanking(results: readonly Result[]): (result: Result) => string[] {
	const [byLayout, bySeed] = [groupBy(results, result => result.layout), groupBy(results, result => result.seedKey)];
	return game => {
		// If another game on the layout started no later or ended sooner, the player may have known the layout.
		const isEarlier = (other: Result): boolean =>
			other !== game && (other.startedAt <= game.startedAt || other.playedAt < game.playedAt);
		const isSeen = byLayout.get(game.layout)?.some(isEarlier) || bySeed.get(game.seedKey)?.some(isEarlier);
		return [...game.aids.map(aid => AID_REASONS[aid]), ...(isSeen ? ['a layout seen before'] : [])];
	};
}

/** Where one of these games ranks, or why it does not. */
export function describeRank(results: readonly Result[], result: Result | undefined): Fact {
	if (!result?.score) return ['Unranked', 'not saved'];
	const reasonsFor = judgeRanking(results);
	const reasons = reasonsFor(result);
	if (reasons.length > 0) return ['Unranked', reasons.join(', ')];

	const {game, score} = result;
	const ranked = results
		.filter(other => other.game === game && other.score?.category === score.category && reasonsFor(other).length === 0)
		.flatMap(other => other.score ?? []);
	const wins = ranked.filter(other => other.isWon);
	const place = score.isWon ? game.scoring.describeWin?.(score, wins) : undefined;
	return place ? ['Rank', place] : ['Won', `${wins.length} of ${plural(ranked.length, 'game')}`];
}

import type {Coroutine} from '../../engine/coroutine.js';
import type {Mark, SharedResult} from '../../engine/definition.js';
import {formatPoint} from '../../engine/grid.js';
import {plural} from '../../engine/text.js';
import {
	endingOf,
	Intent,
	type PaintballEnding,
	type PaintballLayout,
	type PaintballOutcome,
	type PaintballResult,
	type PaintballView,
} from './rules/rules.js';

export const GUESS_PROMPT = 'Enter your guess: ';

export const INTENT_PROMPT = 'Do you want to attack your Opponent or find your Partner: ';

const RESULTS: Record<Exclude<PaintballResult, 'missed'>, string> = {
	'found-partner': 'You found your partner.',
	cheated: "You've already found your partner, don't cheat. You lose a try.",
	'shot-opponent': 'You shot your opponent. You won.',
	'shot-partner': 'Oops, you shot your partner. Game over!!!',
	'alerted-opponent': 'Oops, you alerted your opponent. You lose. Game over.',
};

/** Each ending in a few words. */
export const ENDINGS: Readonly<Record<PaintballEnding, string>> = {
	'shot-opponent': 'won',
	'shot-partner': 'shot the partner',
	'alerted-opponent': 'alerted the opponent',
	'out-of-tries': 'ran out of tries',
};

/** What the handout prints after a move, "1 tries" included; then Scout's clue. */
export function describeOutcome(outcome: PaintballOutcome): string[] {
	const {result, intent, tries, distances} = outcome;
	const person = intent === Intent.OPPONENT ? 'opponent' : 'partner';
	const message = result === 'missed' ? `You missed your ${person}.` : RESULTS[result];
	const remaining = `You have ${tries} tries remaining.`;
	const ending = endingOf(outcome);
	if (ending === 'out-of-tries') return [message, remaining, "You've finished all tries. Game over."];
	const clue = distances ? [`Your opponent is ${distances.opponent} away, your partner ${distances.partner}.`] : [];
	return ending ? [message] : [message, remaining, ...clue];
}

export function describePeople({opponent, partner}: PaintballLayout): string[] {
	return [`Opponent at ${formatPoint(opponent)}`, `Partner at ${formatPoint(partner)}`];
}

export function describeProgress({ending, moves}: PaintballView): string {
	const length = plural(moves.length, 'move');
	if (!ending) return `unfinished after ${length}`;
	return ending === 'shot-opponent' ? `won in ${length}` : `lost in ${length}, ${ENDINGS[ending]}`;
}

export function titleOf({scout}: {readonly scout?: boolean}): string {
	return scout ? 'Scout Paintball' : 'Paintball';
}

export function* describeResult(view: PaintballView): Coroutine<SharedResult> {
	const markOf = ({result}: PaintballOutcome): Mark =>
		result === 'found-partner' ? 'hit' : result === 'shot-opponent' ? 'sunk' : 'miss';
	return {score: describeProgress(view), marks: view.moves.map(markOf)};
}

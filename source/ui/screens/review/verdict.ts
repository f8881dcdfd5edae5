import type {Judgement, Reviewer} from '../../presenter.js';
import {tones} from '../../theme.js';

export type Totals = Pick<Judgement, 'cost' | 'luck'>;

export const ZERO_TOTALS: Totals = {cost: 0, luck: 0};

const AIM_WORDS = ['Sharp', 'Good', 'Loose'];

/** The totals after each move, beginning with the zeros before the first. */
export function runningTotals(moves: readonly Judgement[]): Totals[] {
	const totals = [ZERO_TOTALS];
	for (const move of moves) {
		const {cost, luck} = totals.at(-1) ?? ZERO_TOTALS;
		totals.push({cost: cost + move.cost, luck: luck + move.luck});
	}
	return totals;
}

/** A game's aim and luck, in two words each. */
export function verdictOf({grades}: Reviewer, {cost, luck}: Totals, moves: number): {aim: string; luck: string} {
	const aim = AIM_WORDS[grades.aim.findIndex(most => cost / moves < most)] ?? 'Wild';
	const luckWord = Math.abs(luck) < grades.luck ? 'even' : luck > 0 ? 'good' : 'bad';
	return {aim: `${cost === 0 ? 'Perfect' : aim} aim`, luck: `${luckWord} luck`};
}

const amountOf = (amount: number, {unit}: Reviewer): string => `${tones.strong(Math.abs(amount).toFixed(1))} ${unit}`;

/** `Aim cost 2.5 turns`. */
export function describeAim({cost}: Totals, reviewer: Reviewer): string {
	return `Aim cost ${amountOf(cost, reviewer)}`;
}

/** `Luck gained 2.5 turns`, or `Luck cost 2.5 turns`. */
export function describeLuck({luck}: Totals, reviewer: Reviewer): string {
	return `Luck ${luck <= -0.05 ? 'cost' : 'gained'} ${amountOf(luck, reviewer)}`;
}

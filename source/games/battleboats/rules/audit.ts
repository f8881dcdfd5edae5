import {sha256} from '@noble/hashes/sha2';
import {bytesToHex} from '@noble/hashes/utils';
import type {Point} from '../../../engine/grid.js';
import {covers, formatPlacement, type Placement, placementsOf} from './placement.js';
import {type Answer, Fleet, type ShotLog} from './shot-log.js';
import type {Options, Verdict} from './types.js';
import {lengthsAfloat} from './view.js';

/** A shot at the opponent, and the result that they reported. */
export type Claim = {readonly cell: Point; readonly answer: Answer};

export type Reveal = {readonly reveal: readonly Placement[]; readonly salt: string};

const describe = ({result, boat}: Answer): string => (boat ? `${result} ${formatPlacement(boat)}` : result);

/** The commitment: a SHA-256 of the salt and the boats. It fixes a layout without revealing it. */
export function commitTo(boats: readonly Placement[], salt: string): string {
	return bytesToHex(sha256([salt, ...boats.map(formatPlacement)].join('\n')));
}

/** Whether these answers could be true, as far as can be told before the fleet is revealed. */
export function arePossible(cells: readonly Point[], answers: readonly Answer[], log: ShotLog): boolean {
	const board = log.view();
	const afloat = lengthsAfloat(board);
	const isPossible = (cell: Point, index: number): boolean => {
		const {result, boat} = answers[index] ?? {};
		if ((result !== 'miss' && !log.isFresh(cell)) || (result === 'sunk') !== (boat !== undefined)) return false;
		if (!boat) return true;
		if (!afloat.includes(boat.length) || !covers(boat, cell)) return false;
		afloat.splice(afloat.indexOf(boat.length), 1);
		return placementsOf(boat.length, board).some(place => formatPlacement(place) === formatPlacement(boat));
	};
	return answers.length === cells.length && cells.every(isPossible);
}

/** Checks a revealed fleet against its hash, the rules and every answer given. Returns the first fault. */
export function audit(
	options: Options,
	commit: string,
	{reveal, salt}: Reveal,
	claims: readonly Claim[],
): Omit<Verdict, 'outcome'> | undefined {
	if (commitTo(reveal, salt) !== commit) return {cause: 'moved-boat'};
	let fleet: Fleet;
	try {
		fleet = new Fleet(options, reveal);
	} catch (error) {
		if (error instanceof RangeError) return {cause: 'illegal-fleet'};
		throw error;
	}
	for (const {cell, answer} of claims) {
		const truth = fleet.answer(cell);
		if (describe(truth) !== describe(answer))
			return {cause: 'false-answer', lie: {...cell, claimed: answer.result, truth: truth.result}};
	}
	return undefined;
}

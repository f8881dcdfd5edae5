import {formatPoint, kingMoves, type Point, requirePoint, samePoint} from '../../../engine/grid.js';
import type {Game, SoloGame} from '../../../engine/library.js';
import {orThrow, Problem} from '../../../engine/problem.js';
import {pick, type Random} from '../../../engine/random.js';
import {requireUnfinished} from '../../../engine/rules.js';
import {FIELD, SIZE} from './field.js';

export const STARTING_TRIES = 3;

/** Whom a move is meant for. The values are the letters that the player types. */
export enum Intent {
	OPPONENT = 'O',
	PARTNER = 'P',
}
// The library exports this object, so it is frozen to stop callers changing the rules.
Object.freeze(Intent);

/** `scout` adds a clue to each move: how far that cell is from each person. */
export type PaintballOptions = {readonly scout?: boolean};

/** Where the two people hide. */
export type PaintballLayout = {readonly opponent: Point; readonly partner: Point};

/** A cell on the field, and whom the player means to find there. */
export type PaintballMove = Point & {readonly intent: Intent};

/** What one move did. */
export type PaintballResult = 'missed' | 'found-partner' | 'cheated' | Exclude<PaintballEnding, 'out-of-tries'>;

/** How a game ended. Only `shot-opponent` is a win. */
export type PaintballEnding = 'shot-opponent' | 'shot-partner' | 'alerted-opponent' | 'out-of-tries';

/** A move, its result and the tries left after it. */
export type PaintballOutcome = PaintballMove & {
	readonly result: PaintballResult;
	readonly tries: number;
	/** In Scout, the king's moves from the cell to each person, unless the move cheated or ended the game. */
	readonly distances?: {readonly opponent: number; readonly partner: number};
};

/** What a Paintball player may know. */
export type PaintballView = {
	readonly scout?: true;
	readonly tries: number;
	readonly moves: readonly PaintballOutcome[];
	/** The partner's cell, once found. */
	readonly partner?: Point;
	readonly ending?: PaintballEnding;
};

/** Returns the layout, or a `Problem` if someone is off the field or both share a cell. */
export function checkPeople(layout: PaintballLayout): PaintballLayout | Problem {
	for (const person of ['opponent', 'partner'] as const) {
		if (!FIELD.has(layout[person])) {
			return new Problem(`The ${person} at ${formatPoint(layout[person])} is off the field. Use 0 to ${SIZE - 1}.`);
		}
	}
	if (samePoint(layout.opponent, layout.partner)) {
		return new Problem(`The opponent and the partner are both at ${formatPoint(layout.partner)}. Move one of them.`);
	}
	return layout;
}

function copyPeople(layout: PaintballLayout | undefined): PaintballLayout {
	return {opponent: requirePoint(layout?.opponent), partner: requirePoint(layout?.partner)};
}

function copyOutcome(outcome: PaintballOutcome): PaintballOutcome {
	return outcome.distances ? {...outcome, distances: {...outcome.distances}} : {...outcome};
}

/** Draws a cell for each person who has not been given one. */
export function placePeople(given: Partial<PaintballLayout>, random: Random): PaintballLayout {
	if (given.opponent && given.partner) return {opponent: given.opponent, partner: given.partner};
	// A fair source collides one time in a hundred, so the bound is only for broken ones.
	for (let attempt = 0; attempt < 10_000; attempt++) {
		const drawn = {opponent: pick(FIELD.cells, random), partner: pick(FIELD.cells, random)};
		const layout = {opponent: given.opponent ?? drawn.opponent, partner: given.partner ?? drawn.partner};
		if (!samePoint(layout.opponent, layout.partner)) return copyPeople(layout);
	}
	throw new RangeError('The two people keep colliding. Check that the random source gives varied numbers.');
}

export function judge(
	move: PaintballMove,
	{opponent, partner}: PaintballLayout,
	partnerFound: boolean,
): PaintballResult {
	switch (move.intent) {
		case Intent.OPPONENT:
			if (samePoint(move, opponent)) return 'shot-opponent';
			return samePoint(move, partner) ? 'shot-partner' : 'missed';
		case Intent.PARTNER:
			if (partnerFound) return 'cheated';
			if (samePoint(move, partner)) return 'found-partner';
			return samePoint(move, opponent) ? 'alerted-opponent' : 'missed';
		default:
			throw new RangeError('The intent must be Intent.OPPONENT or Intent.PARTNER.');
	}
}

export function triesAfter(result: PaintballResult, tries: number): number {
	if (result === 'found-partner') return tries * 2;
	return result === 'missed' || result === 'cheated' ? tries - 1 : tries;
}

export function endingOf({result, tries}: PaintballOutcome): PaintballEnding | undefined {
	if (result === 'shot-opponent' || result === 'shot-partner' || result === 'alerted-opponent') return result;
	return tries === 0 ? 'out-of-tries' : undefined;
}

function start(
	{scout}: PaintballOptions,
	given: PaintballLayout,
): SoloGame<PaintballLayout, PaintballMove, PaintballOutcome, PaintballView> {
	const layout = orThrow(checkPeople(copyPeople(given)));
	const moves: PaintballOutcome[] = [];
	let tries = STARTING_TRIES;
	let partner: Point | undefined;
	let ending: PaintballEnding | undefined;

	return {
		play(move) {
			requireUnfinished(ending !== undefined);
			if (!FIELD.has(requirePoint(move))) throw new RangeError(`${formatPoint(move)} is off the field.`);
			const {x, y, intent} = move;
			const result = judge(move, layout, partner !== undefined);
			if (result === 'found-partner') partner = {x, y};
			tries = triesAfter(result, tries);
			const bare = {x, y, intent, result, tries};
			ending = endingOf(bare);
			const distances = {opponent: kingMoves(move, layout.opponent), partner: kingMoves(move, layout.partner)};
			const outcome = scout && !ending && result !== 'cheated' ? {...bare, distances} : bare;
			moves.push(outcome);
			return copyOutcome(outcome);
		},
		view: () => ({
			...(scout && {scout}),
			tries,
			moves: moves.map(copyOutcome),
			...(partner && {partner: {...partner}}),
			...(ending && {ending}),
		}),
		reveal: () => copyPeople(layout),
		isOver: () => ending !== undefined,
	};
}

/** Paintball's rules: hit the opponent, spare the partner. */
export const paintball: Game<PaintballOptions, PaintballLayout, PaintballMove, PaintballOutcome, PaintballView> = {
	deal: (_options, random) => placePeople({}, random),
	start,
};

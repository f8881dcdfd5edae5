// Follows a game over a link from outside, from the moves that both sides have sent.
import type {Seat} from '../../../engine/rules.js';
import {arePossible, audit, type Claim} from './audit.js';
import {houseRulesOf} from './house-rules.js';
import {ShotLog} from './shot-log.js';
import {cellsShotBy, nextShooter, salvoSize} from './turns.js';
import {type Move, type Options, other, type SeatView, type Verdict} from './types.js';

type MoveOf<Kind> = Extract<Move, {kind: Kind}>;

/** One side's moves by kind, and what is known of its fleet. */
type Side = {
	readonly shots: readonly Move[];
	readonly answers: readonly MoveOf<'answers'>[];
	readonly commit?: MoveOf<'commit'>;
	readonly reveal?: MoveOf<'reveal'>;
	readonly hasResigned: boolean;
	readonly log: ShotLog;
	readonly claims: Claim[];
};

function sideOf(options: Options, moves: readonly Move[]): Side {
	return {
		shots: moves.filter(move => move.kind === 'shot' || move.kind === 'salvo'),
		answers: moves.filter(move => move.kind === 'answers'),
		commit: moves.find(move => move.kind === 'commit'),
		reveal: moves.find(move => move.kind === 'reveal'),
		hasResigned: moves.some(move => move.kind === 'resign'),
		log: new ShotLog(options),
		claims: [],
	};
}

/**
 * The game after at most so many turns, as seat 0 would see it with no fleet of its own. It is over only once both
 * fleets are revealed. Throws a `RangeError` if the moves break the rules, or a fleet contradicts its answers.
 */
export function observeGame(
	options: Options,
	moves: readonly (readonly Move[])[],
	maxTurns = Infinity,
): {view: SeatView; turns: number; winner?: Seat; withholder?: Seat} {
	const sides = [sideOf(options, moves[0] ?? []), sideOf(options, moves[1] ?? [])] as const;
	const [mine, theirs] = sides;
	let turns = 0;
	for (let seat: Seat = options.first ?? 0; turns < maxTurns && mine.log.afloat > 0 && theirs.log.afloat > 0; turns++) {
		const [shooter, target] = seat === 0 ? [mine, theirs] : [theirs, mine];
		const [shot, reply] = [shooter.shots[target.log.turns], target.answers[target.log.turns]];
		if (!shot || !reply) break;
		const cells = cellsShotBy(shot, salvoSize(options, shooter.log, target.log));
		if (!arePossible(cells, reply.answers, target.log)) throw new RangeError('An answer cannot be true.');
		target.log.add(cells, reply.answers);
		target.claims.push(
			...cells.map((cell, index) => ({cell, answer: reply.answers[index] ?? {result: 'miss' as const}})),
		);
		seat = nextShooter(options, seat, reply.answers);
	}
	const sunk = sides.findIndex(({log}) => log.afloat === 0);
	const isDecided = sunk >= 0 || (turns < maxTurns && sides.some(side => side.hasResigned));
	const isOver = isDecided && sides.every(side => side.reveal);
	for (const {commit, reveal, claims} of isOver ? sides : []) {
		if (!commit || !reveal || audit(options, commit.commit, reveal, claims))
			throw new RangeError('A fleet fails its check.');
	}
	const loser = sunk >= 0 ? sunk : mine.hasResigned === theirs.hasResigned ? undefined : Number(theirs.hasResigned);
	const verdict: Verdict = {
		outcome: loser === undefined ? 'drawn' : loser === 1 ? 'won' : 'lost',
		cause: sunk >= 0 ? undefined : 'resigned',
	};
	const [home, enemy] = [
		mine.log.view(isOver ? mine.reveal?.reveal : undefined),
		theirs.log.view(isOver ? theirs.reveal?.reveal : undefined),
	];
	const view = {rules: houseRulesOf(options), seat: 0, isPlacing: false, enemy, home, ...(isOver && verdict)};
	const withholder = loser !== undefined && !sides[loser]?.reveal ? loser : undefined;
	return {view, turns, winner: isOver && loser !== undefined ? other(loser) : undefined, withholder};
}

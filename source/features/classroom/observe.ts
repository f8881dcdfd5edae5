// Follows a game of Battleboats from outside, from the moves that both sides have published.
import * as v from 'valibot';
import type {Seat} from '../../engine/rules.js';
import {BATTLEBOATS} from '../../games/battleboats/definition.js';
import {REMOTE_PLAY} from '../../games/battleboats/remote.js';
import {arePossible, audit, type Claim} from '../../games/battleboats/rules/audit.js';
import {houseRulesOf} from '../../games/battleboats/rules/house-rules.js';
import {ShotLog} from '../../games/battleboats/rules/shot-log.js';
import {cellsShotBy, nextShooter, salvoSize} from '../../games/battleboats/rules/turns.js';
import {type Move, type Options, other, type SeatView, type Verdict} from '../../games/battleboats/rules/types.js';
import type {GameFile} from './formats.js';

/** A game as a spectator knows it. It is over only once both sides have revealed, and passed the check. */
export type Observed = {
	readonly view: SeatView;
	readonly turns: number;
	readonly isOver: boolean;
	readonly winner?: Seat;
	/** The side whose own moves admit defeat, but lack the reveal that an honest program sends with them. */
	readonly withholder?: Seat;
};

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

function sortMoves(options: Options, moves: readonly Move[]): Side {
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
 * The game after at most so many turns, as the host would see it with no fleet of its own. Undefined if the two files
 * disagree, the moves break the rules, or a fleet contradicts its answers.
 */
export function observe(host: GameFile, guest: GameFile, maxTurns = Infinity): Observed | undefined {
	const listTerms = ({game, terms, hostStarts}: GameFile): string => JSON.stringify([game, terms, hostStarts]);
	if (host.game !== BATTLEBOATS.name || listTerms(host) !== listTerms(guest)) return undefined;
	const options = REMOTE_PLAY.deal(host.terms, {isFirst: host.hostStarts, salt: ''})?.options;
	const moves = v.safeParse(v.array(v.array(REMOTE_PLAY.message)), [host.moves, guest.moves], {abortEarly: true});
	try {
		return options && moves.success ? replay(options, moves.output, maxTurns) : undefined;
	} catch (error) {
		if (error instanceof RangeError) return undefined;
		throw error;
	}
}

/** Throws a `RangeError` at the first move that cannot be right. */
function replay(options: Options, moves: readonly (readonly Move[])[], maxTurns: number): Observed {
	const sides = [sortMoves(options, moves[0] ?? []), sortMoves(options, moves[1] ?? [])] as const;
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
	return {view, turns, isOver, winner: isOver && loser !== undefined ? other(loser) : undefined, withholder};
}

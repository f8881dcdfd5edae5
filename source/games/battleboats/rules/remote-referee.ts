import type {Point} from '../../../engine/grid.js';
import type {RemoteSide, Stage} from '../../../engine/remote.js';
import {OutOfTurn, type Referee, type Seat, type Viewer} from '../../../engine/rules.js';
import {arePossible, audit, type Claim, commitTo, type Reveal} from './audit.js';
import {houseRulesOf} from './house-rules.js';
import type {Placement} from './placement.js';
import {type Answer, Fleet, ShotLog} from './shot-log.js';
import {cellsShotBy, nextShooter, salvoSize} from './turns.js';
import type {Move, Options, SeatView, Verdict} from './types.js';

function requireInTurn(isExpected: unknown): asserts isExpected {
	if (!isExpected) throw new OutOfTurn();
}

/**
 * Referees seat 0's side of a game over a link. Of seat 1's fleet it holds only a hash and the answers, until the end.
 * A resignation and a shot can be in flight at once, so the verdict must not depend on which arrives first.
 */
export class RemoteReferee implements Referee<Move, SeatView>, RemoteSide {
	readonly remote: RemoteSide = this;
	readonly outbox: Move[] = [];
	private readonly home: ShotLog;
	private readonly enemy: ShotLog;
	private readonly claims: Claim[] = [];
	private readonly hasResigned = [false, false];
	private fleet: Fleet | undefined;
	private readonly theirs: {name?: string; commit?: string; revealed?: Reveal; boats?: readonly Placement[]} = {};
	/** Seat 0's shots that have not been answered. */
	private pending: readonly Point[] | undefined;
	private next: Seat;
	private hasRevealed = false;
	private fault: Omit<Verdict, 'outcome'> | undefined;
	private isOver = false;

	constructor(
		private readonly options: Options,
		private readonly salt: string,
	) {
		[this.home, this.enemy] = [new ShotLog(options), new ShotLog(options)];
		this.next = options.first ?? 0;
	}

	stage(): Stage {
		if (this.isOver) return 'over';
		if (this.hasRevealed) return this.theirs.revealed && !this.pending ? 'confirming' : 'revealing';
		return this.fleet && this.theirs.commit ? 'playing' : 'preparing';
	}

	peerName(): string | undefined {
		return this.theirs.name;
	}

	toMove(): readonly Seat[] {
		const stage = this.stage();
		if (stage === 'preparing') return [...(this.fleet ? [] : [0]), ...(this.theirs.commit ? [] : [1])];
		if (stage === 'playing') return [this.pending ? 1 : this.next];
		return stage === 'over' ? [] : [1];
	}

	play(seat: Seat, move: Move): void {
		if (seat === 0) this.playOwn(move);
		else this.playTheirs(move);
		const isDecided = this.home.afloat === 0 || this.enemy.afloat === 0 || this.hasResigned.includes(true);
		if (!isDecided || this.hasRevealed) return;
		this.hasRevealed = true;
		this.outbox.push({kind: 'reveal', reveal: this.fleet?.boats ?? [], salt: this.salt});
	}

	view(viewer: Viewer, isRevealed: boolean): SeatView {
		return {
			rules: houseRulesOf(this.options),
			salvo: salvoSize(this.options, this.home, this.enemy),
			seat: 0,
			peerName: this.theirs.name,
			isPlacing: viewer === 0 && !this.fleet && !this.isOver,
			enemy: this.enemy.view(this.theirs.boats),
			home: this.home.view(viewer === 0 || isRevealed ? this.fleet?.boats : undefined),
			...(this.isOver && {...this.verdict(), resigned: [0, 1].filter(seat => this.hasResigned[seat])}),
		};
	}

	turns(seat: Seat): number {
		return seat === 0 ? this.enemy.turns + (this.pending ? 1 : 0) : this.home.turns;
	}

	private verdict(): Verdict {
		const [mine, theirs] = this.hasResigned;
		if (this.fault) return {outcome: this.fault.cause === 'left' ? 'drawn' : 'won', ...this.fault};
		// A missing reveal turns a loss into a draw. If it gave a win, a loser would gain from the winner's dropped link.
		const hasWonOnBoard = this.enemy.afloat === 0 || (theirs && !mine && this.home.afloat > 0);
		if (!this.theirs.revealed) return {outcome: hasWonOnBoard ? 'won' : 'drawn', cause: 'unrevealed'};
		if (this.enemy.afloat === 0) return {outcome: 'won'};
		if (this.home.afloat === 0) return {outcome: 'lost'};
		return {outcome: mine && theirs ? 'drawn' : mine ? 'lost' : 'won', cause: 'resigned'};
	}

	private playOwn(move: Move): void {
		if (move.kind === 'name') {
			requireInTurn(this.outbox.length === 0);
			this.outbox.push(move);
		} else if (move.kind === 'stop') {
			requireInTurn(move.reason !== 'silent' || this.hasRevealed);
			if (move.reason !== 'silent') this.fault = {cause: move.reason};
			this.isOver = true;
		} else if (move.kind === 'place') {
			requireInTurn(!this.fleet);
			this.fleet = new Fleet(this.options, move.boats);
			this.outbox.push({kind: 'commit', commit: commitTo(move.boats, this.salt)});
		} else if (move.kind === 'resign') {
			requireInTurn(this.stage() === 'playing');
			this.hasResigned[0] = true;
			this.outbox.push(move);
		} else {
			requireInTurn(this.stage() === 'playing' && !this.pending && this.next === 0);
			this.pending = cellsShotBy(move, salvoSize(this.options, this.home, this.enemy));
			this.outbox.push(move);
		}
	}

	private playTheirs(move: Move): void {
		const {name, commit, revealed} = this.theirs;
		if (move.kind === 'name') {
			requireInTurn(name === undefined);
			this.theirs.name = move.name;
		} else if (move.kind === 'commit') {
			requireInTurn(name !== undefined && !commit);
			this.theirs.commit = move.commit;
		} else if (move.kind === 'answers') {
			this.takeAnswers(move.answers);
		} else if (move.kind === 'resign') {
			requireInTurn(this.fleet && commit && !revealed && !this.hasResigned[1]);
			this.hasResigned[1] = true;
		} else if (move.kind === 'reveal') {
			requireInTurn(commit && this.hasRevealed && !revealed);
			this.theirs.revealed = move;
			this.check();
		} else if (move.kind === 'done') {
			requireInTurn(this.stage() === 'confirming');
			this.isOver = true;
		} else {
			this.answerShots(move);
		}
	}

	private answerShots(move: Move): void {
		const {commit, revealed} = this.theirs;
		const canShoot = commit && !revealed && !this.hasResigned[1] && this.home.afloat > 0 && this.enemy.afloat > 0;
		requireInTurn(this.fleet && canShoot && !this.pending && this.next === 1);
		const cells = cellsShotBy(move, salvoSize(this.options, this.enemy, this.home));
		const answers = cells.map(this.fleet.answer);
		this.home.add(cells, answers);
		this.outbox.push({kind: 'answers', answers});
		this.next = nextShooter(this.options, 1, answers);
	}

	private takeAnswers(answers: readonly Answer[]): void {
		const cells = this.pending;
		requireInTurn(cells);
		if (!arePossible(cells, answers, this.enemy)) {
			this.fault = {cause: 'impossible-answer'};
			this.isOver = true;
			return;
		}
		this.enemy.add(cells, answers);
		this.claims.push(...cells.map((cell, index) => ({cell, answer: answers[index] ?? {result: 'miss' as const}})));
		this.pending = undefined;
		this.next = nextShooter(this.options, 0, answers);
		this.check();
	}

	/** Audits the answers against the revealed fleet. It runs again if an answer arrives after the reveal. */
	private check(): void {
		const {commit, revealed} = this.theirs;
		if (!commit || !revealed) return;
		this.fault = audit(this.options, commit, revealed, this.claims);
		if (!this.fault || this.fault.cause === 'false-answer') this.theirs.boats = revealed.reveal;
		if (this.fault) this.isOver = true;
		else if (!this.pending) this.outbox.push({kind: 'done'});
	}
}

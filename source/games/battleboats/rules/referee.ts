import type {Point} from '../../../engine/grid.js';
import {orThrow} from '../../../engine/problem.js';
import type {Referee, Seat, Viewer} from '../../../engine/rules.js';
import {checkHouseRules, houseRulesOf} from './house-rules.js';
import type {Placement} from './placement.js';
import {RemoteReferee} from './remote-referee.js';
import {Fleet, ShotLog} from './shot-log.js';
import {cellsShotBy, nextShooter, salvoSize} from './turns.js';
import {type Layout, type Move, type Options, other, type SeatView, type Verdict} from './types.js';

/** A seat's fleet, once it is placed, and the shots that were fired at it. */
type SeatState = {readonly log: ShotLog; fleet?: Fleet};

/** Referees a game whose fleets are all in this program. In a game for one, seat 1 holds the hidden fleet and never moves. */
class LocalReferee implements Referee<Move, SeatView> {
	private readonly seats: readonly [SeatState, SeatState];
	private next: Seat;
	private end: {readonly winner: Seat; readonly cause?: Verdict['cause']} | undefined;

	constructor(
		private readonly options: Options,
		layout: Layout,
	) {
		const hidden = options.seats ? undefined : new Fleet(options, layout.boats);
		this.seats = [{log: new ShotLog(options)}, {log: new ShotLog(options), fleet: hidden}];
		this.next = options.first ?? 0;
	}

	toMove(): readonly Seat[] {
		return this.end ? [] : [[0, 1].find(seat => this.isPlacing(seat)) ?? this.next];
	}

	play(seat: Seat, move: Move): void {
		if (move.kind === 'place') this.place(seat, move.boats);
		else if (move.kind === 'resign' && this.options.seats) this.end = {winner: other(seat), cause: 'resigned'};
		else this.shoot(seat, cellsShotBy(move, this.salvoOf(seat)));
	}

	view(viewer: Viewer, isRevealed: boolean): SeatView {
		const seat = viewer === 'spectator' ? 0 : viewer;
		const [own, theirs] = [this.stateOf(seat), this.stateOf(other(seat))];
		return {
			rules: houseRulesOf(this.options),
			salvo: this.salvoOf(seat),
			seat,
			isPlacing: viewer === seat && this.isPlacing(seat),
			enemy: theirs.log.view(isRevealed ? theirs.fleet?.boats : undefined),
			home: own.fleet && own.log.view(isRevealed || viewer === seat ? own.fleet.boats : undefined),
			...(this.end && {outcome: this.end.winner === seat ? 'won' : 'lost', cause: this.end.cause}),
		};
	}

	turns(seat: Seat): number {
		return this.stateOf(other(seat)).log.turns;
	}

	private stateOf(seat: Seat): SeatState {
		return this.seats[seat === 0 ? 0 : 1];
	}

	private salvoOf(seat: Seat): number | undefined {
		return salvoSize(this.options, this.stateOf(seat).log, this.stateOf(other(seat)).log);
	}

	private isPlacing(seat: Seat): boolean {
		return this.options.seats === 2 && !this.stateOf(seat).fleet;
	}

	private place(seat: Seat, boats: readonly Placement[]): void {
		if (!this.isPlacing(seat)) throw new RangeError('There is no fleet to place.');
		this.stateOf(seat).fleet = new Fleet(this.options, boats);
	}

	private shoot(seat: Seat, cells: readonly Point[]): void {
		const {fleet, log} = this.stateOf(other(seat));
		if (!fleet || this.isPlacing(seat)) throw new RangeError('A shot comes before the fleets are placed.');
		const answers = cells.map(fleet.answer);
		log.add(cells, answers);
		if (log.afloat === 0) this.end = {winner: seat};
		this.next = nextShooter(this.options, seat, answers);
	}
}

/** Starts Battleboats for one seat, or for two that shoot in turn. The first to sink a whole fleet wins. */
export function referee(options: Options, layout: Layout): Referee<Move, SeatView> {
	orThrow(checkHouseRules(options, options.seats === 2));
	// Only a game over a link has a salt, for the hash of its fleet.
	return layout.salt ? new RemoteReferee(options, layout.salt) : new LocalReferee(options, layout);
}

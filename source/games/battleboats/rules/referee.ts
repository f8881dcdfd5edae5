import {formatPoint, type Point} from '../../../engine/grid.js';
import {Refusal} from '../../../engine/options.js';
import type {Referee, Rules, Seat} from '../../../engine/rules.js';
import {checkHouseRules, houseRulesOf} from './house-rules.js';
import {battleboats} from './library.js';
import type {Placement} from './placement.js';
import {RemoteReferee} from './remote-referee.js';
import {Fleet, ShotLog} from './shot-log.js';
import {cellsShotBy, nextShooter, salvoSize} from './turns.js';
import {isFriend, type Layout, type Move, type Options, other, type SeatView, type Verdict} from './types.js';

/** Referees a game whose fleets are all in this program. In a game for one, seat 0 has no fleet and seat 1 never moves. */
class LocalReferee implements Referee<Move, SeatView> {
	/** Each seat's fleet, and what the other's shots have shown of it. */
	private readonly sides: readonly [Side, Side];
	private next: Seat;
	private last: Seat | undefined;
	private end: {readonly winner: Seat; readonly cause?: Verdict['cause']} | undefined;
	private turnCount = 0;

	constructor(
		private readonly options: Options,
		layout: Layout,
	) {
		const dealt = isFriend(options.versus) ? undefined : new Fleet(options, layout.boats);
		this.sides = [{log: new ShotLog(options)}, {log: new ShotLog(options), fleet: dealt}];
		this.next = options.first ?? 0;
	}

	toMove(): readonly Seat[] {
		return this.end ? [] : [[0, 1].find(seat => this.isPlacing(seat)) ?? this.next];
	}

	play(seat: Seat, move: Move): void {
		if ('boats' in move) this.place(seat, move.boats);
		else if ('resign' in move && isFriend(this.options.versus)) this.end = {winner: other(seat), cause: 'resigned'};
		else this.shoot(seat, cellsShotBy(move, this.salvoOf(seat)));
	}

	view(seat: Seat, isRevealed: boolean): SeatView {
		const {versus} = this.options;
		const [own, theirs] = [this.sideOf(seat), this.sideOf(other(seat))];
		// Two friends look at one screen, so neither's fleet is shown.
		const showsOwn = isRevealed || !isFriend(versus);
		return {
			versus,
			rules: houseRulesOf(this.options),
			salvo: this.salvoOf(seat),
			seat,
			isPlacing: this.isPlacing(seat),
			enemy: theirs.log.sea(isRevealed ? theirs.fleet?.boats : undefined),
			home: own.fleet && own.log.sea(showsOwn ? own.fleet.boats : undefined),
			...(this.end && {outcome: this.end.winner === seat ? 'won' : 'lost', cause: this.end.cause}),
		};
	}

	turns(): number {
		return this.turnCount;
	}

	private sideOf(seat: Seat): Side {
		return this.sides[seat === 0 ? 0 : 1];
	}

	private salvoOf(seat: Seat): number | undefined {
		return salvoSize(this.options, this.sideOf(seat).log, this.sideOf(other(seat)).log);
	}

	private isPlacing(seat: Seat): boolean {
		return this.options.versus !== undefined && !this.sideOf(seat).fleet;
	}

	private place(seat: Seat, boats: readonly Placement[]): void {
		if (!this.isPlacing(seat)) throw new RangeError('There is no fleet to place.');
		this.sideOf(seat).fleet = new Fleet(this.options, boats);
	}

	private shoot(seat: Seat, cells: readonly Point[]): void {
		const {versus} = this.options;
		const {fleet, log} = this.sideOf(other(seat));
		if (!fleet || this.isPlacing(seat)) throw new RangeError('A shot comes before the fleets are placed.');
		const isComputer = seat === 1 && !isFriend(versus);
		const wasted = isComputer ? cells.find(cell => !log.isFresh(cell)) : undefined;
		if (wasted) throw new RangeError(`The computer cannot shoot at ${formatPoint(wasted)}.`);
		const answers = cells.map(fleet.answer);
		log.note(cells, answers, isComputer && this.last === seat);
		this.last = seat;
		if (!isComputer) this.turnCount++;
		if (log.afloat === 0) this.end = {winner: seat};
		this.next = nextShooter(this.options, seat, answers);
	}
}

type Side = {readonly log: ShotLog; fleet?: Fleet};

/** Battleboats for one seat, or for two that shoot in turn. The first to sink a whole fleet wins. */
export const RULES: Rules<Options, Layout, Move, SeatView> = {
	deal: (options, random) => (isFriend(options.versus) ? {boats: []} : battleboats.deal(options, random)),
	start(options, layout) {
		const rules = checkHouseRules(options, options.versus !== undefined);
		if (rules instanceof Refusal) throw new RangeError(rules.message);
		return options.versus === 'remote' ? new RemoteReferee(options, layout) : new LocalReferee(options, layout);
	},
};

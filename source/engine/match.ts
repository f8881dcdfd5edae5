import * as v from 'valibot';
import {definitionOf} from '../games/list.js';
import {dayOf} from './daily.js';
import type {GameDefinition, Player} from './definition.js';
import {type Aid, type GameRecord, playRecord, playSeated, type SeatedMove, seated} from './record.js';
import type {ControlMove, LinkState} from './remote.js';
import {isOver, OutOfTurn, type Referee, type Seat} from './rules.js';
import type {Snapshot} from './snapshot.js';

/** What a game is given besides its record. */
export type Hooks = {
	/** Gets the record after each move or aid, before it can be shown. Later moves are added to the same list. */
	keep?(record: GameRecord, isOver: boolean): void;
	/** A record's moves, for the computer to repeat in place of choosing its own. */
	readonly script?: readonly SeatedMove[];
};

/** A game in progress. Every move, from any seat and either front end, comes through here. It gives out no layout. */
export class Match<Move extends object = object, View = unknown> {
	/** Who fills each seat. */
	readonly players: readonly Player[];
	/** Called after each move has been kept. */
	onMove: (() => void) | undefined;
	/** The moves that have come over a link. */
	received: number;
	private readonly definition: GameDefinition;
	private readonly referee: Referee<object, unknown>;
	private readonly day: string | undefined;
	private readonly moves: SeatedMove[];
	private record: GameRecord;
	private debug = false;
	private latest: Snapshot<View> | undefined;

	/** Takes the game up where its record ends. Throws a `RangeError` if the record breaks the rules. */
	constructor(
		record: GameRecord,
		private readonly hooks: Hooks = {},
	) {
		this.definition = definitionOf(record.game);
		this.referee = playRecord(this.definition.rules, record);
		this.players = this.definition.playersOf(record.options);
		this.day = dayOf(record);
		this.moves = [...record.moves];
		this.received = this.moves.filter(({seat = 0}) => this.players[seat] === 'remote').length;
		this.record = {...record, moves: this.moves};
	}

	get isOver(): boolean {
		return isOver(this.referee);
	}

	/** Whether `advance` has a move to make. */
	get isComputersMove(): boolean {
		return this.seatToMove('computer') !== undefined;
	}

	/** The game as it stands. It is the same object until something changes. */
	get snapshot(): Snapshot<View> {
		this.latest ??= this.takeSnapshot();
		return this.latest;
	}

	/** Makes the keyboard's move. Throws a `RangeError`, and changes nothing, if the rules refuse it. */
	play(move: Move | ControlMove): void {
		this.apply(seated(this.keyboardSeat(), move));
	}

	/** Makes the computer's move, if it is to move. */
	advance(): boolean {
		const seat = this.seatToMove('computer');
		const move = seat === undefined ? undefined : this.computerMove(seat);
		if (move) this.apply(move);
		return move !== undefined;
	}

	/** How a game over a link finds its other side. */
	get link(): LinkState | undefined {
		return this.record.link;
	}

	/** What the other program must be told, in order. */
	get outbox(): readonly object[] {
		return this.referee.remote?.outbox ?? [];
	}

	/** Changes the link's details. They are kept with the moves, once there are any. */
	setLink(link: LinkState): void {
		this.record = {...this.record, link};
		if (this.moves.length > 0) this.changed();
	}

	/** What a host tells a guest of this game. */
	offer(): {game: string; terms: unknown; hostStarts: boolean} {
		const {terms, isFirst = true} = this.definition.remote?.offerOf(this.record.options) ?? {};
		return {game: this.record.game, terms, hostStarts: isFirst};
	}

	/** Gives the other program the player's name, unless one has been given. Returns the one that stands. */
	introduce(name: string): string {
		if (this.outbox.length === 0 && !this.isOver) this.play({name});
		const [first = {}] = this.outbox;
		return 'name' in first ? String(first.name) : name;
	}

	/** Makes the other program's move. One of the wrong shape, or against the rules, ends the game in this side's favour. */
	receive(message: unknown): void {
		const move = v.safeParse(this.definition.stored.move, message);
		try {
			if (!move.success) throw new RangeError('A move has the wrong shape.');
			const {seat: _claimed, ...rest}: SeatedMove = move.output;
			this.apply(seated(this.players.indexOf('remote'), rest));
		} catch (error) {
			if (!(error instanceof RangeError)) throw error;
			this.play({stop: error instanceof OutOfTurn ? 'out-of-turn' : 'illegal'});
		}
	}

	/** Notes an aid in the record. After the end, an aid can no longer help. */
	use(aid: Aid): void {
		if (this.isOver || this.record.aids.includes(aid)) return;
		this.record = {...this.record, aids: [...this.record.aids, aid]};
		this.changed();
	}

	/** Shows or hides what is hidden. */
	setDebug(debug: boolean): void {
		if (!this.canDebug) return;
		// Over a link there is nothing hidden here to show, so it is no aid.
		if (debug && !this.referee.remote) this.use('debug');
		this.debug = debug;
		this.latest = undefined;
	}

	/** Friends at one keyboard share the screen, so until the end it hides both layouts. A replay has no such need. */
	private get canDebug(): boolean {
		return this.isOver || this.hooks.script !== undefined || this.players[1] !== 'keyboard';
	}

	private apply(move: SeatedMove): void {
		playSeated(this.referee, move);
		this.moves.push(move);
		// The end shows everything anyway, so the debug panel makes way for the score.
		if (this.isOver) this.debug = false;
		if (this.players[move.seat ?? 0] === 'remote') this.received++;
		this.changed();
		this.onMove?.();
	}

	private changed(): void {
		this.latest = undefined;
		this.hooks.keep?.(this.record, this.isOver);
	}

	private computerMove(seat: Seat): SeatedMove | undefined {
		if (this.hooks.script) return this.hooks.script[this.moves.length];
		const move = this.definition.computerMove?.(this.referee.view(seat, false), this.record.seed);
		return move && seated(seat, move);
	}

	private seatToMove(player: Player): Seat | undefined {
		return this.referee.toMove().find(seat => this.players[seat] === player);
	}

	private keyboardSeat(): Seat {
		return this.seatToMove('keyboard') ?? this.players.indexOf('keyboard');
	}

	private takeSnapshot(): Snapshot<View> {
		const {definition, referee, debug, isOver} = this;
		const {game, options, seed, aids} = this.record;
		const seat = this.keyboardSeat();
		const view = referee.view(seat, debug || isOver);
		return {
			game,
			title: definition.titleOf(options),
			standing: definition.standingOf(view),
			seed,
			day: this.day,
			isFixed: aids.includes('fixed'),
			isAided: aids.length > 0,
			choices: definition.choicesOf(options),
			grid: definition.gridOf(options),
			// The list pairs a game's definition with its presenters, which alone name its view.
			view: view as View,
			turns: referee.turns(),
			moves: this.moves.length,
			seat,
			isMyMove: this.seatToMove('keyboard') !== undefined,
			isBetweenFriends: this.players.length > 1 && !this.players.includes('computer'),
			stage: referee.remote?.stage(),
			rival: referee.remote?.rival(),
			isOver,
			debug,
			canDebug: this.canDebug,
		};
	}
}

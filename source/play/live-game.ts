import {type Aid, type GameRecord, playRecord, playSeated, type SeatedMove, seated} from '../engine/record.js';
import {isOver, type Referee, type Seat} from '../engine/rules.js';
import type {GameDefinition, Player} from '../games/definition.js';
import {definitionOf} from '../games/list.js';
import type {Snapshot} from './snapshot.js';

/** What a game is given besides its record. */
export type Hooks = {
	/** Gets the record after each move or aid, before it can be shown. Later moves are added to the same list. */
	keep?(record: GameRecord, isOver: boolean): void;
	/** A record's moves, for the computer to repeat in place of choosing its own. */
	readonly script?: readonly SeatedMove[];
};

/** A game in progress. Every move, from any seat and either front end, comes through here. It gives out no layout. */
export class LiveGame<Move extends object = object, View = unknown> {
	/** Who fills each seat. */
	readonly players: readonly Player[];
	private readonly definition: GameDefinition;
	private readonly referee: Referee<object, unknown>;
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
		this.moves = [...record.moves];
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
	play(move: Move): void {
		this.apply(seated(this.keyboardSeat(), move));
	}

	/** Makes the computer's move, if it is to move. */
	advance(): boolean {
		const seat = this.seatToMove('computer');
		const move = seat === undefined ? undefined : this.computerMove(seat);
		if (move) this.apply(move);
		return move !== undefined;
	}

	/** Notes an aid in the record. After the end, an aid can no longer help. */
	use(aid: Aid): void {
		if (this.isOver || this.record.aids.includes(aid)) return;
		this.record = {...this.record, aids: [...this.record.aids, aid]};
		this.changed();
	}

	/** Shows or hides what is hidden. */
	setDebug(debug: boolean): void {
		if (debug) this.use('debug');
		this.debug = debug;
		this.latest = undefined;
	}

	private apply(move: SeatedMove): void {
		playSeated(this.referee, move);
		this.moves.push(move);
		// The end shows everything anyway, so the debug panel makes way for the score.
		if (this.isOver) this.debug = false;
		this.changed();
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
		const view = referee.view(this.keyboardSeat(), debug || isOver);
		return {
			game,
			title: definition.titleOf(options),
			standing: definition.standingOf(view),
			seed,
			isFixed: aids.includes('fixed'),
			isAided: aids.length > 0,
			choices: definition.choicesOf(options),
			grid: definition.gridOf(options),
			// The list pairs a game's definition with its presenters, which alone name its view.
			view: view as View,
			turns: referee.turns(),
			moves: this.moves.length,
			isOver,
			debug,
		};
	}
}

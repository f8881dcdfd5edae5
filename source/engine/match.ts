import type {Clock, Pause, Timed} from './clock.js';
import {isPerson, KEYBOARD, type Player} from './player.js';
import type {Aid, GameRecord} from './record.js';
import type {ControlMove, LinkState, RemoteSide} from './remote.js';
import {playMove, type Referee, type Seat, type SeatedMove, type Viewer} from './rules.js';
import {playersOf} from './seating.js';
import {describeSetup, type Snapshot} from './snapshot.js';

/** One game in progress. It asks each player for a move in turn, saves the move, and tells whoever is watching. */
export class Match<Move extends object = object, View = unknown> {
	/** The game so far, hidden layout included. Draw from `snapshot`, never from this. */
	record: GameRecord;
	private readonly referee: Referee<object, unknown>;
	private readonly moves: SeatedMove[];
	private readonly watchers = new Set<() => void>();
	private running: {players: readonly Player[]; resolve(): void; reject(error: unknown): void} | undefined;
	/** Cancels the moves that players have promised. It is reused until it aborts, since making one is slow. */
	private request: AbortController | undefined;
	private promised = 0;
	/** What the players said as they left. */
	private remarks: string[] = [];
	/** While the clock runs: how to read it, and its reading at the last move. */
	private timer: {readonly clock: Clock; since: number} | undefined;
	private debug = false;
	private latest: Snapshot<View> | undefined;

	/**
	 * Replays the record, and throws a `RangeError` if it breaks the rules. No player is asked until `run`.
	 * `save` gets the record after each change, before any watcher hears of it.
	 */
	constructor(
		record: GameRecord,
		private readonly save?: (record: GameRecord, isOver: boolean) => void,
	) {
		this.referee = record.game.rules.referee(record.options, record.layout);
		for (const {seat = 0, ...move} of record.moves) playMove(this.referee, seat, move);
		this.moves = [...record.moves];
		this.record = {...record, moves: this.moves};
	}

	get isOver(): boolean {
		return this.referee.toMove().length === 0;
	}

	get remote(): RemoteSide | undefined {
		return this.referee.remote;
	}

	/** The turns taken. Against the computer, its reply counts as part of the person's turn. */
	get turns(): number {
		const {players} = this.record;
		const counts = (name: string): boolean => isPerson(name) || !players.some(isPerson);
		return players.reduce((sum, name, seat) => sum + (counts(name) ? this.referee.turns(seat) : 0), 0);
	}

	/** The game as this keyboard's player sees it, or else a spectator. It is the same object until something changes. */
	get snapshot(): Snapshot<View> {
		this.latest ??= this.takeSnapshot();
		return this.latest;
	}

	/** Asks the players for moves. Resolves when the game ends or is stopped, and rejects if a promised move fails. */
	run(players: readonly Player[] = playersOf(this.record)): Promise<void> {
		this.stop();
		const done = new Promise<void>((resolve, reject) => {
			this.running = {players, resolve, reject};
		});
		this.askPlayers();
		return done;
	}

	/** Stops asking for moves, and cancels any that a player is still thinking about. */
	stop(): void {
		const {running, isOver} = this;
		this.cancelPromised();
		this.running = undefined;
		const leave = (player: Player, seat: Seat): string | undefined =>
			player.leave?.(isOver ? this.referee.view(seat, true) : undefined);
		this.remarks.push(...(running?.players.flatMap((player, seat) => leave(player, seat) ?? []) ?? []));
		if (this.remarks.length > 0) this.latest = undefined;
		running?.resolve();
	}

	/** Times the moves from now on, in a game against the clock. */
	startClock(clock: Clock): void {
		if (this.record.game.rules.addTime) this.timer ??= {clock, since: Math.round(clock())};
	}

	/** While the clock runs, the milliseconds until it reaches another whole second. */
	get untilNextSecond(): number | undefined {
		if (!this.timer || this.isOver) return undefined;
		const moves: readonly Timed<SeatedMove>[] = this.moves;
		return 1000 - (moves.reduce((sum, {ms = 0}) => sum + ms, this.msSinceMove) % 1000);
	}

	/** Brings the time in `snapshot` up to date. It saves nothing. */
	readClock(): void {
		this.latest = undefined;
	}

	/** Stops the clock, and stores the time played since the last move. */
	stopClock(): void {
		if (this.timer && !this.isOver) this.apply(0, {kind: 'pause'} satisfies Pause);
		this.timer = undefined;
	}

	/** Calls back after every move. Returns a function that stops it. */
	watch(listener: () => void): () => void {
		this.watchers.add(listener);
		return () => this.watchers.delete(listener);
	}

	/** Makes a move, by default the keyboard's. Throws a `RangeError`, and changes nothing, if the rules refuse it. */
	play(move: Move | ControlMove, seat: Seat = this.keyboardSeat() ?? 0): void {
		this.apply(seat, move);
		this.askPlayers();
	}

	/** What a viewer is shown. Hidden things are in it only if `isRevealed`. */
	view(viewer: Viewer, isRevealed = false): View {
		const {game, players} = this.record;
		const view = this.referee.view(viewer, isRevealed);
		// Only a game's own presenters name its view's type, and app/games.ts pairs them with it.
		return (game.opponents?.addPlayers(view, players, isRevealed) ?? view) as View;
	}

	/** Changes the details for reconnecting. They are saved from the game's first move until its end. */
	setLink(link: LinkState): void {
		this.record = {...this.record, link};
		if (this.moves.length > 0 && !this.isOver) this.changed();
	}

	/** Notes in the record that an aid was used, unless the game is already over. */
	use(aid: Aid): void {
		if (this.isOver || this.record.aids.includes(aid)) return;
		this.record = {...this.record, aids: [...this.record.aids, aid]};
		this.changed();
	}

	/** Turns debug mode, which shows what is hidden, on or off. */
	setDebug(debug: boolean): void {
		// Debug mode does not unrank a game over a link, since this program lacks the other side's layout.
		if (debug && this.canDebug && !this.remote) this.use('debug');
		this.debug = debug && this.canDebug;
		this.latest = undefined;
	}

	/** Two people at one keyboard share the screen, so it must hide both layouts until the end. */
	private get canDebug(): boolean {
		return this.isOver || this.record.players.filter(name => name === KEYBOARD).length < 2;
	}

	private get msSinceMove(): number {
		return this.timer && !this.isOver ? Math.round(this.timer.clock()) - this.timer.since : 0;
	}

	/** The match loop. It goes on while players answer at once, and is entered again when a later answer arrives. */
	private askPlayers(): void {
		while (this.referee.toMove().some(seat => this.ask(seat)));
		if (this.isOver) this.stop();
	}

	/** Asks one player for a move. True if they made it at once. */
	private ask(seat: Seat): boolean {
		const {running} = this;
		const player = running?.players[seat];
		if (!running || !player) return false;
		this.request ??= new AbortController();
		const {signal} = this.request;
		const answer = player.move(this.referee.view(seat, false), signal);
		if (!(answer instanceof Promise)) {
			if (answer) this.apply(seat, answer);
			return answer !== undefined;
		}
		this.promised++;
		const accept = (move: object): void => {
			if (signal.aborted) return;
			this.promised--;
			this.play(move as Move, seat);
		};
		answer.then(accept).catch(error => signal.aborted || running.reject(error));
		return false;
	}

	private apply(seat: Seat, untimed: object): void {
		const {timer} = this;
		const ms = this.msSinceMove;
		const move = timer ? {...untimed, ms} : untimed;
		playMove(this.referee, seat, move);
		if (timer) timer.since += ms;
		this.moves.push(seat === 0 ? move : {seat, ...move});
		// Any other promised move was chosen for a position that has now changed.
		this.cancelPromised();
		// The end reveals everything, so the debug panel is closed to make room for the score.
		if (this.isOver) this.debug = false;
		this.changed();
		if (this.isOver) this.stop();
		for (const listener of this.watchers) listener();
	}

	private cancelPromised(): void {
		if (this.promised === 0) return;
		this.request?.abort();
		[this.request, this.promised] = [undefined, 0];
	}

	private changed(): void {
		this.latest = undefined;
		this.save?.(this.record, this.isOver);
	}

	/** The keyboard's seat. If it has two, this is the one whose turn it is. */
	private keyboardSeat(): Seat | undefined {
		const {players} = this.record;
		return [...this.referee.toMove(), ...players.keys()].find(seat => players[seat] === KEYBOARD);
	}

	private takeSnapshot(): Snapshot<View> {
		const {record, debug, isOver, remote} = this;
		const seat = this.keyboardSeat();
		const untimed = this.view(seat ?? 'spectator', debug || isOver);
		const view = (record.game.rules.addTime?.(untimed, this.msSinceMove) ?? untimed) as View;
		return {
			...describeSetup(record),
			standing: record.game.wording.describeProgress(view),
			view,
			turns: this.turns,
			moves: this.moves.length,
			seat: seat ?? 0,
			isMyMove: seat !== undefined && this.referee.toMove().includes(seat),
			stage: remote?.stage(),
			peerName: remote?.peerName(),
			isOver,
			remarks: this.remarks,
			debug,
			canDebug: this.canDebug,
		};
	}
}

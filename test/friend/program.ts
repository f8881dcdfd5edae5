import {vi} from 'vitest';
import {LiveGame} from '../../source/engine/match.js';
import {BATTLEBOATS} from '../../source/games/battleboats/definition.js';
import {describeEnd} from '../../source/games/battleboats/wording.js';
import {parseCode} from '../../source/link/code.js';
import {joinGame} from '../../source/link/guest.js';
import {hostGame, hostNewGame} from '../../source/link/host.js';
import {Meeting} from '../../source/link/session.js';
import {describeMeeting} from '../../source/link/status.js';

/** Lets this many milliseconds pass on the fake clock. */
export const pass = (ms = 50) => vi.advanceTimersByTime(ms);

/** One player's program, without a screen. Its saves are in memory, and outlive a restart. */
export class Program {
	meeting = new Meeting();
	/** The record last saved. */
	saved;
	private readonly venue;

	constructor(network, name) {
		const keep = record => {
			this.saved = {...record, moves: [...record.moves]};
		};
		this.venue = {network, name, open: record => new LiveGame(record, {keep})};
	}

	get game() {
		return this.meeting.game;
	}

	get view() {
		return this.game.snapshot.view;
	}

	/** The game's last words, or else the line on how the link stands. */
	get words() {
		return this.game.isOver ? describeEnd(this.view) : describeMeeting(this.meeting, this.game.snapshot);
	}

	/** Hosts a new game, and gives its code. */
	host(choices, where = {port: 0}) {
		hostNewGame(this.meeting, this.venue, 'battleboats', BATTLEBOATS.remote.termsFor(choices), where);
		return this.opened();
	}

	join(code) {
		joinGame(this.meeting, this.venue, code);
		return this;
	}

	/** Starts afresh from the last save. A guest may be given a new code, and a host gives its own. */
	async resume(code?) {
		const record = JSON.parse(JSON.stringify(this.saved));
		const {role, words, port} = record.link;
		this.meeting = new Meeting();
		this.meeting.begin(this.venue.open(record));
		if (role === 'guest') return void this.join(code ?? {words, port});
		hostGame(this.meeting, this.venue);
		return this.opened();
	}

	private async opened() {
		await new Promise(resolve => this.meeting.listen(resolve));
		return parseCode(this.meeting.invitation ?? '');
	}
}

import {vi} from 'vitest';
import {Match} from '../../source/engine/match.js';
import {BATTLEBOATS} from '../../source/games/battleboats/definition.js';
import {describeEnd} from '../../source/games/battleboats/wording.js';
import {parseCode} from '../../source/link/code.js';
import {joinGame} from '../../source/link/guest.js';
import {hostGame, hostNewGame} from '../../source/link/host.js';
import {LinkSession} from '../../source/link/session.js';
import {describeLink} from '../../source/link/status.js';
import {encodeRecord} from '../../source/saves/record-format.js';

/** Lets this many milliseconds pass on the fake clock. */
export const pass = (ms = 50) => vi.advanceTimersByTime(ms);

/** One player's program, without a screen. Its saves are in memory, and outlive a restart. */
export class Program {
	session = new LinkSession();
	/** The record last saved. */
	saved;
	private readonly deps;

	constructor(network, name) {
		const keep = record => {
			this.saved = {...record, moves: [...record.moves]};
		};
		this.deps = {network, name, games: [BATTLEBOATS], open: record => new Match(record, keep)};
	}

	get game() {
		return this.session.match;
	}

	get view() {
		return this.game.snapshot.view;
	}

	/** The game's last words, or else the line on how the link stands. */
	get words() {
		return this.game.isOver ? describeEnd(this.view) : describeLink(this.session, this.game.snapshot);
	}

	/** Hosts a new game, and gives its code. */
	host(choices, where = {port: 0}) {
		hostNewGame(this.session, this.deps, BATTLEBOATS, BATTLEBOATS.remote.termsFor(choices), where);
		return this.opened();
	}

	join(code) {
		joinGame(this.session, this.deps, code);
		return this;
	}

	/** Starts afresh from the last save. A guest may be given a new code, and a host gives its own. */
	async resume(code?) {
		const record = {...JSON.parse(encodeRecord(this.saved)), game: BATTLEBOATS};
		const {role, words, port} = record.link;
		this.session = new LinkSession();
		this.session.begin(this.deps.open(record));
		if (role === 'guest') return void this.join(code ?? {words, port});
		hostGame(this.session, this.deps);
		return this.opened();
	}

	private async opened() {
		await new Promise(resolve => this.session.listen(resolve));
		return parseCode(this.session.invitation ?? '');
	}
}

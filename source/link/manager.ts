import type {GameDefinition} from '../engine/definition.js';
import type {Match} from '../engine/match.js';
import type {Choices} from '../engine/options.js';
import {Problem} from '../engine/problem.js';
import type {GameRecord} from '../engine/record.js';
import type {Code, Listening} from './code.js';
import {isPeerExpected, outboxOf} from './remote-player.js';
import {type LinkDeps, LinkSession} from './session.js';

export type Role = (session: LinkSession, deps: LinkDeps) => Promise<void>;

/** Owns the current link session, if any. The network code is loaded only when one starts. */
export class LinkManager<Game extends {readonly match: Match}> {
	current: LinkSession | undefined;
	/** The player's name, for the other side. */
	name: () => string = () => 'Player';
	/** `onChange` is called after the session changes, and `onBell` when a long wait for a move ends. */
	onChange: () => void = () => {};
	onBell: () => void = () => {};
	/** Reconnects a game that a feature carries instead of TCP. The app sets it, if it has such a feature. */
	reconnectVia: Role = async session =>
		session.fail('This game cannot be reconnected: this build lacks the feature that carried it.');
	private readonly opened = new WeakMap<Match, Game>();

	constructor(
		private readonly games: readonly GameDefinition[],
		private readonly open: (record: GameRecord) => Game,
	) {}

	/** The current session's game, once the two sides have connected. */
	get game(): Game | undefined {
		const match = this.current?.match;
		return match && outboxOf(match).length > 0 ? this.opened.get(match) : undefined;
	}

	/** The session that this game is being played in, if any. */
	sessionFor({match}: Game): LinkSession | undefined {
		return this.current?.match === match ? this.current : undefined;
	}

	/** Hosts a new game. Nothing is saved until a guest joins. */
	host(game: GameDefinition, choices: Choices, where: Listening): LinkSession | Problem {
		const terms = game.remote?.termsFor(choices) ?? new Problem('That game is for one player.');
		if (terms instanceof Problem) return terms;
		return this.start(async (session, deps) =>
			(await import('./host.js')).hostNewGame(session, deps, game, terms, where),
		);
	}

	/** Joins a host, or returns to the `saved` game under this code. */
	join(code: Code, saved?: Game): LinkSession {
		return this.start(async (session, deps) => (await import('./guest.js')).joinGame(session, deps, code), saved);
	}

	/** Closes any other game's session, and reconnects this game if it is a network game that needs its link. */
	reconnectIfNeeded(open: Game): void {
		const {link} = open.match.record;
		if (this.sessionFor(open) && this.current?.status !== 'failed') return;
		this.close();
		if (!link || !isPeerExpected(open.match)) return;
		if (link.via) this.start(this.reconnectVia, open);
		else if (link.role === 'guest') this.join({words: link.words, port: link.port, address: link.address}, open);
		else this.start(async (session, deps) => (await import('./host.js')).hostGame(session, deps), open);
	}

	close(): void {
		this.current?.close();
		this.current = undefined;
	}

	/** Closes any session, and starts one that `takeRole` makes a host or a guest. */
	start(takeRole: Role, saved?: Game): LinkSession {
		this.close();
		const session = new LinkSession();
		this.current = session;
		session.listen(() => this.onChange());
		session.onBell = () => this.onBell();
		const keep = (open: Game): Match => {
			this.opened.set(open.match, open);
			return open.match;
		};
		if (saved) session.begin(keep(saved));
		void import('./network.js').then(({TCP}) =>
			takeRole(session, {network: TCP, games: this.games, name: this.name(), open: record => keep(this.open(record))}),
		);
		return session;
	}
}

import type {Match} from '../engine/match.js';
import {type Choices, Refusal} from '../engine/options.js';
import type {GameRecord} from '../engine/record.js';
import {definitionOf} from '../games/list.js';
import type {AutosavedGame} from '../play/autosaved-game.js';
import type {Code} from './code.js';
import {type LinkDeps, LinkSession} from './session.js';

/** Where a host listens. With no address it is loopback, and port 0 means any. */
export type Listening = {readonly address?: string; readonly port: number};

/** The player's one game over a link. The network's code is loaded only when there is such a game. */
export class LinkManager {
	current: LinkSession | undefined;
	/** The player's name, for the other side. */
	name: () => string = () => 'Player';
	/** Called after the current meeting changes, and when a long wait for a move has ended. */
	onChange: () => void = () => {};
	onBell: () => void = () => {};
	private readonly opened = new WeakMap<Match, AutosavedGame>();

	constructor(private readonly open: (record: GameRecord) => AutosavedGame) {}

	/** The current meeting's game, once the two sides have met. */
	get game(): AutosavedGame | undefined {
		const game = this.current?.game;
		return game && game.outbox.length > 0 ? this.opened.get(game) : undefined;
	}

	/** The meeting that this game is being played in, if any. */
	of({game}: AutosavedGame): LinkSession | undefined {
		return this.current?.game === game ? this.current : undefined;
	}

	/** Hosts a new game. Nothing is saved until a guest joins. */
	host(game: string, choices: Choices, where: Listening): LinkSession | Refusal {
		const terms = definitionOf(game).remote?.termsFor(choices) ?? new Refusal('That game is for one player.');
		if (terms instanceof Refusal) return terms;
		return this.start(async (session, deps) =>
			(await import('./host.js')).hostNewGame(session, deps, game, terms, where),
		);
	}

	/** Joins a host, or returns to the `saved` game under this code. */
	join(code: Code, saved?: AutosavedGame): LinkSession {
		return this.start(async (session, deps) => (await import('./guest.js')).joinGame(session, deps, code), saved);
	}

	/** Ends any other game's meeting, and reconnects this game if it is an unfinished one over a link. */
	follow(open: AutosavedGame): void {
		const {link, isOver} = open.game;
		if (this.of(open) && this.current?.status !== 'failed') return;
		this.close();
		if (!link || isOver) return;
		if (link.role === 'guest') this.join({words: link.words, port: link.port, address: link.address}, open);
		else this.start(async (session, deps) => (await import('./host.js')).hostGame(session, deps), open);
	}

	close(): void {
		this.current?.close();
		this.current = undefined;
	}

	private start(takeRole: (session: LinkSession, deps: LinkDeps) => Promise<void>, saved?: AutosavedGame): LinkSession {
		this.close();
		const session = new LinkSession();
		this.current = session;
		session.listen(() => this.onChange());
		session.onBell = () => this.onBell();
		const keep = (open: AutosavedGame): Match => {
			this.opened.set(open.game, open);
			return open.game;
		};
		if (saved) session.begin(keep(saved));
		void import('./network.js').then(({TCP}) =>
			takeRole(session, {network: TCP, name: this.name(), open: record => keep(this.open(record))}),
		);
		return session;
	}
}

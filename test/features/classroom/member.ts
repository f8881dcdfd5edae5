import {vi} from 'vitest';
import {Match} from '../../../source/engine/match.js';
import {ClassFolder} from '../../../source/features/classroom/folder.js';
import {hostInClass, joinInClass, playInClass} from '../../../source/features/classroom/seats.js';
import {BATTLEBOATS} from '../../../source/games/battleboats/definition.js';
import {LinkSession} from '../../../source/link/session.js';
import {encodeRecord} from '../../../source/saves/record-format.js';

/** Lets this many milliseconds pass on the fake clock. */
export const pass = ms => vi.advanceTimersByTimeAsync(ms);

/** One member's program, without a screen. Its saves are in memory, and outlive a restart. */
export class Member {
	session = new LinkSession();
	saved;
	folder: ClassFolder;
	private readonly deps = {
		games: [BATTLEBOATS],
		open: record =>
			new Match(record, kept => {
				this.saved = {...kept, moves: [...kept.moves]};
			}),
	};

	constructor(
		private readonly path,
		private readonly disk,
	) {
		this.folder = new ClassFolder(path, disk);
	}

	get login() {
		return this.folder.loginOf(this.disk.uid);
	}

	get game() {
		return this.session.match;
	}

	host(choices = {}, invited?) {
		hostInClass(this.restart(), this.deps, this.folder, BATTLEBOATS, BATTLEBOATS.remote.termsFor(choices), invited);
	}

	join(host) {
		joinInClass(this.restart(), this.deps, this.folder, host.login);
	}

	/** Ends the program at once, so that it writes nothing more. */
	kill() {
		const {folder} = this;
		folder.write = () => {};
		this.session.close();
	}

	resume() {
		const session = this.restart();
		session.begin(this.deps.open({...JSON.parse(encodeRecord(this.saved)), link: this.saved.link, game: BATTLEBOATS}));
		playInClass(session, this.deps, this.folder);
	}

	private restart() {
		this.session.close();
		this.folder = new ClassFolder(this.path, this.disk);
		this.session = new LinkSession();
		return this.session;
	}
}

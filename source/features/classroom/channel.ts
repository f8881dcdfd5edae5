import type {Match} from '../../engine/match.js';
import {Problem} from '../../engine/problem.js';
import type {LinkSession, Transport} from '../../link/session.js';
import {attempt} from '../../system/files.js';
import {ALIVE_MS, type ClassFolder, HEARTBEAT_MS} from './folder.js';
import {GAME, type GameFile, gameName} from './formats.js';

/** How often the other side's file is read, in milliseconds. */
export const POLL_MS = 100;

/** The write on closing may hold the reveal, and no later poll will repeat it. */
const LAST_WRITE_TRIES = 5;

/** One side's file, without the fields that the channel keeps up itself. */
export type Seating = Pick<GameFile, 'role' | 'game' | 'terms' | 'hostStarts'> & {readonly opponent: number};

/**
 * Carries a link's messages through a class folder. Each side rewrites one file with all of its moves, and polls the
 * other's, so a move waits there for a side that is away.
 */
export class FolderChannel implements Transport {
	onMessage: (message: unknown) => void = () => {};
	/** Never called: the files outlive either program. */
	onLost: () => void = () => {};
	private file: Omit<GameFile, 'version'>;
	private readonly name: string;
	private delivered = 0;
	private polls = 0;
	/** When the file was last written. It is 0 while the file is out of date. */
	private writtenAt = 0;
	private timer: NodeJS.Timeout | undefined;

	/** Throws if this side's earlier file cannot be read. */
	constructor(
		private readonly folder: ClassFolder,
		private readonly session: LinkSession,
		private readonly match: Match,
		seating: Seating,
	) {
		this.name = gameName(match.record.link?.id ?? '');
		const earlier = this.readSide(folder.disk.uid);
		this.file = {...seating, moves: earlier?.moves ?? [], generation: (earlier?.generation ?? 0) + 1};
	}

	/** How many of this side's moves are already in the folder. */
	get published(): number {
		return this.file.moves.length;
	}

	send(message: object): void {
		if ('move' in message) this.file.moves.push(message.move);
		if ('rematch' in message) this.file.rematch = true;
		this.writtenAt = 0;
		// Moves that are sent together are written together.
		queueMicrotask(() => this.timer && this.writtenAt === 0 && this.publish());
	}

	keepAlive(): void {
		this.timer = setInterval(() => this.poll(), POLL_MS);
		process.once('exit', this.close);
	}

	readonly close = (): void => {
		if (!this.timer) return;
		clearInterval(this.timer);
		this.timer = undefined;
		process.off('exit', this.close);
		[this.file.isAway, this.writtenAt] = [true, 0];
		for (let tries = 0; tries < LAST_WRITE_TRIES && this.writtenAt === 0; tries++) this.publish();
	};

	private readSide(uid: number): ReturnType<typeof this.folder.read<GameFile>> {
		return this.folder.read(this.folder.member(uid), this.name, GAME);
	}

	private publish(): void {
		const last: {reason?: GameFile['stop']} = Object(this.match.record.moves.at(-1));
		const isReplaced = attempt(() => {
			if ((this.readSide(this.folder.disk.uid)?.generation ?? 0) > this.file.generation) return true;
			this.folder.write(this.name, {...this.file, stop: last.reason});
			this.writtenAt = Date.now();
			return false;
		});
		const problem =
			isReplaced instanceof Problem
				? `Cannot write to the class folder: ${isReplaced.message}. Your game is saved at home.`
				: undefined;
		if (isReplaced === true && this.timer) this.session.fail('This game has been resumed in another terminal.');
		else if (this.timer && problem !== this.session.problem) {
			this.session.problem = problem;
			this.session.setStatus(this.session.status);
		}
	}

	private poll(): void {
		const {folder, session, file} = this;
		if (Math.abs(Date.now() - this.writtenAt) >= HEARTBEAT_MS) this.publish();
		const read = attempt(() => this.readSide(file.opponent ?? -1));
		if (read instanceof Problem) return;
		const theirs = read?.opponent === folder.disk.uid ? read : undefined;
		for (const move of theirs?.moves.slice(this.delivered) ?? []) {
			// A side's first move is its name. The login is shown instead, since it cannot be made up.
			if (this.timer)
				this.onMessage({
					n: this.delivered,
					move: this.delivered++ === 0 ? {name: folder.loginOf(theirs?.uid ?? -1)} : move,
				});
		}
		// This closes the channel if it begins the rematch.
		if (this.timer && theirs?.rematch) this.onMessage({rematch: true});
		const status = theirs && !theirs.isAway && folder.ageOf(theirs) < ALIVE_MS ? 'connected' : 'dropped';
		// Their file for a rematch may take a moment to appear.
		const isStarting =
			!theirs && session.status === 'connected' && this.delivered === 0 && this.polls++ * POLL_MS < ALIVE_MS;
		if (this.timer && status !== session.status && !isStarting) session.setStatus(status);
	}
}

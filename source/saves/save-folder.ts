import {existsSync, lstatSync, readdirSync, rmSync} from 'node:fs';
import {basename, dirname, join} from 'node:path';
import type {GameDefinition} from '../engine/definition.js';
import {Problem} from '../engine/problem.js';
import type {GameRecord} from '../engine/record.js';
import {isUnconfirmed} from '../engine/remote.js';
import {attempt, isAbsent, makePrivateFolder, NO_HOME, renameDurably, writePrivate} from '../system/files.js';
import {randomId, removeLeftovers} from '../system/leftovers.js';
import {Unreadable} from './json.js';
import {encodeRecord, readRecord} from './record-format.js';
import {formatTimestamp, parseGameId, readSortKey, saveName} from './save-names.js';
import {findSuperseded, type Stored} from './superseded.js';

export type {Stored};

/** The subfolders. `seen` holds discarded games and watched records, only to remember their layouts. */
export type Section = 'unfinished' | 'finished' | 'seen';

/** The most times to list a folder again while another process keeps replacing its files. */
const MAX_LISTINGS = 5;

/**
 * The folder of saved games, one file each. A file is never changed: a move writes a new one, then removes the old
 * one. So no lock is needed, and two terminals on one game end up with a file each.
 */
export class SaveFolder {
	/** The files that could not be read, with the reasons. They are left as they are. */
	readonly skipped = new Map<string, string>();
	/** True if the system refused to read a file or folder, so some games may be missing. */
	hasUnreadable = false;

	/** `folder` is undefined if the user has no home. Then nothing is found, and every save fails. */
	constructor(
		readonly folder: string | undefined,
		readonly games: readonly GameDefinition[],
	) {}

	/**
	 * Stores the record in a new file, and only then removes the file that it `replaces`. Returns the new path.
	 * The file is named so that it sorts as the newest in its `destination`, even if the clock is wrong.
	 */
	add(record: GameRecord, section: Section, replaces?: string, destination: Section = section): string | Problem {
		if (!this.folder) return NO_HOME;
		const text = encodeRecord(record);
		if (text instanceof Problem) return text;
		const others = this.list(destination);
		const latest = others instanceof Problem ? '' : (others[0]?.order ?? '');
		const playedAt = record.playedAt ? Date.parse(record.playedAt) : Date.now();
		const path = join(this.folder, section, saveName(playedAt, latest, replaces));
		const problem = writePrivate(path, text);
		if (!problem && replaces) attempt(() => rmSync(replaces, {force: true}));
		return problem ?? path;
	}

	/** Moves a file to another section. Returns the new path. */
	move(path: string, section: Section): string | Problem {
		if (!this.folder) return NO_HOME;
		const wanted = join(this.folder, section, basename(path));
		// A name that the user chose may already belong to another game there.
		const moved = parseGameId(path) || isAbsent(wanted) ? wanted : wanted.replace(/\.json$/, `-${randomId()}.json`);
		const outcome = attempt(() => {
			makePrivateFolder(dirname(moved));
			renameDurably(path, moved);
			return moved;
		});
		// Another process may have just made the same move, as `unfinished` does for a game that is over.
		return outcome instanceof Problem && isAbsent(path) && existsSync(moved) ? moved : outcome;
	}

	/** A section's games, the latest first, back to the time `since`. Each file is read only when it is reached. */
	*read(section: Section, since?: number): Generator<Stored> {
		const visited = new Set<string>();
		for (let listing = 0; listing < MAX_LISTINGS; listing++) {
			let hasVanished = false;
			for (const path of this.pathsIn(section, since)) {
				if (visited.has(path)) continue;
				visited.add(path);
				const position = readRecord(this.games, path);
				if (!(position instanceof Problem)) yield {path, position};
				else if (attempt(() => lstatSync(path, {throwIfNoEntry: false}))) this.skip(path, position);
				else hasVanished = true;
			}
			// Another process replaced a file while this one was reading, so list the folder again to find the new file.
			if (!hasVanished) return;
		}
	}

	/** The games to resume, newest first. This also cleans up after any save that was interrupted by a kill. */
	unfinished(): Stored[] {
		const saves = [...this.read('unfinished')];
		// Skip symbolic links: otherwise a link could supersede, and so delete, the file that it points to.
		const superseded = findSuperseded(saves.filter(({path}) => attempt(() => lstatSync(path).isFile()) === true));
		const games: Stored[] = [];
		for (const save of saves) {
			if (superseded.has(save)) attempt(() => rmSync(save.path));
			else if (save.position.isOver) this.move(save.path, 'finished');
			else games.push(save);
		}
		const {folder} = this;
		if (folder) attempt(() => removeLeftovers(join(folder, 'unfinished')));
		return games;
	}

	/** The unfinished games, and then the last finished one if a friend may still be waiting for its last moves. */
	*resumable(): Generator<Stored> {
		yield* this.unfinished();
		const last = this.lastFinished();
		if (last?.position.record.link && isUnconfirmed(last.position.record)) yield last;
	}

	lastFinished(): Stored | undefined {
		const [game] = this.read('finished');
		return game;
	}

	/** Remembers that the player has seen this layout, so that a later game on it is unranked. */
	markSeen(record: GameRecord): void {
		const now = new Date().toISOString();
		this.add({...record, startedAt: now, playedAt: now}, 'seen');
	}

	private skip(path: string, problem: Problem): void {
		this.skipped.set(path, problem.message);
		this.hasUnreadable ||= problem instanceof Unreadable;
	}

	/** A section's files, the latest first. */
	private list(section: Section): {name: string; order: string}[] | Problem {
		const folder = this.folder && join(this.folder, section);
		if (!folder || isAbsent(folder)) return [];
		return attempt(() =>
			readdirSync(folder)
				.filter(name => name.endsWith('.json'))
				.map(name => ({name, order: readSortKey(folder, name)}))
				.sort((a, b) => (a.order < b.order ? 1 : -1)),
		);
	}

	private pathsIn(section: Section, since?: number): string[] {
		const folder = join(this.folder ?? '', section);
		const files = this.list(section);
		if (files instanceof Problem) {
			this.skip(folder, new Unreadable(files.message));
			return [];
		}
		const first = since ? formatTimestamp(since) : '';
		return files.filter(({order}) => order >= first).map(({name}) => join(folder, name));
	}
}

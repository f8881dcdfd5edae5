import {existsSync, readdirSync, renameSync, rmSync, statSync} from 'node:fs';
import {basename, dirname, join} from 'node:path';
import {Problem} from '../engine/problem.js';
import type {GameRecord} from '../engine/record.js';
import type {Position} from '../games/position.js';
import {attempt, makePrivateFolder, NO_HOME, uniqueWord, writePrivate} from './files.js';
import {encodeRecord, readRecord} from './record-format.js';
import {findSuperseded, gameWordOf} from './superseded.js';

/** A game and the file that holds it. */
export type Stored = {readonly path: string; readonly position: Position};

/** The folders. `seen` holds discarded games and watched records, only to remember their layouts. */
export type Section = 'unfinished' | 'finished' | 'seen';

const DAY_MS = 24 * 60 * 60 * 1000;

/** How often a folder is listed while another terminal keeps replacing its files. */
const MAX_LISTINGS = 5;

/**
 * The player's games, one file each. A file is never changed: a move writes a new one, then removes the one that it
 * continues. So no lock is needed, and two terminals on one game end up with a file each.
 */
export class SavedGames {
	/** The files that could not be read, with the reasons. They are left as they are. */
	readonly skipped = new Map<string, string>();

	/** With no folder there are no games, and none can be stored. */
	constructor(readonly folder: string | undefined) {}

	/** Stores the record in a new file, and only then removes the file that it `replaces`. Gives the new path. */
	add(record: GameRecord, section: Section, replaces?: string): string | Problem {
		if (!this.folder) return NO_HOME;
		const text = encodeRecord(record);
		if (text instanceof Problem) return text;
		const name = [record.playedAt?.replace(/[-:.]/g, ''), gameWordOf(replaces) ?? uniqueWord(), uniqueWord()].join('-');
		const path = join(this.folder, section, `${name}.json`);
		const problem = writePrivate(path, text);
		if (!problem && replaces) attempt(() => rmSync(replaces, {force: true}));
		return problem ?? path;
	}

	/** Moves a file to another section. Gives the new path. */
	move(path: string, section: Section): string | Problem {
		if (!this.folder) return NO_HOME;
		const moved = join(this.folder, section, basename(path));
		return attempt(() => {
			makePrivateFolder(dirname(moved));
			renameSync(path, moved);
			return moved;
		});
	}

	/** A section's games, the latest first. Each file is read only when it is reached. */
	*read(section: Section): Generator<Stored> {
		const visited = new Set<string>();
		for (let listing = 0; listing < MAX_LISTINGS; listing++) {
			let hasVanished = false;
			for (const path of this.list(section, '.json')) {
				if (visited.has(path)) continue;
				visited.add(path);
				const position = readRecord(path);
				if (!(position instanceof Problem)) yield {path, position};
				else if (existsSync(path)) this.skipped.set(path, position.message);
				else hasVanished = true;
			}
			// A file that vanished was replaced by another terminal's move, so its successor is worth another look.
			if (!hasVanished) return;
		}
	}

	/** The games to resume, the latest first. Reading them also completes whatever a killed save left half done. */
	unfinished(): Stored[] {
		const saves = [...this.read('unfinished')];
		const superseded = findSuperseded(saves);
		const games: Stored[] = [];
		for (const save of saves) {
			if (superseded.has(save)) attempt(() => rmSync(save.path));
			else if (save.position.isOver) this.move(save.path, 'finished');
			else games.push(save);
		}
		for (const path of this.list('unfinished', '.tmp')) {
			attempt(() => Date.now() - statSync(path).mtimeMs > DAY_MS && rmSync(path));
		}
		return games;
	}

	/** The game that was finished last. */
	lastFinished(): Stored | undefined {
		const [game] = this.read('finished');
		return game;
	}

	/** Notes that the player has now seen this record's layout. */
	markSeen(record: GameRecord): void {
		const now = new Date().toISOString();
		this.add({...record, startedAt: now, playedAt: now}, 'seen');
	}

	/** The paths with this ending, the latest first. */
	private list(section: Section, ending: string): string[] {
		if (!this.folder) return [];
		const folder = join(this.folder, section);
		const names = existsSync(folder) ? attempt(() => readdirSync(folder)) : [];
		if (names instanceof Problem) {
			this.skipped.set(folder, names.message);
			return [];
		}
		const latestFirst = names
			.filter(name => name.endsWith(ending))
			.sort()
			.reverse();
		return latestFirst.map(name => join(folder, name));
	}
}

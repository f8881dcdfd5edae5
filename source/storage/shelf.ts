import {existsSync, readdirSync, renameSync, rmSync, statSync} from 'node:fs';
import {basename, join} from 'node:path';
import {Problem} from '../engine/problem.js';
import type {GameRecord, Position} from '../games/catalog.js';
import {attempt, makePrivateFolder, uniqueWord, writePrivate} from './files.js';
import {encodeRecord, readRecord} from './record-file.js';

/** A game and the file that holds it. */
export type Stored = {readonly path: string; readonly position: Position};

/** The shelf's folders. `seen` holds discarded games and watched records, only to remember their layouts. */
export type Section = 'unfinished' | 'finished' | 'seen';

const DAY_MS = 24 * 60 * 60 * 1000;

/**
 * The word in a file's name that stays with its game from move to move; undefined for a file named by hand.
 * Records alone cannot tell games apart, since two can begin in one millisecond on one layout.
 */
function gameWordOf(path = ''): string | undefined {
	return /^\d+T\d+Z-(\w+)-\w+\.json$/.exec(basename(path))?.[1];
}

/** Whether `later` is the same game as `earlier`, with all its moves and aids. */
function continues(later: Stored, earlier: Stored): boolean {
	const [laterWord, earlierWord] = [gameWordOf(later.path), gameWordOf(earlier.path)];
	if (laterWord && earlierWord && laterWord !== earlierWord) return false;
	const [after, before] = [later.position.record, earlier.position.record];
	const story = ({game, options, seed, layout, moves}: GameRecord): string =>
		JSON.stringify([game, options, seed, layout, moves.slice(0, before.moves.length)]);
	return (
		after.startedAt === before.startedAt &&
		before.aids.every(aid => after.aids.includes(aid)) &&
		story(after) === story(before)
	);
}

/**
 * The player's games, one file each. A file is never changed: a move writes a new one, then removes the one that it
 * continues. So no lock is needed, and two terminals on one game end up with a file each.
 */
export class Shelf {
	/** The files that could not be read, with the reasons. They are left as they are. */
	readonly skipped = new Map<string, string>();

	constructor(readonly folder: string) {}

	/** Stores the record in a new file, and only then removes the file that it `replaces`. Gives the new path. */
	add(record: GameRecord, section: Section, replaces?: string): string | Problem {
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
		return attempt(() => {
			const moved = join(this.folder, section, basename(path));
			makePrivateFolder(join(this.folder, section));
			renameSync(path, moved);
			return moved;
		});
	}

	/** A section's games, the latest first. Each file is read only when it is reached. */
	*read(section: Section): Generator<Stored> {
		const visited = new Set<string>();
		// A file that vanishes has been replaced by another terminal's move, so look again for its successor.
		for (let passes = 1, pass = 0; pass < Math.min(passes, 5); pass++) {
			for (const path of this.list(section).filter(name => name.endsWith('.json') && !visited.has(name))) {
				visited.add(path);
				const position = readRecord(path);
				if (!(position instanceof Problem)) yield {path, position};
				else if (existsSync(path)) this.skipped.set(path, position.message);
				else passes = pass + 2;
			}
		}
	}

	/** The games to resume, the latest first. Reading them is also when the folder is tidied. */
	unfinished(): Stored[] {
		return this.tidy([...this.read('unfinished')]).filter(game => !game.position.isOver);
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

	/** Completes whatever a killed save left half done, and gives the games that remain. */
	private tidy(games: readonly Stored[]): Stored[] {
		let kept = [...games];
		for (const game of [...games].reverse()) {
			if (!kept.some(other => other !== game && continues(other, game))) continue;
			kept = kept.filter(other => other !== game);
			attempt(() => rmSync(game.path));
		}
		for (const {path, position} of kept) if (position.isOver) this.move(path, 'finished');
		for (const path of this.list('unfinished').filter(name => name.endsWith('.tmp'))) {
			attempt(() => Date.now() - statSync(path).mtimeMs > DAY_MS && rmSync(path));
		}
		return kept;
	}

	private list(section: Section): string[] {
		const folder = join(this.folder, section);
		const names = existsSync(folder) ? attempt(() => readdirSync(folder)) : [];
		if (!(names instanceof Problem))
			return names
				.sort()
				.reverse()
				.map(name => join(folder, name));
		this.skipped.set(folder, names.message);
		return [];
	}
}

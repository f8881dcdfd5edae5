import type {GameDefinition} from '../../engine/definition.js';
import {Problem} from '../../engine/problem.js';
import type {GameRecord} from '../../engine/record.js';
import {attempt} from '../../system/files.js';
import {CACHE_PATH} from '../../system/paths.js';
import {dailiesOf, publishDaily} from './dailies.js';
import {type ClassFolder, HEARTBEAT_MS} from './folder.js';
import {type Live, readLive, type Side} from './live.js';
import {Standings} from './standings.js';

/** The time between looks at the folder: at least this, and more in a large class, so that waiting costs little. */
const POLL_MS = {least: 1000, eachMember: 15};

/** This user's presence in a class, and who else is there. */
export class Room {
	live: Live = {members: [], here: [], waiting: [], playing: []};
	/** Why the folder cannot be read or written, if it cannot. */
	problem: string | undefined;
	/** Called after each look at the folder. */
	onPoll: () => void = () => {};
	private writeProblem: string | undefined;
	private writtenAt = 0;
	private timer: NodeJS.Timeout | undefined;
	private loaded: Standings | undefined;

	constructor(
		readonly folder: ClassFolder,
		readonly games: readonly GameDefinition[],
	) {}

	get standings(): Standings {
		this.loaded ??= new Standings(this.folder, this.games, CACHE_PATH);
		return this.loaded;
	}

	/** The hosts whose seat this user may take. Those who have challenged them come first. */
	get offers(): Side[] {
		const me = this.folder.disk.uid;
		const open = this.live.waiting.filter(({uid, invited}) => uid !== me && (invited ?? me) === me);
		return open.sort((a, b) => Number(b.invited === me) - Number(a.invited === me));
	}

	/** The room in a few words, for the menu. */
	get summary(): string {
		const waiting = this.offers.length > 0 ? `, ${this.offers.length} waiting for a game` : '';
		return this.problem ? 'its folder cannot be used' : `${this.live.here.length} here${waiting}`;
	}

	/** Looks at the folder once. Writing first gives the file server's time, by which the others' files are judged. */
	look(isHere: boolean): void {
		const unusable = this.folder.check();
		if (!unusable && Math.abs(Date.now() - this.writtenAt) >= HEARTBEAT_MS) this.announce(isHere);
		const live = unusable ?? attempt(() => readLive(this.folder));
		if (!(live instanceof Problem)) this.live = live;
		this.problem =
			unusable?.message ??
			(live instanceof Problem ? `Cannot read the class folder: ${live.message}.` : this.writeProblem);
	}

	/** Shows this user as here, and keeps looking at the folder, until the program ends. */
	enter(): void {
		if (!this.timer) process.once('exit', () => this.announce(false)).once('exit', () => this.loaded?.save());
		clearTimeout(this.timer);
		this.look(true);
		this.timer = setTimeout(() => this.enter(), Math.max(POLL_MS.least, POLL_MS.eachMember * this.live.members.length));
		this.onPoll();
	}

	/** Publishes today's dailies that the user has finished. `firstOn` finds their first game on a deal. */
	publishDailies(today: string, firstOn: (dealt: GameRecord) => GameRecord | undefined): void {
		for (const finished of dailiesOf(this.games, today).flatMap(({record}) => firstOn(record) ?? [])) {
			if (!this.folder.check()) attempt(() => publishDaily(this.folder, finished));
		}
	}

	private announce(isHere: boolean): void {
		const problem = attempt(() => this.folder.announce(isHere));
		this.writeProblem = problem
			? `Cannot write to the class folder ${this.folder.path}: ${problem.message}.`
			: undefined;
		this.writtenAt = Date.now();
	}
}

import {spawn} from 'node:child_process';
import {once} from 'node:events';
import {createInterface} from 'node:readline';
import {text} from 'node:stream/consumers';
import pMap from 'p-map';
import type {Point} from '../../engine/grid.js';
import {botCommand, botName} from '../../engine/player.js';
import type {GameRecord} from '../../engine/record.js';
import {type Fault, MAX_SHOTS_A_CELL} from '../../games/battleboats/bots/fault.js';
import {BATTLEBOATS} from '../../games/battleboats/definition.js';
import {LEVELS} from '../../games/battleboats/solver/computer.js';
import {CORES} from '../../system/subprocess.js';
import {readHabits} from './battleboats.js';
import type {Lineup} from './players.js';
import type {Sums} from './statistics.js';
import type {GameReport, Job} from './worker.js';

/** One player, and how often it has hidden on each cell and opened at each. */
export type Entrant = {
	readonly name: string;
	readonly label: string;
	readonly hides: number[];
	readonly opens: number[];
	isDropped?: boolean;
};

/** One match so far. Each list has an item for each of its players. */
export type MatchResult = {
	readonly entrants: readonly Entrant[];
	/** The wins in games that were played. */
	readonly wins: number[];
	/** The games that each player was given without play, because the other was dropped. */
	readonly walkovers: number[];
	/** The turns of the games that each player won by finishing them. Alone, a game with a fault counts too. */
	readonly turns: Sums[];
	readonly faults: (Fault & {readonly entrant: Entrant; readonly game: number})[];
	played: number;
	/** The games that were not played, because a player was dropped. */
	forfeited: number;
};

/** Everyone against everyone or, for one player, that player and each level alone on the same layouts. */
export class Tournament {
	readonly entrants: readonly Entrant[];
	readonly matches: readonly MatchResult[];
	readonly isSolo: boolean;
	isOver = false;
	/** The game that was finished last. */
	latest: GameRecord | undefined;
	onGame: (record: GameRecord, match: MatchResult, report: GameReport) => void = () => {};

	constructor(
		readonly job: Job,
		readonly lineup: Lineup,
	) {
		this.isSolo = job.players.length === 1;
		const names = this.isSolo ? [...new Set([...job.players, ...LEVELS])] : job.players;
		const labelOf = (name: string): string => lineup.labels.get(name) ?? botCommand(name) ?? name;
		this.entrants = names.map((name, index) => {
			const twins = names.slice(0, index).filter(other => labelOf(other) === labelOf(name)).length;
			return {name, label: labelOf(name) + (twins > 0 ? ` (${twins + 1})` : ''), hides: [], opens: []};
		});
		const pairs = this.entrants.flatMap((first, index) =>
			this.entrants.slice(index + 1).map(second => [first, second]),
		);
		this.matches = (this.isSolo ? this.entrants.map(entrant => [entrant]) : pairs).map(entrants => ({
			entrants,
			wins: entrants.map(() => 0),
			walkovers: entrants.map(() => 0),
			turns: entrants.map(() => ({count: 0, sum: 0, squares: 0})),
			faults: [],
			played: 0,
			forfeited: 0,
		}));
	}

	get progress(): string {
		const done = this.matches.reduce((sum, {played, forfeited}) => sum + played + forfeited, 0);
		return `${done} of ${this.matches.length * this.job.games} games`;
	}

	/** Plays every match, as many at once as there are cores. */
	async run(): Promise<void> {
		await pMap(this.matches, match => this.play(match), {concurrency: CORES});
		this.isOver = true;
	}

	private async play(match: MatchResult): Promise<void> {
		const job = JSON.stringify({...this.job, players: match.entrants.map(({name}) => name)});
		// The variable makes the arena command a worker.
		const worker = spawn(process.execPath, [...process.argv.slice(1, 2), 'arena'], {
			env: {...process.env, BLINDSHOT_ARENA_JOB: job},
			detached: true,
			windowsHide: true,
		});
		createInterface({input: worker.stdout}).on('line', line => this.add(match, JSON.parse(line)));
		const [[status, signal], stderr] = await Promise.all([once(worker, 'close'), text(worker.stderr)]);
		if (status !== 0) throw new Error(`A match ended with ${status ?? signal}. ${stderr}`);
	}

	private add(match: MatchResult, report: GameReport): void {
		const {winner, fault} = report;
		// A built bot's command names a temporary folder, so its games are recorded under its student's name.
		const players = match.entrants.map(({name, label}) => (this.lineup.labels.has(name) ? botName(label) : name));
		const record: GameRecord = {...report.record, players, game: BATTLEBOATS};
		const grid = record.game.rules.grid(record.options);
		const count = (counts: number[], cells: readonly Point[]): void => {
			for (const index of cells.filter(grid.has).map(grid.indexOf)) counts[index] = (counts[index] ?? 0) + 1;
		};
		match.played++;
		for (const [seat, entrant] of match.entrants.entries()) {
			const {hides, opens} = readHabits(record, seat);
			count(entrant.hides, hides);
			count(entrant.opens, opens);
			if (fault?.seat !== seat) continue;
			const {seat: _seat, isDropped, ...details} = fault;
			match.faults.push({...details, entrant, game: match.played});
			entrant.isDropped ||= isDropped;
			if (isDropped) match.forfeited = this.job.games - match.played;
		}
		if (winner !== undefined) {
			match.wins[winner] = (match.wins[winner] ?? 0) + 1;
			match.walkovers[winner] = match.forfeited;
		}
		// A game alone that ends in a fault counts as the longest allowed, or a bot would gain by crashing in bad games.
		const turns = fault ? MAX_SHOTS_A_CELL * grid.cells.length : report.turns;
		const sums = match.turns[winner ?? 0];
		if (sums && (this.isSolo || !fault))
			Object.assign(sums, {count: sums.count + 1, sum: sums.sum + turns, squares: sums.squares + turns ** 2});
		this.latest = record;
		this.onGame(record, match, report);
	}
}

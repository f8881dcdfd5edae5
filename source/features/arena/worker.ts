// Plays one match. Each runs in a process of its own, so that the arena can use every core.

import {Match} from '../../engine/match.js';
import type {Choices} from '../../engine/options.js';
import {Problem} from '../../engine/problem.js';
import type {GameRecord} from '../../engine/record.js';
import type {Seat} from '../../engine/rules.js';
import {BotError, type Fault} from '../../games/battleboats/bots/fault.js';
import {STATUS} from '../../system/failure.js';
import {print} from '../../system/output.js';
import type {Sandbox} from '../../system/sandbox.js';
import {dealGame, startContestant} from './battleboats.js';

/** A match to play: between two players, or of one alone. */
export type Job = {
	readonly players: readonly string[];
	readonly choices: Choices;
	readonly seed: string;
	readonly games: number;
	readonly seconds: number;
	/** Absent if no player is a bot. */
	readonly sandbox?: Sandbox;
};

/** One game, as a worker reports it. A game for one has a winner only if it was finished. */
export type GameReport = {
	readonly record: Omit<GameRecord, 'game'>;
	readonly winner?: Seat;
	readonly turns: number;
	readonly fault?: Fault & {readonly seat: Seat; readonly isDropped: boolean};
};

/** A bot is dropped from a match after this many faults in a row, or in all. */
const MAX_FAULTS = {inARow: 3, inAll: 10};

async function playMatch(job: Job): Promise<void> {
	const contestants = job.players.map(name => startContestant(name, job.seconds, job.sandbox));
	const faultyGames: number[][] = job.players.map(() => []);
	for (let number = 0, isDropped = false; number < job.games && !isDropped; number++) {
		const dealt = dealGame(job.players, job.choices, `${job.seed}-${number + 1}`, number % job.players.length);
		if (dealt instanceof Problem) throw new RangeError(dealt.message);
		const match = new Match(dealt);
		// Each player gets a seed and a layout of its own, or two levels would hide in the same place.
		const games = contestants.map((_, seat) =>
			seat === job.players.length - 1
				? dealt
				: (dealGame(job.players, job.choices, `${dealt.seed}-b`, 0) as GameRecord),
		);
		let fault: GameReport['fault'];
		await match.run(contestants.map((contestant, seat) => contestant.playerFor(games[seat] ?? dealt))).catch(error => {
			if (!(error instanceof BotError)) throw error;
			const own = faultyGames[error.seat] ?? [];
			own.push(number);
			isDropped = own.length >= MAX_FAULTS.inAll || own.at(-MAX_FAULTS.inARow) === number - MAX_FAULTS.inARow + 1;
			fault = {...error.fault, seat: error.seat, isDropped};
			if (contestants.length > 1) match.play({kind: 'resign'}, error.seat);
		});
		const {game, ...record} = match.record;
		const score = match.isOver ? game.scoring.scoreOf(match.view(0)) : undefined;
		const report: GameReport = {record, winner: score && (score.isWon ? 0 : 1), turns: score?.turns ?? 0, fault};
		await print(`${JSON.stringify(report)}\n`);
	}
	await Promise.all(contestants.map(contestant => contestant.close()));
}

/** Plays one match for the arena that started this process, and prints a line of JSON for each game. */
export async function runWorker(job: string): Promise<number> {
	// Only the arena holds the other end of stdin, so this process does not outlive it, even if it is killed.
	process.stdin.on('end', () => process.exit(STATUS.interrupted)).resume();
	await playMatch(JSON.parse(job));
	return STATUS.ok;
}

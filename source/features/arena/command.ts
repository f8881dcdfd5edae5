import {Problem} from '../../engine/problem.js';
import type {GameRecord} from '../../engine/record.js';
import {quote} from '../../engine/text.js';
import {LEVELS} from '../../games/battleboats/solver/computer.js';
import {exitOnSignals, isPlain, showProgress} from '../../system/console.js';
import {toCsv} from '../../system/csv.js';
import {refusal, STATUS, usageError, warn} from '../../system/failure.js';
import {print, printLines} from '../../system/output.js';
import {freshSeed, seedFrom} from '../../system/seed.js';
import {alignColumns} from '../../system/table.js';
import type {CommandLine, Core} from '../feature.js';
import {dealGame} from './battleboats.js';
import {drawCrossTable} from './cross-table.js';
import {describeLeftOut, type Entry, prepareLineup, readEntries} from './players.js';
import {describeTies, faultLines, standingsCsv, standingsOf, standingsTable, toJson} from './standings.js';
import cpp from './starter.cpp';
import python from './starter.py';
import {Tournament} from './tournament.js';
import {runWorker} from './worker.js';

const [MAX_PLAYERS, MAX_GAMES, MAX_SECONDS] = [64, 1_000_000, 3600];

/** Each game's seed is this one with a number added, and must still fit in a record. */
const MAX_SEED_LENGTH = 50;

const TEXT_COLUMNS = 80;

async function prepareTournament({operands, flags, choices}: CommandLine): Promise<Tournament> {
	const entries = await readEntries(operands);
	if (entries.length === 0 || entries.length > MAX_PLAYERS) {
		throw usageError(
			`arena needs 1 to ${MAX_PLAYERS} players, and has ${entries.length}. Name a level (${LEVELS.join(', ')}), a bot's source or command, or Canvas's download.`,
		);
	}
	const [games, seconds] = [flags.games ?? 100, flags.time ?? 2]
		.map(String)
		.map(text => (/^\d*\.?\d+$/.test(text.trim()) ? Number(text) : -1));
	if (!games || !Number.isInteger(games) || games < 1 || games > MAX_GAMES)
		throw usageError(`--games: Use a whole number from 1 to ${MAX_GAMES}.`);
	if (seconds === undefined || seconds < 0 || seconds > MAX_SECONDS)
		throw usageError(`--time: Use 0 for no limit, or up to ${MAX_SECONDS} seconds, such as 0.5.`);
	const seed = seedFrom(flags) ?? freshSeed();
	if (seed.length > MAX_SEED_LENGTH)
		throw usageError(`--seed: The arena's seed has at most ${MAX_SEED_LENGTH} characters.`);
	const deal = (players: readonly Entry[]): GameRecord => {
		const names = players.slice(0, 2).map(player => (typeof player === 'string' ? player : LEVELS[0]));
		const dealt = dealGame(names, choices, seed, 0);
		if (dealt instanceof Problem) throw refusal(dealt);
		return dealt;
	};
	const lineup = await prepareLineup(entries, deal(entries), flags);
	const {players, sandbox} = lineup;
	if (flags.csv || players.length === 0) for (const line of describeLeftOut(lineup)) warn(line);
	if (players.length === 0) throw usageError('No bot is left to play.');
	// A rule for two players is refused if only one is left.
	deal(players);
	return new Tournament({players, choices, seed, games, seconds, sandbox}, lineup);
}

function describePairs(tournament: Tournament): string[] {
	if (tournament.isSolo) return tournament.entrants.slice(0, 1).flatMap(entrant => describeTies(tournament, entrant));
	const {heading, rows, legend} = drawCrossTable(tournament, standingsOf(tournament), TEXT_COLUMNS);
	return [...heading, ...rows, legend].map(line => line.trimEnd());
}

function describe(tournament: Tournament): string[] {
	const {job, lineup, progress} = tournament;
	const sections = [alignColumns(standingsTable(tournament)), describePairs(tournament), describeLeftOut(lineup)];
	return [
		`Seed ${job.seed}, ${progress}${job.sandbox ? `, sandbox: ${job.sandbox.kind}` : ''}`,
		...sections.flatMap(lines => (lines.length > 0 ? ['', ...lines] : [])),
		...faultLines(tournament),
	];
}

async function printStarter(operand = ''): Promise<number> {
	const language = operand.toLowerCase().replace('c++', 'cpp');
	if (language !== 'cpp' && language !== 'python')
		throw usageError(`${language && `There is no starter in ${quote(language)}. `}Use blindshot bot cpp or python.`);
	await print({cpp, python}[language]);
	return STATUS.ok;
}

/** `blindshot arena PLAYER...`, and `blindshot bot LANGUAGE`. */
export async function run(line: CommandLine, core: Core): Promise<number> {
	const {command, operands, flags} = line;
	if (command === 'bot') return printStarter(operands[0]);
	// The arena starts copies of itself to play its matches. Their bots must not inherit the job.
	const job = process.env.BLINDSHOT_ARENA_JOB;
	delete process.env.BLINDSHOT_ARENA_JOB;
	if (job) return runWorker(job);
	const tournament = await prepareTournament(line);
	const writeRecord = await core.openRecordFile(flags);
	if (!flags.json && !flags.csv && !isPlain(flags)) {
		return core.runFullScreen({...flags, record: undefined}, async app => {
			app.onExit.set('arena', () => {
				writeRecord(tournament.latest);
				return {lines: describe(tournament)};
			});
			return (await import('./screens/screen.js')).arenaScreen(app, tournament);
		});
	}
	exitOnSignals();
	const timer = setInterval(() => showProgress(tournament.progress), 250);
	await tournament.run().finally(() => clearInterval(timer));
	showProgress('');
	writeRecord(tournament.latest);
	if (flags.csv) await print(toCsv(standingsCsv(tournament)));
	else await printLines(flags.json ? [toJson(tournament)] : describe(tournament));
	return STATUS.ok;
}

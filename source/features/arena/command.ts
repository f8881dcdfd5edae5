import {botCommand, botName, parseCommand} from '../../engine/player.js';
import {Problem} from '../../engine/problem.js';
import {quote} from '../../engine/text.js';
import {prepareBots} from '../../games/battleboats/bots/prepare.js';
import {LEVELS} from '../../games/battleboats/solver/computer.js';
import {exitOnSignals, isPlain, showProgress} from '../../system/console.js';
import {toCsv} from '../../system/csv.js';
import {refusal, STATUS, usageError} from '../../system/failure.js';
import {print, printLines} from '../../system/output.js';
import {freshSeed, seedFrom} from '../../system/seed.js';
import {alignColumns} from '../../system/table.js';
import type {CommandLine, Core} from '../feature.js';
import {dealGame} from './battleboats.js';
import {comparisonsOf, faultLines, standingsCsv, standingsTable, toJson} from './standings.js';
import cpp from './starter.cpp';
import python from './starter.py';
import {Tournament} from './tournament.js';
import {type Job, runWorker} from './worker.js';

const [MAX_PLAYERS, MAX_GAMES, MAX_SECONDS] = [64, 1_000_000, 3600];

/** Each game's seed is this one with a number added, and must still fit in a record. */
const MAX_SEED_LENGTH = 50;

async function jobFrom({operands, flags, choices}: CommandLine): Promise<Job> {
	if (operands.length === 0 || operands.length > MAX_PLAYERS) {
		throw usageError(
			`arena needs 1 to ${MAX_PLAYERS} players: a level (${LEVELS.join(', ')}) or a bot's command, such as ./mybot.`,
		);
	}
	const players = operands.map(operand => {
		const command = parseCommand(operand);
		if (command instanceof Problem) throw usageError(command.message);
		return LEVELS.find(level => level === command.toLowerCase()) ?? botName(command);
	});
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
	const dealt = dealGame(players.slice(0, 2), choices, seed, 0);
	if (dealt instanceof Problem) throw refusal(dealt);
	return {players, choices, seed, games, seconds, sandbox: await prepareBots(dealt, players, flags)};
}

function describe(tournament: Tournament): string[] {
	const {entrants, isSolo, job, progress} = tournament;
	// Each pair is described once, from its first player's side.
	const comparisons = entrants
		.slice(0, isSolo ? 1 : -1)
		.flatMap((entrant, index) => comparisonsOf(tournament, entrant).slice(index));
	const table = alignColumns(standingsTable(tournament));
	return [
		`Seed ${job.seed}, ${progress}${job.sandbox ? `, sandbox: ${job.sandbox.kind}` : ''}`,
		'',
		...table,
		...(comparisons.length > 0 ? ['', ...comparisons] : []),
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
	const tournament = new Tournament(await jobFrom(line), name => botCommand(name) ?? name);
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

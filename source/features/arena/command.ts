import {loadBots, prepareBots} from '../../app/bots.js';
import type {CommandLine} from '../../app/flags.js';
import {exitOnSignals, isPlain, runFullScreen, showProgress} from '../../app/front-end.js';
import {readProfile} from '../../app/identity.js';
import {closeExport, openExport} from '../../app/records.js';
import {freshSeed, seedFrom} from '../../app/seed.js';
import {botCommand, botName, parseCommand} from '../../engine/player.js';
import {Problem} from '../../engine/problem.js';
import {quote} from '../../engine/text.js';
import {toCsv} from '../../system/csv.js';
import {refusal, STATUS, usageError} from '../../system/failure.js';
import {print, printLines} from '../../system/output.js';
import {alignColumns} from '../../system/table.js';
import type {Bots} from './bots.js';
import {comparisonsOf, faultLines, standingsCsv, standingsTable, toJson} from './standings.js';
import {Tournament} from './tournament.js';
import {type Job, playMatch} from './worker.js';

const [MAX_PLAYERS, MAX_GAMES, MAX_SECONDS] = [64, 1_000_000, 3600];

/** Each game's seed is this one with a number added, and must still fit in a record. */
const MAX_SEED_LENGTH = 50;

async function jobFrom(bots: Bots, {operands, flags, choices}: CommandLine): Promise<Job> {
	if (operands.length === 0 || operands.length > MAX_PLAYERS) {
		throw usageError(
			`arena needs 1 to ${MAX_PLAYERS} players: a level (${bots.levels.join(', ')}) or a bot's command, such as ./mybot.`,
		);
	}
	const players = operands.map(operand => {
		const command = parseCommand(operand);
		if (command instanceof Problem) throw usageError(command.message);
		return bots.levels.find(level => level === command.toLowerCase()) ?? botName(command);
	});
	const [games, seconds] = [flags.games ?? '100', flags.time ?? '2'].map(text =>
		/^\d*\.?\d+$/.test(text.trim()) ? Number(text) : -1,
	);
	if (!games || !Number.isInteger(games) || games < 1 || games > MAX_GAMES)
		throw usageError(`--games: Use a whole number from 1 to ${MAX_GAMES}.`);
	if (seconds === undefined || seconds < 0 || seconds > MAX_SECONDS)
		throw usageError(`--time: Use 0 for no limit, or up to ${MAX_SECONDS} seconds, such as 0.5.`);
	const seed = seedFrom(flags) ?? freshSeed();
	if (seed.length > MAX_SEED_LENGTH)
		throw usageError(`--seed: The arena's seed has at most ${MAX_SEED_LENGTH} characters.`);
	const dealt = bots.deal(players.slice(0, 2), choices, seed, 0);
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

/** `blindshot arena PLAYER...`, and `blindshot bot LANGUAGE`. */
export async function run(line: CommandLine): Promise<number> {
	const {tool, operands, flags} = line;
	const bots = await loadBots();
	if (tool === 'bot') {
		const language = operands[0]?.toLowerCase().replace('c++', 'cpp') ?? '';
		const starter = Object.entries(bots.starters).find(([name]) => name === language)?.[1];
		if (!starter)
			throw usageError(
				`${language ? `There is no starter in ${quote(language)}. ` : ''}Use blindshot bot ${Object.keys(bots.starters).join(' or ')}.`,
			);
		await print(starter);
		return STATUS.ok;
	}
	const tournament = new Tournament(bots, await jobFrom(bots, line), name => botCommand(name) ?? name);
	const exported = await openExport(flags);
	if (!flags.json && !flags.csv && !isPlain(flags)) {
		const summarize = async (): Promise<void> => {
			if (tournament.latest) exported?.note(tournament.latest);
			closeExport(exported);
			await printLines(describe(tournament));
		};
		return runFullScreen(
			{...flags, record: undefined},
			await readProfile(),
			(ui, app) => ui.arenaScreen(app, tournament),
			undefined,
			summarize,
		);
	}
	exitOnSignals();
	const timer = setInterval(() => showProgress(tournament.progress), 250);
	await tournament.run().finally(() => clearInterval(timer));
	showProgress('');
	if (tournament.latest) exported?.note(tournament.latest);
	closeExport(exported);
	if (flags.csv) await print(toCsv(standingsCsv(tournament)));
	else await printLines(flags.json ? [toJson(tournament)] : describe(tournament));
	return STATUS.ok;
}

/** Plays one match for the arena that started this process, and prints a line of JSON for each game. */
export async function runWorker(job: string): Promise<number> {
	// Only the arena holds the other end of stdin, so this process does not outlive it, even if it is killed.
	process.stdin.on('end', () => process.exit(STATUS.interrupted)).resume();
	await playMatch(await loadBots(), JSON.parse(job), game => print(`${JSON.stringify(game)}\n`));
	return STATUS.ok;
}

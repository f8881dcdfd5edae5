// What is settled before any bot plays: its sandbox, and that it can start.
import {existsSync, realpathSync} from 'node:fs';
import {Match} from '../engine/match.js';
import {botCommand} from '../engine/player.js';
import type {GameRecord} from '../engine/record.js';
import {BotError, type Bots, describeFault} from '../features/arena/bots.js';
import {findOwnFiles, opponentSandbox} from '../games/battleboats/bots/command.js';
import {Failure, usageError} from '../system/failure.js';
import type {Sandbox} from '../system/sandbox.js';
import {isWithin} from '../system/visible-paths.js';
import type {Flags} from './flags.js';
import {GAMES} from './games.js';
import {chooseSandbox} from './sandbox.js';

/** How long a bot's trial start waits for an answer. */
const TRIAL_SECONDS = 2;

export async function loadBots(): Promise<Bots> {
	const loaded = await GAMES.find(entry => entry.bots)?.bots?.();
	if (!loaded) throw new Failure('No game takes bots.');
	return loaded.bots;
}

export async function chooseBotSandbox(flags: Flags): Promise<Sandbox> {
	if (!existsSync('/bin/sh')) throw new Failure('A bot needs /bin/sh, which is missing here. On Windows, use WSL.');
	opponentSandbox.current = await chooseSandbox(!flags.sandbox);
	return opponentSandbox.current;
}

/** Refuses a bot that could read another: it names a folder that holds the other's files. */
function requireApart(commands: readonly string[]): void {
	const owned = commands.flatMap(command => findOwnFiles(command).map(path => ({command, path: realpathSync(path)})));
	for (const {command, path} of owned.filter(({path}) => existsSync(`${path}/.`))) {
		const other = owned.find(other => other.command !== command && isWithin(other.path, path));
		if (other) throw usageError(`"${command}" could read "${other.command}" in ${path}. Give each its own folder.`);
	}
}

/** Refuses a bot that ends without answering the first question of this game. A slow or wrong answer is left to play. */
async function requireStart(bots: Bots, name: string, game: GameRecord, sandbox: Sandbox): Promise<void> {
	const bot = bots.start(name, TRIAL_SECONDS, sandbox);
	try {
		await bot.playerFor(game).move(new Match(game).view(0), new AbortController().signal);
	} catch (error) {
		if (!(error instanceof BotError)) throw error;
		if (error.fault.kind === 'crash')
			throw usageError(`"${botCommand(name)}" cannot start. ${describeFault(error.fault).join(' ')}`);
	}
	await bot.close();
}

/** Chooses the sandbox if any player is a bot, and tries each bot in it. */
export async function prepareBots(
	game: GameRecord,
	players: readonly string[],
	flags: Flags,
): Promise<Sandbox | undefined> {
	const names = [...new Set(players)].filter(botCommand);
	if (names.length === 0) return undefined;
	const [bots, sandbox] = [await loadBots(), await chooseBotSandbox(flags)];
	if (sandbox.kind !== 'none') requireApart(names.flatMap(name => botCommand(name) ?? []));
	for (const name of names) await requireStart(bots, name, game, sandbox);
	return sandbox;
}

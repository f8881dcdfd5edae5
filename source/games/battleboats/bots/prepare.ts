// What is settled before any bot plays: its sandbox, and that it can start.

import {existsSync, realpathSync} from 'node:fs';
import {Match} from '../../../engine/match.js';
import {botCommand} from '../../../engine/player.js';
import type {GameRecord} from '../../../engine/record.js';
import {chooseBotSandbox} from '../../../system/choose-sandbox.js';
import {usageError} from '../../../system/failure.js';
import type {Flags} from '../../../system/flags.js';
import type {Sandbox} from '../../../system/sandbox.js';
import {isWithin} from '../../../system/visible-paths.js';
import {Bot, type Contestant} from './bot.js';
import {findOwnFiles} from './command.js';
import {BotError, describeFault} from './fault.js';

/** How long a bot's trial start waits for an answer. */
const TRIAL_SECONDS = 2;

/** Refuses a bot that could read another: it names a folder that holds the other's files. */
function requireApart(commands: readonly string[]): void {
	const owned = commands.flatMap(command => findOwnFiles(command).map(path => ({command, path: realpathSync(path)})));
	for (const {command, path} of owned.filter(({path}) => existsSync(`${path}/.`))) {
		const other = owned.find(other => other.command !== command && isWithin(other.path, path));
		if (other) throw usageError(`"${command}" could read "${other.command}" in ${path}. Give each its own folder.`);
	}
}

/** Says why a bot ends without answering this game's first question. A slow or wrong answer is left to play. */
export async function findStartFault(command: string, game: GameRecord, sandbox: Sandbox): Promise<string | undefined> {
	const bot: Contestant = new Bot(command, TRIAL_SECONDS, sandbox);
	try {
		await bot.playerFor(game).move(new Match(game).view(0), new AbortController().signal);
	} catch (error) {
		if (!(error instanceof BotError)) throw error;
		if (error.fault.kind === 'crash') return describeFault(error.fault).join(' ');
	}
	await bot.close();
	return undefined;
}

/** Chooses the sandbox if any player is a bot, and tries each bot in it. */
export async function prepareBots(
	game: GameRecord,
	players: readonly string[],
	flags: Flags,
): Promise<Sandbox | undefined> {
	const commands = [...new Set(players)].flatMap(name => botCommand(name) ?? []);
	if (commands.length === 0) return undefined;
	const sandbox = await chooseBotSandbox(flags);
	if (sandbox.kind !== 'none') requireApart(commands);
	for (const command of commands) {
		const fault = await findStartFault(command, game, sandbox);
		if (fault) throw usageError(`"${command}" cannot start. ${fault}`);
	}
	return sandbox;
}

import {Match} from '../engine/match.js';
import {botCommand} from '../engine/player.js';
import {Problem} from '../engine/problem.js';
import {newRecord} from '../engine/record.js';
import type {CommandLine} from '../features/feature.js';
import {gameQuestion, openNewGame} from '../plain/new-game.js';
import {identityFrom, readProfile} from '../saves/profile.js';
import {isPlain} from '../system/console.js';
import {refusal, STATUS} from '../system/failure.js';
import {printLines} from '../system/output.js';
import {freshSeed, seedFrom} from '../system/seed.js';
import {runFullScreen, runPlain} from './front-end.js';
import {GAMES, loadPresenters} from './games.js';

/** `blindshot [GAME]`: plays the game, or opens the menu if none is named. */
export async function run({command, choices, flags}: CommandLine): Promise<number> {
	const entry = GAMES.find(({definition}) => definition.name === command);
	const game = entry?.definition;
	const seed = seedFrom(flags) ?? freshSeed();
	const {debug, daily: isDaily} = flags;
	const deal = game?.rules.deal(choices, seed);
	if (deal instanceof Problem) throw refusal(deal);
	if (flags.json && game?.wording.toJson) {
		await printLines([JSON.stringify(game.wording.toJson(new Match(newRecord(game, choices, seed)).view(0)))]);
		return STATUS.ok;
	}
	// The menu can resume a game against a bot.
	if (!flags.sandbox) await (await import('../system/choose-sandbox.js')).chooseBotSandbox(flags);
	if (game && deal?.players?.some(botCommand))
		await (await entry?.bots?.())?.prepareBots(newRecord(game, choices, seed), deal.players, flags);
	if (!isPlain(flags)) {
		return runFullScreen(flags, (app, ui) => {
			// A command that the user has just typed needs no question.
			for (const typed of deal?.players?.flatMap(name => botCommand(name) ?? []) ?? []) app.games.allow(typed);
			return game ? ui.startGame(app, {game, choices, seed, debug, isDaily}, app.menu) : app.menu();
		});
	}
	const games = game ? [game] : GAMES.map(entry => entry.definition);
	const hasBanner = flags.banner && games.some(({handout}) => handout?.hasBanner);
	const banner = hasBanner ? identityFrom(flags, await readProfile()) : undefined;
	const presenters = await loadPresenters(entry => entry.plain(), games);
	return runPlain(flags, presenters, function* (dialogue) {
		const chosen = game ?? (yield* dialogue.ask(gameQuestion(games)));
		return yield* openNewGame(dialogue, presenters, {game: chosen, choices, seed, banner});
	});
}

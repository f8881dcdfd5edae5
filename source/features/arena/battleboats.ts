import type {Point} from '../../engine/grid.js';
import type {Choices} from '../../engine/options.js';
import {botCommand} from '../../engine/player.js';
import {Problem} from '../../engine/problem.js';
import {type GameRecord, recordOf} from '../../engine/record.js';
import type {Seat, SeatedMove} from '../../engine/rules.js';
import {Bot, type Contestant} from '../../games/battleboats/bots/bot.js';
import {BATTLEBOATS} from '../../games/battleboats/definition.js';
import {NO_SALVOS, newDeal} from '../../games/battleboats/options.js';
import {startLevel} from '../../games/battleboats/players.js';
import {cellsOf} from '../../games/battleboats/rules/placement.js';
import type {Move} from '../../games/battleboats/rules/types.js';
import {LEVELS, type Level} from '../../games/battleboats/solver/computer.js';
import type {Sandbox} from '../../system/sandbox.js';

/** How many of a player's shots count as its opening. */
const OPENING_SHOTS = 10;

/** Deals a game between these players, or for one alone. */
export function dealGame(
	players: readonly string[],
	choices: Choices,
	seed: string,
	first: Seat,
): GameRecord | Problem {
	if (choices.salvo) return new Problem(NO_SALVOS, 'salvo');
	if (choices.again && players.length === 1) return new Problem('This rule needs two players.', 'again');
	const deal = newDeal({...choices, versus: players.length > 1 ? LEVELS[0] : undefined, swap: first === 1}, seed);
	return deal instanceof Problem ? deal : recordOf(BATTLEBOATS, {...deal, players}, seed);
}

/** Starts a level, or a bot that has this many seconds for each answer. A bot needs a sandbox. */
export function startContestant(name: string, seconds: number, sandbox?: Sandbox): Contestant {
	const command = botCommand(name);
	return command ? new Bot(command, seconds, sandbox) : {playerFor: startLevel(name as Level), async close() {}};
}

/** The cells that a seat hid on in one game, and those that it shot at first. */
export function readHabits({moves}: GameRecord, seat: Seat): Record<'hides' | 'opens', readonly Point[]> {
	const own = (moves as readonly SeatedMove<Move>[]).filter(move => (move.seat ?? 0) === seat);
	return {
		hides: own.flatMap(move => (move.kind === 'place' ? move.boats.flatMap(cellsOf) : [])),
		opens: own.filter(move => move.kind === 'shot').slice(0, OPENING_SHOTS),
	};
}

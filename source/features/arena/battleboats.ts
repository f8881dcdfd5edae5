import {botCommand} from '../../engine/player.js';
import {Problem} from '../../engine/problem.js';
import {recordOf} from '../../engine/record.js';
import type {SeatedMove} from '../../engine/rules.js';
import {Bot} from '../../games/battleboats/bots/bot.js';
import {BATTLEBOATS} from '../../games/battleboats/definition.js';
import {NO_SALVOS, newDeal} from '../../games/battleboats/options.js';
import {startLevel} from '../../games/battleboats/players.js';
import {cellsOf} from '../../games/battleboats/rules/placement.js';
import type {Move} from '../../games/battleboats/rules/types.js';
import {LEVELS, type Level} from '../../games/battleboats/solver/computer.js';
import type {Bots} from './bots.js';
import cpp from './starter.cpp';
import python from './starter.py';

/** How many of a player's shots count as its opening. */
const OPENING_SHOTS = 10;

export const bots: Bots = {
	game: BATTLEBOATS,
	levels: LEVELS,
	starters: {cpp, python},
	deal(players, choices, seed, first) {
		if (choices.salvo) return new Problem(NO_SALVOS, 'salvo');
		if (choices.again && players.length === 1) return new Problem('This rule needs two players.', 'again');
		const deal = newDeal({...choices, versus: players.length > 1 ? LEVELS[0] : undefined, swap: first === 1}, seed);
		return deal instanceof Problem ? deal : recordOf(BATTLEBOATS, {...deal, players}, seed);
	},
	start(name, seconds, sandbox) {
		const command = botCommand(name);
		return command ? new Bot(command, seconds, sandbox) : {playerFor: startLevel(name as Level), async close() {}};
	},
	habitsOf({moves}, seat) {
		const own = (moves as readonly SeatedMove<Move>[]).filter(move => (move.seat ?? 0) === seat);
		return {
			hides: own.flatMap(move => (move.kind === 'place' ? move.boats.flatMap(cellsOf) : [])),
			opens: own.filter(move => move.kind === 'shot').slice(0, OPENING_SHOTS),
		};
	},
};

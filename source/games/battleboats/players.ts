// Who is playing. The rules never ask; this file makes the built-in players and tells screens whom a seat is facing.
import type {Finished, PlayerContext} from '../../engine/definition.js';
import {botCommand, KEYBOARD, type Player, REMOTE} from '../../engine/player.js';
import type {BoardView} from './rules/shot-log.js';
import {type Layout, type Move, type Options, type SeatView, shotAt} from './rules/types.js';
import {computerSalvo, computerShot, LEVELS, type Level} from './solver/computer.js';
import {expertAgainst, startExpert} from './solver/expert.js';

/** The values of `--versus`: a level, or a friend at this keyboard. */
export const OPPONENTS: readonly string[] = [...LEVELS, 'friend'];

/** A record's `players`, for a game against this opponent or against none. */
export function playersAgainst(opponent: string | undefined): string[] {
	return opponent ? [KEYBOARD, opponent === 'friend' ? KEYBOARD : opponent] : [KEYBOARD];
}

/** The reverse of `playersAgainst`, with `bot` for any bot. */
export function opponentOf([, second]: readonly string[]): string | undefined {
	return second === KEYBOARD ? 'friend' : botCommand(second) ? 'bot' : second;
}

/** A player's name for a title: a level's, or the end of a bot's command. */
export function shortName(name: string): string {
	return (botCommand(name)?.replace(/.*[/\s](?=\S)/, '') ?? name).slice(-24);
}

/** Loads a player's code when it is first asked for a move, so that other games start without it. */
function lazyPlayer(load: () => Promise<Player<Move, SeatView>>): Player<Move, SeatView> {
	let player: Player<Move, SeatView> | undefined;
	return {
		async move(view, signal) {
			player ??= await load();
			signal.throwIfAborted();
			return player.move(view, signal) as Promise<Move>;
		},
		leave: view => player?.leave?.(view),
	};
}

export function isFriend(opponent: string | undefined): boolean {
	return opponent === 'friend' || opponent === REMOTE;
}

/** One contestant at a built-in level. Call it for each game of a match: expert learns from each game that it leaves. */
export function startLevel(level: Level): (game: PlayerContext<Options, Layout>) => Player<Move, SeatView> {
	if (level === 'expert') return startExpert();
	return ({seed, layout: {boats}}) => ({
		move({isPlacing, enemy, salvo}) {
			if (isPlacing) return {kind: 'place', boats};
			if (salvo) return {kind: 'salvo', shots: computerSalvo(level, enemy, seed, salvo)};
			return shotAt(computerShot(level, enemy, seed));
		},
	});
}

/** A built-in level or a bot, for one game against a person. */
export function createPlayer(
	name: string,
	game: PlayerContext<Options, Layout>,
	finished: Iterable<Finished<SeatView>>,
): Player<Move, SeatView> {
	const command = botCommand(name);
	if (command) return lazyPlayer(async () => (await import('./bots/bot.js')).botOpponent(command, game));
	const level = LEVELS.find(level => level === name);
	if (!level) throw new RangeError(`There is no level called ${name}.`);
	return level === 'expert' ? expertAgainst(game, finished) : startLevel(level)(game);
}

/** The length of the latest run of shots under "shoot again": the last shot, and the hits that led up to it. */
function lastRun({latest}: BoardView): number {
	return latest.length - 1 - latest.slice(0, -1).findLastIndex(shot => shot.result === 'miss');
}

/** A seat's view as this screen should show it. */
export function addPlayers(view: SeatView, players: readonly string[], isRevealed: boolean): SeatView {
	// With nobody at the keyboard, the game is shown like one between two friends, under the players' names.
	if (!players.includes(KEYBOARD))
		return {...view, names: players.map(shortName), opponent: players.length > 1 ? 'friend' : undefined};
	const opponent = opponentOf(players);
	let {home} = view;
	// Two friends look at one screen, so neither's fleet is shown.
	if (home && opponent === 'friend' && !isRevealed) home = {...home, boats: undefined};
	// The computer fires a whole run of shots at once, so they are reported together.
	if (home && !isFriend(opponent) && view.rules.again) home = {...home, lastShotCount: lastRun(home)};
	return {...view, opponent, home};
}

import type {Coroutine} from '../../engine/coroutine.js';
import type {SharedResult} from '../../engine/definition.js';
import {formatPoint} from '../../engine/grid.js';
import type {Seat} from '../../engine/rules.js';
import {plural} from '../../engine/text.js';
import {isFriend} from './players.js';
import {type HouseRules, nameHouseRules} from './rules/house-rules.js';
import {other, type SeatView, type Verdict} from './rules/types.js';
import type {Shot} from './rules/view.js';
import {gradeOf, turnsLost, turnsOfLuck} from './solver/assess.js';
import {solverTurns} from './solver/play-out.js';

export const SHOT_PROMPT = 'Enter a location (x y): ';

export const SHOOT_AGAIN = 'Shoot again.';

export function titleOf(rules: HouseRules, opponent: string | undefined): string {
	const against = opponent === 'remote' ? ' with a friend' : ` vs ${opponent}`;
	return [`Battleboats${opponent ? against : ''}`, ...nameHouseRules(rules)].join(', ');
}

export function playerName(seat: Seat, {names}: Pick<SeatView, 'names'> = {}): string {
	return names?.[seat] ?? `Player ${seat + 1}`;
}

/** The opponent's name, capitalised to begin a sentence. */
export function opponentName({opponent, seat, peerName, names}: SeatView): string {
	if (opponent === 'friend') return playerName(other(seat), {names});
	if (opponent === 'bot') return 'Your bot';
	return opponent === 'remote' ? (peerName ?? 'Your friend') : 'The computer';
}

/** The start of a message about a shot. The caller appends the result. */
export function announce(shooter: string, shot: Shot): string {
	return `${shooter} shoots at ${formatPoint(shot)}:`;
}

const CAUSES: Record<Exclude<Verdict['cause'], 'resigned' | undefined>, string> = {
	unrevealed: 'did not reveal their fleet, so their answers cannot be checked',
	left: 'left before the end',
	unreadable: 'sent a line that is too long or is not JSON',
	malformed: 'sent a message that is not in the protocol',
	'out-of-order': 'sent a move out of order',
	'impossible-answer': 'cheated: they gave an answer that cannot be true',
	'out-of-turn': 'cheated: they moved out of turn',
	illegal: 'cheated: they sent a move that the rules forbid',
	'moved-boat': 'cheated: they moved a boat after the game began',
	'illegal-fleet': 'cheated: their fleet breaks the rules',
	'false-answer': 'cheated',
};

function describeLie({lie}: SeatView): string {
	if (!lie) return '';
	const what =
		lie.claimed === lie.truth
			? 'showed the wrong boat for'
			: `said ${lie.claimed} for a ${lie.truth === 'sunk' ? 'sinking' : lie.truth} at`;
	return `: they ${what} ${formatPoint(lie)}`;
}

const OUTCOMES = {won: 'You won.', lost: 'You lost.', drawn: 'It is a draw.'};

/** Who resigned, what else ended the game, and the outcome. */
function describeRemoteEnd(view: SeatView): string {
	const {outcome = 'drawn', cause, resigned = [], enemy, home} = view;
	const peerName = opponentName(view);
	const who = resigned.length > 1 ? 'You both' : resigned[0] === 0 ? 'You' : peerName;
	const sinking =
		outcome === 'lost'
			? `${peerName} sank your fleet in ${plural(home?.turns ?? 0, 'turn')}.`
			: `All boats are sunk. The total number of turns is ${enemy.turns}.`;
	return [
		...(resigned.length > 0 ? [`${who} resigned.`] : []),
		...(cause === 'resigned' ? [] : [cause ? `${peerName} ${CAUSES[cause]}${describeLie(view)}.` : sinking]),
		OUTCOMES[outcome],
	].join(' ');
}

function winnerOf({seat, outcome}: SeatView): Seat {
	return outcome === 'won' ? seat : other(seat);
}

export function describeEnd(view: SeatView): string {
	const {opponent, outcome, cause, enemy, home = enemy} = view;
	if (opponent === 'remote') return describeRemoteEnd(view);
	if (outcome === 'lost' && !isFriend(opponent))
		return `${opponentName(view)} sank your fleet in ${plural(home.turns, 'turn')}. You lose.`;
	const score = `All boats are sunk. The total number of turns is ${(outcome === 'won' ? enemy : home).turns}.`;
	if (opponent === 'bot' && cause) return 'Your bot made a fault. You won.';
	if (opponent !== 'friend') return opponent ? `${score} You won.` : score;
	const winner = winnerOf(view);
	return `${cause ? `${playerName(other(winner), view)} resigned.` : score} ${playerName(winner, view)} won.`;
}

export function describeProgress(view: SeatView): string {
	const {opponent, outcome, enemy, peerName} = view;
	const turns = plural(enemy.turns, 'turn');
	const against = peerName ? ` against ${peerName}` : '';
	if (opponent === 'friend' && outcome) return `${playerName(winnerOf(view), view)} won`;
	if (opponent) return outcome ? `${outcome} in ${turns}${against}` : `unfinished after ${turns}${against}`;
	if (outcome) return `sank ${plural(enemy.fleet.length, 'boat')} in ${turns}`;
	return `unfinished after ${turns}, ${enemy.sunk.length}/${enemy.fleet.length} sunk`;
}

/** The turns of luck that a well-played game has a few times in a thousand. */
const UNBELIEVABLE_LUCK = 22;

/** The player's turns against par, which is the solver's turns on the same layout, and a mark for each shot. */
export function* describeResult({enemy, opponent, outcome, salvo}: SeatView): Coroutine<SharedResult> {
	const turns = plural(enemy.turns, 'turn');
	const par = enemy.boats && !salvo ? `, par ${yield* solverTurns(enemy.boats, enemy)}` : '';
	// If the game is too long for `latest` to hold every shot, repeats are left out.
	const shots = enemy.latest.length === enemy.fired ? enemy.latest : enemy.shots;
	const lost = salvo ? undefined : yield* turnsLost(enemy);
	return {
		score: `${opponent ? `${outcome} in ${turns}` : turns}${par}`,
		rank: {value: enemy.turns, text: turns},
		grade: lost === undefined ? undefined : gradeOf(lost, enemy.fired),
		isTooLucky: lost !== undefined && !opponent && (yield* turnsOfLuck(enemy, lost)) >= UNBELIEVABLE_LUCK,
		marks: shots.map(({result}) => result),
	};
}

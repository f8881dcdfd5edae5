import {isFriend} from '../players.js';
import {cheatBoard, fogBoard} from '../rules/boards.js';
import type {BoardView} from '../rules/shot-log.js';
import type {SeatView} from '../rules/types.js';
import type {Shot} from '../rules/view.js';
import {announce, describeEnd, opponentName, playerName} from '../wording.js';

function shotsSince(before: BoardView | undefined, after: BoardView | undefined): readonly Shot[] {
	const count = (after?.fired ?? 0) - (before?.fired ?? 0);
	return count > 0 ? (after?.latest.slice(-count) ?? []) : [];
}

/** The boards to print before a shot. Two friends at one keyboard see neither fleet. */
export function boardsOf(view: SeatView): string[] {
	const {home, enemy, opponent, seat} = view;
	const theirs = enemy.boats ? [cheatBoard(enemy, enemy.boats), fogBoard(enemy)] : [fogBoard(enemy)];
	if (opponent === 'friend') return [`${playerName(seat)}, shoot at ${opponentName(view)}'s waters:`, ...theirs];
	return home?.boats ? ['Your fleet:', cheatBoard(home, home.boats), 'Enemy waters:', ...theirs] : theirs;
}

/** The final message, followed by any fleet that was not sunk. */
function endOf(view: SeatView): string[] {
	const {enemy, home, opponent} = view;
	const unfound = (owner: string, board: BoardView | undefined): string[] =>
		board?.boats && board.sunk.length < board.fleet.length ? [`${owner}'s fleet:`, cheatBoard(board, board.boats)] : [];
	return [
		describeEnd(view),
		...unfound(opponentName(view), enemy),
		...(opponent === 'friend' ? unfound(playerName(view.seat, view), home) : []),
	];
}

/** What happened between two views: each shot's result, and the end. */
export function describe(earlier: SeatView, after: SeatView): string[] {
	// At one keyboard the view changes sides with the turn.
	const before =
		earlier.seat === after.seat ? earlier : {enemy: earlier.home, home: earlier.enemy, outcome: earlier.outcome};
	const me = after.opponent === 'friend' || after.names ? playerName(after.seat, after) : undefined;
	const describeMine = (shot: Shot): string => {
		if (me) return `${announce(me, shot)} ${shot.result}`;
		return isFriend(after.opponent) || after.salvo ? `You shoot at ${shot.x} ${shot.y}: ${shot.result}` : shot.result;
	};
	return [
		...shotsSince(before.enemy, after.enemy).map(describeMine),
		...shotsSince(before.home, after.home).map(shot => `${announce(opponentName(after), shot)} ${shot.result}`),
		...(after.outcome && !before.outcome ? endOf(after) : []),
	];
}

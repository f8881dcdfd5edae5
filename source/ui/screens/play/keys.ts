import type {KeyHint} from '../../components/keys.js';
import type {AimState} from './aim.js';

const CANCEL: KeyHint = ['esc', 'cancel'];

/** The footer's key hints. `others` come from the screen that contains the game. */
export function keysFor(aim: AimState, others: readonly KeyHint[]): KeyHint[] {
	if (aim.field) return [['enter', 'submit'], CANCEL];
	if (aim.snapshot.isOver) return [...others];
	const own = aim.presenter.controls.footer(aim.snapshot.view, aim.draft);
	return aim.question ? [...own, CANCEL] : [['arrows', 'aim', 7], ...own, ['0-9', 'type x y', 6], ...others];
}

/** The key hints for a live game, as opposed to a replay or the demo. */
export function gameKeys({presenter, snapshot}: AimState): KeyHint[] {
	const debug: KeyHint[] = snapshot.canDebug && !snapshot.day && !snapshot.isBetweenFriends ? [['d', 'debug', 5]] : [];
	const last: KeyHint[] = [
		...debug,
		['esc', 'menu', snapshot.isOver ? 1 : 5],
		['?', 'help', snapshot.isOver ? 4 : 1],
		['q', 'quit'],
	];
	if (snapshot.isOver) {
		const review: KeyHint[] = typeof presenter.coach?.review?.(snapshot.view) === 'object' ? [['v', 'review', 2]] : [];
		return [['n', 'new game', 3], ['r', 'replay', 2], ...review, ...last];
	}
	if (snapshot.isBetweenFriends) return last;
	const advice: KeyHint[] = [];
	if (presenter.coach) advice.push(['t', 'hint', 3]);
	if (presenter.coach?.mapChances?.(snapshot.view)) advice.push(['m', 'map', 4]);
	return [...advice, ...last];
}

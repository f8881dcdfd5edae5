import type {App} from '../../app.js';
import {pressCommon} from '../../common-keys.js';
import {commandOf, moveInList, type Screen} from '../../screen.js';
import {withTasks} from '../../task.js';
import {ReviewPage} from './page.js';
import {costliestOf, type Review} from './review.js';

export type ReviewExits = {
	/** Opens the replay at a turn. `here` returns to the review. */
	watch(turn: number, here: () => Screen): Screen;
	back(): Screen;
};

/** The review of a game: its verdict, and its costliest moves, each of which opens the replay. */
export function reviewScreen(app: App, review: Review, exits: ReviewExits, selected = 0): Screen {
	const at = (index: number): Screen => reviewScreen(app, review, exits, index);
	const here = (): Screen => at(selected);
	const costliest = costliestOf(review);
	const open = (index: number): Screen | undefined => {
		const move = costliest[index];
		return move && exits.watch(move.turn, () => at(index));
	};
	const screen: Screen = {
		element: <ReviewPage review={review} selected={selected} />,
		update(event) {
			if (event.name === 'pick') return open(event.index);
			const command = commandOf(event);
			if (command === 'enter') return open(selected);
			if (/^\d$/.test(command)) return open(Number(command) - 1);
			if (command === 'r') return exits.watch(0, here);
			const moved = moveInList(command, selected, costliest.length || 1);
			return moved === undefined ? pressCommon(app, event, here, exits.back) : at(moved);
		},
	};
	return withTasks(screen, review.tasks, here);
}

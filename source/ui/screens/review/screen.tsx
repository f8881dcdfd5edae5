import {samePoint} from '../../../engine/grid.js';
import type {App} from '../../app.js';
import {pressCommon} from '../../common-keys.js';
import {clampPoint, moveCursor} from '../../cursor.js';
import type {Help} from '../../help.js';
import {commandOf, moveInList, type Screen} from '../../screen.js';
import {Task, withTasks} from '../../task.js';
import {type Retry, ReviewPage} from './page.js';
import {type Judged, lessonsOf, type Review} from './review.js';

const HELP: Help = {
	keys: [
		['arrows', 'choose a move, or aim'],
		['enter, 1-9', 'try the move again'],
		['s, r', 'show it, replay'],
	],
	rules: [{title: 'The review', lines: ['Aim is how well you chose each move.', 'Luck is how the moves turned out.']}],
};

export type ReviewExits = {
	/** Opens the replay at a turn. `here` returns to the review. */
	watch(turn: number, here: () => Screen): Screen;
	back(): Screen;
};

/** The review of a game: its aim and luck, and its lessons, each of which can be tried again or shown in the replay. */
export function reviewScreen(app: App, review: Review, exits: ReviewExits, selected = 0): Screen {
	const {reviewer, replay, end} = review;
	const at = (index: number): Screen => reviewScreen(app, review, exits, index);
	const here = (): Screen => at(selected);
	const lessons = lessonsOf(review);

	function retryScreen(move: Judged, retry: Retry): Screen {
		const {cursor, cost} = retry;
		const index = lessons.indexOf(move);
		const [again, back] = [(): Screen => retryScreen(move, retry), (): Screen => at(index)];
		const screen: Screen = {
			element: <ReviewPage review={review} selected={index} retry={retry} />,
			update(event) {
				const command = commandOf(event);
				if (command === 's' || command === 'r') return exits.watch(move.turn, back);
				if (cost)
					return command === 'enter' ? at((index + 1) % lessons.length) : pressCommon(app, event, again, back, HELP);
				const aimed = event.name === 'cell' ? event : moveCursor(cursor, command, end.grid);
				const isChosen = command === 'enter' || (event.name === 'cell' && samePoint(event, cursor));
				if (isChosen && typeof reviewer !== 'string')
					return retryScreen(move, {cursor, cost: new Task(reviewer.costAt(replay.at(move.turn - 1).view, cursor))});
				return aimed ? retryScreen(move, {cursor: aimed}) : pressCommon(app, event, again, back, HELP);
			},
		};
		return withTasks(screen, [cost], again);
	}

	function open(move: Judged | undefined): Screen | undefined {
		const last = end.grid.size - 1;
		return move && retryScreen(move, {cursor: clampPoint(move.cell, {x: last, y: last})});
	}

	const screen: Screen = {
		element: <ReviewPage review={review} selected={selected} />,
		update(event) {
			if (event.name === 'pick') return open(lessons[event.index]);
			const [command, move] = [commandOf(event), lessons[selected]];
			if (command === 'enter') return open(move);
			if (/^\d$/.test(command)) return open(lessons[Number(command) - 1]);
			if (command === 's') return move && exits.watch(move.turn, here);
			if (command === 'r') return exits.watch(0, here);
			const moved = moveInList(command, selected, lessons.length || 1);
			return moved === undefined ? pressCommon(app, event, here, exits.back, HELP) : at(moved);
		},
	};
	return withTasks(screen, [...review.tasks, review.totalLuck], here);
}

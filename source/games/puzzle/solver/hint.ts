import type {View} from '../rules/referee.js';
import {deduce, stepsFrom} from './solve.js';
import {fill, type Step} from './step.js';

/** The step that clears the earliest wrong mark, or else the simplest that follows from the marks. */
export function hintFor({board, level, marks, order}: View): Step | undefined {
	const answer = deduce(board, level);
	const wrong = order.find(cell => answer[cell] !== 'clear' && answer[cell] !== marks[cell]);
	if (wrong === undefined) return stepsFrom(board, level, marks).next().value;
	return {
		cells: [wrong],
		evidence: [],
		mark: 'clear',
		reason: `This is your first wrong mark: it is not ${marks[wrong]}.`,
	};
}

const LESSON_STEPS = 4;

/** The next of a few easy opening steps, each for another reason. There is none once the player marks anything else. */
export function lessonFor({board, marks, order}: View): Step | undefined {
	const taught = [...board.given];
	const lesson: Step[] = [];
	const gistOf = ({reason}: Step): string => reason.replace(/row|column|\d|s\b|top|bottom|left|right/g, '');
	while (lesson.length < LESSON_STEPS) {
		const step = [...stepsFrom(board, 'easy', taught)].find(next => !lesson.map(gistOf).includes(gistOf(next)));
		if (!step) break;
		lesson.push(step);
		fill(taught, step.cells, step.mark);
	}
	if (order.some(cell => marks[cell] !== taught[cell])) return undefined;
	const left = lesson.map(step => ({...step, cells: step.cells.filter(cell => marks[cell] === 'clear')}));
	return left.find(step => step.cells.length > 0);
}

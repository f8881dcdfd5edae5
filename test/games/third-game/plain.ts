import {parsePoint} from '../../../source/engine/answers.js';
import {formatPoint} from '../../../source/engine/grid.js';
import {locationQuestion} from '../../../source/plain/dialogue.js';

export const presenter = {
	showsSeed: () => true,
	answerFor: formatPoint,
	askMove: dialogue => dialogue.ask(locationQuestion('Dig at: ', parsePoint)),
	describe: (before, after) => (after.holes.length > before.holes.length ? [after.isFound ? 'Gold!' : 'Sand.'] : []),
};

import {parsePoint} from '../../source/engine/answers.js';
import {formatPoint} from '../../source/engine/grid.js';
import {locationQuestion} from '../../source/plain/dialogue.js';

export const presenter = {
	showsSeed: () => true,
	answerFor: formatPoint,
	*play(dialogue, game) {
		while (!game.isOver) {
			game.play(yield* dialogue.ask(locationQuestion('Dig at: ', parsePoint)));
			dialogue.say(game.isOver ? 'Gold!' : 'Sand.');
		}
	},
};

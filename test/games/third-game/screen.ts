import {parsePoint} from '../../../source/engine/answers.js';
import {formatPoint, gridOf, samePoint} from '../../../source/engine/grid.js';
import {Problem} from '../../../source/engine/problem.js';
import {figure, logOf} from '../../../source/ui/scene.js';
import {tones} from '../../../source/ui/theme.js';

function drawScene({size, holes, isFound, treasure}) {
	const wasTried = cell => holes.some(hole => samePoint(hole, cell));
	const artAt = cell => (treasure && samePoint(cell, treasure) ? '$$$' : wasTried(cell) ? '( )' : '...');
	return {
		board: {
			title: 'Island',
			tiles: gridOf(size).map(cell => ({art: artAt(cell), label: artAt(cell), tone: tones.plain, background: 94})),
			moves: holes.length,
			messages: holes.length > 0 ? [isFound ? 'Gold!' : 'Sand.'] : [],
		},
		figures: [figure('Holes', holes.length)],
		log: logOf(holes, formatPoint),
		guide: ['Dig.'],
		ending: isFound ? {headline: 'RICH', isWon: true, lines: ['Gold!']} : undefined,
		wasTried,
	};
}

export const presenter = {
	drawScene,
	help: {listRules: () => ['Dig until you find it.']},
	controls: {
		prompt: 'Dig at: ',
		help: [['enter, space', 'dig']],
		footer: () => [['enter', 'dig']],
		press: (aim, {name}) => (name === 'enter' ? {...aim, move: aim.cursor} : undefined),
		submit(aim, tokens) {
			const cell = parsePoint(tokens);
			return cell instanceof Problem ? cell : {...aim, move: cell};
		},
	},
	lastCell: ({holes}) => holes.at(-1),
};

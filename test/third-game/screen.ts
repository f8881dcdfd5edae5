import {parsePoint} from '../../source/engine/answers.js';
import {formatPoint, gridOf, samePoint} from '../../source/engine/grid.js';
import {figure, logOf} from '../../source/ui/scene.js';
import {tones} from '../../source/ui/theme.js';

function sceneOf({size, holes, isFound, treasure}) {
	const wasTried = cell => holes.some(hole => samePoint(hole, cell));
	const artAt = cell => (treasure && samePoint(cell, treasure) ? '$$$' : wasTried(cell) ? '( )' : '...');
	return {
		board: {title: 'Island', tiles: gridOf(size).map(cell => ({art: artAt(cell), tone: tones.plain}))},
		figures: [figure('Holes', holes.length)],
		roster: [],
		log: logOf(holes, formatPoint),
		said: {lines: holes.length > 0 ? [isFound ? 'Gold!' : 'Sand.'] : [], tone: tones.plain},
		guide: {title: 'How to play', lines: ['Dig.']},
		secrets: [],
		hasStruck: isFound,
		wasTried,
	};
}

export const presenter = {
	sceneOf,
	rules: ['Dig until you find it.'],
	prompt: 'Dig at: ',
	locate: parsePoint,
	moveAt: cell => cell,
	lastCell: ({holes}) => holes.at(-1),
};

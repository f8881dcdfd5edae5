import type {SeaView} from '../../../games/battleboats/rules.js';
import type {Sea} from '../../../games/battleboats/sea.js';
import {describeEnd, describeReply} from '../../../games/battleboats/wording.js';
import {GRID_WIDTH} from '../../components/grid.js';
import {flow, pad} from '../../layout.js';
import {figure, type Note, type Scene} from '../../scene.js';
import {SCREEN, tones} from '../../theme.js';
import {battleboatsScene, describeShot, formatAccuracy, RESULT_TONES, rosterOf, seaTiles} from './scene.js';

const COLUMN_WIDTH = GRID_WIDTH - 4;

/** What stands under one board: its fleet, and the latest shots at it. */
function columnOf(view: Sea): string[] {
	const [first = '', second = '', third = ''] = flow(rosterOf(view), COLUMN_WIDTH, ' ');
	const latest = view.latest.slice(-3).map(shot => pad(describeShot(shot, 3), 9));
	return [first, second, third, latest.join('  ')];
}

function guideFor(view: SeaView, home: Sea): Note {
	const {enemy, outcome} = view;
	if (!outcome) {
		const right = columnOf(home);
		const lines = columnOf(enemy).map((left, row) => pad(left, SCREEN.columns - GRID_WIDTH) + right[row]);
		return {title: 'Fleets and latest shots', lines};
	}
	const figures = [figure('Your accuracy', formatAccuracy(enemy)), figure("The computer's", formatAccuracy(home))];
	return {
		title: outcome === 'won' ? tones.good(' YOU WON ') : tones.hit(' GAME OVER '),
		lines: [describeEnd(view), figures.join('     ')],
	};
}

/** A game against the computer. */
export function versusScene(view: SeaView, home: Sea): Scene {
	const {enemy} = view;
	const solo = battleboatsScene(view);
	const [shot, reply] = [enemy.latest.at(-1), home.turns === enemy.turns ? home.latest.at(-1) : undefined];
	const mine = shot ? RESULT_TONES[shot.result](shot.result) : 'You shoot first.';
	const theirs = reply ? (reply.result === 'miss' ? tones.plain : tones.bad)(describeReply(reply)) : '';
	return {
		...solo,
		home: {title: 'Your fleet', tiles: seaTiles(home, home.boats ?? []), mark: home.shots.at(-1)},
		figures: [...solo.figures, figure('Lost', `${home.sunk.length}/${home.fleet.length}`)],
		said: {lines: [pad(mine, SCREEN.columns - GRID_WIDTH) + theirs], tone: tones.plain},
		guide: guideFor(view, home),
	};
}

import type {Placement} from '../../games/battleboats/placement.js';
import type {VersusView} from '../../games/battleboats/versus.js';
import type {BattleboatsView} from '../../games/battleboats/view.js';
import {describeReply, describeWinner} from '../../games/battleboats/wording.js';
import {GRID_WIDTH} from '../components/grid.js';
import {flow, pad} from '../layout.js';
import {SCREEN, tones} from '../theme.js';
import {battleboatsScene, describeShot, formatAccuracy, RESULT_TONES, rosterOf, seaTiles} from './battleboats-scene.js';
import {figure, type Note, type Scene} from './scene.js';

const COLUMN_WIDTH = GRID_WIDTH - 4;

/** What stands under one board: its fleet, and the latest shots at it. */
function columnOf(view: BattleboatsView): string[] {
	const [first = '', second = '', third = ''] = flow(rosterOf(view), COLUMN_WIDTH, ' ');
	const latest = view.shots.slice(-3).map(shot => pad(describeShot(shot, 3), 9));
	return [first, second, third, latest.join('  ')];
}

function guideFor(view: VersusView): Note {
	const {enemy, home, winner} = view;
	if (!winner) {
		const right = columnOf(home);
		const lines = columnOf(enemy).map((left, row) => pad(left, SCREEN.columns - GRID_WIDTH) + right[row]);
		return {title: 'Fleets and latest shots', lines};
	}
	const figures = [figure('Your accuracy', formatAccuracy(enemy)), figure("The computer's", formatAccuracy(home))];
	return {
		title: winner === 'player' ? tones.good(' YOU WON ') : tones.hit(' GAME OVER '),
		lines: [describeWinner(view), figures.join('     ')],
	};
}

/** A game against the computer. `boats` is given only when the computer's fleet may be shown. */
export function versusScene(view: VersusView, boats?: readonly Placement[]): Scene {
	const {enemy, home, own} = view;
	const solo = battleboatsScene(enemy, boats);
	const [shot, reply] = [enemy.shots.at(-1), home.shots[enemy.shots.length - 1]];
	const mine = shot ? RESULT_TONES[shot.result](shot.result) : 'You shoot first.';
	const theirs = reply ? (reply.result === 'miss' ? tones.plain : tones.bad)(describeReply(reply)) : '';
	return {
		...solo,
		home: {title: 'Your fleet', tiles: seaTiles(home, own), mark: home.shots.at(-1)},
		figures: [...solo.figures, figure('Lost', `${home.sunk.length}/${home.fleet.length}`)],
		said: {lines: [pad(mine, SCREEN.columns - GRID_WIDTH) + theirs], tone: tones.plain},
		guide: guideFor(view),
	};
}

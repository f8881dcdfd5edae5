import type {Work} from '../../../engine/work.js';
import type {Placement} from '../placement.js';
import {battleboats} from '../rules.js';
import {suggestShot} from './suggest.js';

/** The turns that the solver takes to sink these boats, seeing only its own results. */
export function* solverTurns(boats: readonly Placement[]): Work<number> {
	const match = battleboats.start({fleet: boats.map(boat => boat.length)}, {boats});
	while (!match.isOver()) {
		match.play(suggestShot(match.view()));
		yield;
	}
	return match.view().shots.length;
}

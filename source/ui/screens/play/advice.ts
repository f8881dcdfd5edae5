import {samePoint} from '../../../engine/grid.js';
import {formatChance, heatTasks, latestHeat} from '../../heat.js';
import type {Adviser, HeatMap, Hint} from '../../presenter.js';
import {Task} from '../../task.js';
import {tones} from '../../theme.js';
import type {AimState} from './aim.js';

/** The hint and heat map for one move. They are worked out between keys. */
export type Advice = {
	readonly adviser?: Task<Adviser>;
	readonly heat?: readonly Task<HeatMap>[];
	/** The last move's heat, which stays until this one's is ready, so that the map does not blink. */
	readonly staleHeat?: HeatMap;
	readonly isHeatShown?: boolean;
	readonly hint?: Hint;
	/** Whether the hint is a step of the tutorial. */
	readonly isLesson?: boolean;
};

/** The advice for a new move, with the heat map on if it was `before`. */
export function adviceFor({presenter, snapshot}: AimState, before: Advice = {}): Advice {
	if (snapshot.isOver || snapshot.isBetweenFriends) return {};
	const heat = heatTasks(presenter, snapshot.view);
	const hints = presenter.coach?.advise(snapshot.view);
	return {
		adviser: hints && new Task(hints),
		heat: heat.length > 0 ? heat : undefined,
		staleHeat: heatToDraw(before),
		isHeatShown: before.isHeatShown,
	};
}

/** The background tasks: the hint, computed in advance, and the heat map while it is needed. */
export function tasksOf({adviser, heat = [], isHeatShown, hint}: Advice): (Task<unknown> | undefined)[] {
	return [...(isHeatShown || hint ? heat : []), adviser];
}

export function heatToDraw({heat, staleHeat, isHeatShown}: Advice): HeatMap | undefined {
	return isHeatShown ? (latestHeat(heat) ?? staleHeat) : undefined;
}

/** A line about the hint, or else about the aimed cell's chance, unless it has just been shot. */
export function captionOf({hint, heat, isHeatShown, isLesson}: Advice, {cursor, justPlayed}: AimState): string {
	const shown = hint && (!isHeatShown || samePoint(hint.cell, cursor)) ? hint : undefined;
	const {x, y} = shown?.cell ?? cursor;
	const chance = latestHeat(heat)?.[y]?.[x];
	const figure = chance === undefined ? '...' : tones.strong(formatChance(chance));
	const odds = heat && (shown || (isHeatShown && justPlayed === undefined)) ? [`Chance of a hit ${figure}`] : [];
	return [...(shown ? [tones.accent(isLesson ? 'Lesson' : 'Hint'), shown.text] : []), ...odds].join(' ');
}

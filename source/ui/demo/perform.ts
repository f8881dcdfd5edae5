import {stripVTControlCharacters} from 'node:util';
import {runSteps, type StepResult} from '../../checkoff/runner.js';
import {type Observation, SCENARIO_SEED, type Scenario} from '../../checkoff/scenario.js';
import {deal} from '../../games/deal.js';
import type {Identity} from '../../profile/identity.js';
import type {Key} from '../../terminal/key.js';
import {messageOf, type Play, pressPlay, startPlay} from '../play/play.js';
import {sceneOf} from '../play/scenes.js';
import {statusLines} from '../play/status-panel.js';

/** A scenario, played through the full screen: the game before any step and after each, and each step's result. */
export type Performance = {readonly opening: Play; readonly steps: readonly (StepResult & {readonly play: Play})[]};

/** A letter is one key. A location is typed into the field, and ends with Enter. */
function keysFor(answer: string): Key[] {
	const keys = [...answer].map((text): Key => ({name: 'text', text}));
	return keys.length > 1 ? [...keys, {name: 'enter'}] : keys;
}

function observe(play: Play, identity: Identity): Observation {
	const scene = sceneOf(play.position, play.debug);
	const rows = scene.board.tiles.map(row => row.map(tile => tile.art).join(''));
	return {
		said: messageOf(play, scene).lines,
		banner: statusLines({scene, remark: '', banner: identity}).map(stripVTControlCharacters),
		[play.debug ? 'cheat board' : 'fog board']: rows,
	};
}

/** Presses a scenario's keys in the real game. */
export function perform(scenario: Scenario, identity: Identity): Performance {
	const opening = startPlay(deal(scenario.setup, SCENARIO_SEED), !scenario.isBlind);
	const plays: Play[] = [];
	let play = opening;
	const results = runSteps(scenario, identity, answers => {
		try {
			for (const key of answers.flatMap(keysFor)) play = pressPlay(play, key) ?? play;
		} finally {
			// The demo keeps the overlay on to the end, where a game would close it.
			plays.push({...play, debug: opening.debug});
		}
		return observe(play, identity);
	});
	return {opening, steps: results.map((result, index) => ({...result, play: plays[index] ?? play}))};
}

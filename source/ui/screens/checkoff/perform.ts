import {stripVTControlCharacters} from 'node:util';
import {runSteps, type StepResult} from '../../../checkoff/runner.js';
import {type Observation, SCENARIO_SEED, type Scenario} from '../../../checkoff/scenario.js';
import type {LiveGame} from '../../../play/live-game.js';
import {practiceGame} from '../../../play/practice.js';
import {bannerLines, type Identity} from '../../../profile/identity.js';
import type {Key} from '../../../terminal/key.js';
import type {ScreenPresenter} from '../../presenter.js';
import {type Play, pressPlay, startPlay} from '../play/play.js';

/** A scenario, played through the full screen: the game before any step and after each, and each step's result. */
export type Performance = {readonly opening: Play; readonly steps: readonly (StepResult & {readonly play: Play})[]};

/** A scenario's own copy of its game, and how that stands on screen. */
export type Trial = {readonly game: LiveGame; readonly play: Play};

/** A letter is one key. A location is typed into the field, and ends with Enter. */
function keysFor(answer: string): Key[] {
	const keys = [...answer].map((text): Key => ({name: 'text', text}));
	return keys.length > 1 ? [...keys, {name: 'enter'}] : keys;
}

function observe(play: Play, identity: Identity): Observation {
	const scene = play.presenter.sceneOf(play.snapshot.view);
	const rows = scene.board.tiles.map(row => row.map(tile => tile.art).join(''));
	return {
		said: play.refusal
			? [play.refusal]
			: scene.board.said.map(line =>
					stripVTControlCharacters(line)
						.trim()
						.replace(/ +at -?\d.*/, ''),
				),
		banner: bannerLines(identity),
		[play.snapshot.debug ? 'cheat board' : 'fog board']: rows,
	};
}

function answer({game, play}: Trial, answers: readonly string[]): Trial {
	return {game, play: answers.flatMap(keysFor).reduce((last, key) => pressPlay(game, last, key) ?? last, play)};
}

/** The scenario after this many of its steps. */
export function trialOf(scenario: Scenario, presenter: ScreenPresenter, steps: number): Trial {
	const game = practiceGame(scenario.game, scenario.choices, SCENARIO_SEED);
	game.setDebug(!scenario.isBlind);
	const answers = scenario.steps.slice(0, steps).flatMap(step => step.answers);
	return answer({game, play: startPlay(presenter, game.snapshot)}, answers);
}

/** Presses a scenario's keys in the real game. */
export function perform(scenario: Scenario, presenter: ScreenPresenter, identity: Identity): Performance {
	let trial = trialOf(scenario, presenter, 0);
	const opening = trial.play;
	const plays: Play[] = [];
	const results = runSteps(scenario, identity, answers => {
		try {
			trial = answer(trial, answers);
		} finally {
			// The demo keeps the overlay on to the end, where a game would close it.
			plays.push({...trial.play, snapshot: {...trial.play.snapshot, debug: opening.snapshot.debug}});
		}
		return observe(trial.play, identity);
	});
	return {opening, steps: results.map((result, index) => ({...result, play: plays[index] ?? trial.play}))};
}

import {saveConfig} from '../../../saves/config-file.js';
import {SETTINGS} from '../../../saves/settings.js';
import type {App} from '../../app.js';
import {type Question, YES_OR_NO} from '../../controls.js';
import {refresh, withHint} from './refresh.js';
import type {GameState} from './state.js';

/** Whether the next aid would cost the game its rank. */
function isRanked({open, aim: {snapshot}}: GameState): boolean {
	return !open.isPractice && !snapshot.isAided && !snapshot.isOver;
}

function unrankedQuestion(offer: string, canSilence: boolean): Question {
	const answers = canSilence ? [...YES_OR_NO, ['a', 'always'] as const] : YES_OR_NO;
	return {text: `${offer} The game will be unranked.`, answers};
}

/** The question to ask before a hint or the map, if any. The daily has one result a day, so it always asks. */
export function askBeforeHint({settings}: App, state: GameState, offer: string): Question | undefined {
	const {day} = state.aim.snapshot;
	return isRanked(state) && (day || settings.warnOfAids !== false) ? unrankedQuestion(offer, !day) : undefined;
}

export function askBeforeDebug({launch}: App, state: GameState): Question | undefined {
	const {day, stage} = state.aim.snapshot;
	const shouldAsk = isRanked(state) && (day || (!launch.debug && !stage));
	return shouldAsk ? unrankedQuestion('Show what is hidden?', false) : undefined;
}

export function stopAskingBeforeHints(app: App): void {
	app.settings = {...app.settings, warnOfAids: false};
	saveConfig(SETTINGS, {warnOfAids: false});
}

export function toggleDebug(app: App, state: GameState): GameState {
	const keepsDebug = !state.aim.snapshot.debug;
	state.open.match.setDebug(keepsDebug);
	return refresh(app, {...state, keepsDebug, aim: {...state.aim, overlayPage: 0}});
}

export function turnOverlayPage(state: GameState): GameState {
	return {...state, aim: {...state.aim, overlayPage: (state.aim.overlayPage ?? 0) + 1}};
}

/** Marks the game as aided, and says so if no question did. */
function useAid(app: App, state: GameState): GameState {
	const {open, aim} = state;
	open.match.use('hints');
	const isNews = !aim.snapshot.isAided && app.settings.warnOfAids === false;
	return refresh(app, state, {...aim, remark: isNews ? 'Hints make this game unranked.' : undefined});
}

export function takeHint(app: App, state: GameState): GameState {
	return withHint(useAid(app, state));
}

export function toggleMap(app: App, state: GameState): GameState {
	return {...useAid(app, state), advice: {...state.advice, isHeatShown: !state.advice.isHeatShown}};
}

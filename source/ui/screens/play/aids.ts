import {saveConfig} from '../../../saves/config-file.js';
import {SETTINGS} from '../../../saves/settings.js';
import type {App} from '../../app.js';
import {type KeyQuestion, YES_OR_NO} from '../../controls.js';
import {commandOf, type Input} from '../../screen.js';
import {giveUp, givingUp} from './friend.js';
import {refresh, withHint} from './refresh.js';
import type {AidKey, GameState} from './state.js';

const QUESTIONS: Readonly<Partial<Record<AidKey, string>>> = {
	d: 'Show what is hidden? The game will be unranked.',
	t: 'Take a hint? The game will be unranked.',
	m: 'Show the map? The game will be unranked.',
};

/** Whether the player may turn this question off. The daily has one result a day, so it always asks. */
function canSilence({aim}: GameState, key: AidKey): boolean {
	return (key === 't' || key === 'm') && !aim.snapshot.day;
}

export function confirmationFor(app: App, state: GameState, key: AidKey): KeyQuestion {
	return {
		question:
			QUESTIONS[key] ?? (givingUp(app, state) === 'resign' ? 'Resign this game?' : 'End the game without them?'),
		answers: [...YES_OR_NO, ...(canSilence(state, key) ? [['a', 'always'] as const] : [])],
	};
}

function aidKeyOf(app: App, state: GameState, input: Input): AidKey | undefined {
	const {aim, advice} = state;
	const command = commandOf(input);
	if (aim.field || aim.question) return undefined;
	if (command === 'x') return givingUp(app, state) && command;
	if (command === 'd') return aim.snapshot.canDebug ? command : undefined;
	if ((command === 't' && advice.adviser) || (command === 'm' && advice.heat)) return command;
	return undefined;
}

function use(app: App, state: GameState, key: AidKey): GameState {
	const {open, aim, advice} = state;
	if (key === 'x') return giveUp(app, state);
	if (key === 'd') {
		open.match.setDebug(!aim.snapshot.debug);
		return refresh(app, state);
	}
	open.match.use('hints');
	const remark =
		aim.snapshot.isAided || app.settings.warnOfAids !== false ? undefined : 'Hints make this game unranked.';
	const used = refresh(app, state, {...aim, remark});
	return key === 't' ? withHint(used) : {...used, advice: {...advice, isHeatShown: !advice.isHeatShown}};
}

/** The state after an aid's key, or after the answer to its question. Undefined for any other input. */
export function pressAid(app: App, state: GameState, input: Input): GameState | undefined {
	const {asked, aim} = state;
	if (asked) {
		const answered = {...state, asked: undefined};
		const isAlways = commandOf(input) === 'a' && canSilence(state, asked);
		if (isAlways) {
			app.settings = {...app.settings, warnOfAids: false};
			saveConfig(SETTINGS, {warnOfAids: false});
		}
		return isAlways || commandOf(input) === 'y' ? use(app, answered, asked) : answered;
	}
	const key = aidKeyOf(app, state, input);
	if (!key) return undefined;
	if (key === 'x') return {...state, asked: key};
	const {isAided, isOver, day, stage} = aim.snapshot;
	const warns = day !== undefined || (key === 'd' ? !app.launch.debug && !stage : app.settings.warnOfAids !== false);
	return warns && !state.open.isPractice && !isAided && !isOver ? {...state, asked: key} : use(app, state, key);
}

import type {App} from '../../app.js';
import {commandOf, type Input} from '../../screen.js';
import type {Asking} from './prompt.js';
import {type GameState, refresh, withHint} from './state.js';

/** A key that makes a game unranked: debug mode, a hint or the heat map. */
export type AidKey = 'd' | 't' | 'm';

const QUESTIONS: Readonly<Record<AidKey, string>> = {
	d: 'Show what is hidden? The game will be unranked.',
	t: 'Take a hint? The daily board will be unranked.',
	m: 'Show the heat map? The daily board will be unranked.',
};

/** The question before an aid is used. */
export function askingFor(key: AidKey): Asking {
	return {
		question: QUESTIONS[key],
		answers: [
			['y', 'yes'],
			['n', 'no'],
		],
	};
}

function aidKeyOf({play, advice}: GameState, input: Input): AidKey | undefined {
	const command = commandOf(input);
	if (play.prompt) return undefined;
	if (command === 'd' || (command === 't' && advice.adviser) || (command === 'm' && advice.heat)) return command;
	return undefined;
}

function use(app: App, state: GameState, key: AidKey): GameState {
	const {open, play, advice} = state;
	if (key === 'd') {
		open.game.setDebug(!play.snapshot.debug);
		return refresh(app, state);
	}
	open.game.use('hints');
	const remark = play.snapshot.isAided ? undefined : 'Hints make this game unranked.';
	const used = refresh(app, state, {...play, remark});
	return key === 't' ? withHint(used) : {...used, advice: {...advice, isHeatShown: !advice.isHeatShown}};
}

/** The state after an aid's key, or after the answer to its question. Undefined for any other input. */
export function pressAid(app: App, state: GameState, input: Input): GameState | undefined {
	const {asked, play} = state;
	if (asked) {
		const answered = {...state, asked: undefined};
		return commandOf(input) === 'y' ? use(app, answered, asked) : answered;
	}
	const key = aidKeyOf(state, input);
	if (!key) return undefined;
	const {isAided, isOver, seed} = play.snapshot;
	const isCostly = key === 'd' ? !app.launch.debug : seed === app.launch.dailySeed();
	return isCostly && !isAided && !isOver ? {...state, asked: key} : use(app, state, key);
}

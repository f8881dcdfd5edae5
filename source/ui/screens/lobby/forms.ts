import type {GameDefinition} from '../../../engine/definition.js';
import {Problem} from '../../../engine/problem.js';
import {parseCode} from '../../../link/code.js';
import type {App} from '../../app.js';
import type {Screen} from '../../screen.js';
import {formScreen} from '../form/screen.js';
import {questionsFor} from '../setup/rows.js';
import {lobbyScreen} from './screen.js';

const [NEAR, FAR] = ['this machine', 'any machine'];

export function hostScreen(app: App, definition: GameDefinition, back: () => Screen): Screen {
	const {basics, houseRules, adjust, read} = questionsFor(definition, definition.remote?.choices ?? {});
	const hint = 'The link is not encrypted. Open it to other machines only on a network that you trust.';
	return formScreen(app, {
		title: 'Host a game',
		action: 'host',
		rows: [
			...basics,
			{name: 'listen', label: 'Your friend is on', hint, initial: NEAR, answers: [NEAR, FAR]},
			...houseRules,
		],
		adjust,
		back,
		submit(answerTo) {
			const where = {port: 0, ...(answerTo('listen') === FAR && {address: '0.0.0.0'})};
			const session = app.games.links.host(definition, read(answerTo), where);
			return session instanceof Problem ? session : lobbyScreen(app, session, back);
		},
	});
}

/** Asks for a host's code. After a failure it comes back with the code as `typed`. */
export function joinScreen(app: App, back: () => Screen, typed = ''): Screen {
	const hint = "Type or paste the code from your friend's screen: a number and five words.";
	return formScreen(app, {
		title: 'Join a game',
		action: 'join',
		rows: [{name: 'code', label: 'Code', hint, initial: typed}],
		back,
		submit(answerTo) {
			const code = parseCode(answerTo('code'));
			if (code instanceof Problem) return new Problem(code.message, 'code');
			return lobbyScreen(app, app.games.join(code), () => joinScreen(app, back, answerTo('code')));
		},
	});
}

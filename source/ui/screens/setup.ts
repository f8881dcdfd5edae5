import {tokenize} from '../../engine/answers.js';
import {Problem} from '../../engine/problem.js';
import {parseSeed} from '../../engine/seed.js';
import {parseFleet} from '../../games/battleboats/answers.js';
import {DEFAULT_FLEET, MAX_BOAT_COUNT, MAX_FLEET_CELLS, MAX_LENGTH} from '../../games/battleboats/fleet.js';
import {LEVELS} from '../../games/battleboats/versus.js';
import {DEBUG_QUESTION} from '../../games/battleboats/wording.js';
import {titleFor} from '../../games/catalog.js';
import type {Setup} from '../../games/deal.js';
import type {App} from '../app.js';
import type {Screen} from '../screen.js';
import {type FormRow, formScreen, type Refusal} from './form.js';
import {dealScreen} from './open.js';

type Name = 'level' | 'fleet' | 'seed' | 'debug';

function gameRows(like: Setup): FormRow<Name>[] {
	if (like.game === 'paintball') return [];
	const level: FormRow<Name> = {
		name: 'level',
		label: 'The computer',
		hint: 'Easy searches at random, normal by parity, and hard is the solver.',
		initial: like.versus ?? '',
		choices: LEVELS,
	};
	return [
		...(like.versus ? [level] : []),
		{
			name: 'fleet',
			label: 'Boat lengths',
			hint: `Up to ${MAX_BOAT_COUNT} boats, each 1 to ${MAX_LENGTH} long, ${MAX_FLEET_CELLS} cells in all.`,
			initial: (like.fleet ?? DEFAULT_FLEET).join(' '),
			placeholder: DEFAULT_FLEET.join(' '),
		},
	];
}

function sharedRows({settings, current}: App): FormRow<Name>[] {
	return [
		{
			name: 'seed',
			label: 'Seed',
			hint: 'The same seed gives the same layout. Leave it empty for a new one.',
			initial: current ? '' : (settings.seed ?? ''),
			placeholder: 'random',
		},
		{
			name: 'debug',
			label: DEBUG_QUESTION,
			hint: 'Debug mode shows what is hidden. In a game, d turns it on and off.',
			initial: settings.debug ? 'Yes' : 'No',
			choices: ['No', 'Yes'],
		},
	];
}

function readSetup(like: Setup, answerTo: (name: Name) => string): Setup | Refusal<Name> {
	if (like.game === 'paintball') return {game: 'paintball', scout: like.scout};
	const versus = like.versus && LEVELS.find(level => level === answerTo('level'));
	const fleet = parseFleet(tokenize(answerTo('fleet')));
	return fleet instanceof Problem ? {name: 'fleet', message: fleet.message} : {game: 'battleboats', fleet, versus};
}

/** The questions before a new game, with the answers for one `like` this filled in. */
export function setupScreen(app: App, like: Setup, back: () => Screen): Screen {
	return formScreen<Name>({
		title: titleFor(like.game, like.game === 'paintball' && like.scout ? 'scout' : 'solo'),
		heading: 'New game',
		action: 'start',
		rows: [...gameRows(like), ...sharedRows(app)],
		back,
		submit(answerTo) {
			const setup = readSetup(like, answerTo);
			if ('message' in setup) return setup;
			const seed = parseSeed(answerTo('seed').trim() || app.settings.drawSeed());
			if (seed instanceof Problem) return {name: 'seed', message: seed.message};
			return dealScreen(app, setup, {seed, debug: answerTo('debug') === 'Yes'}, back);
		},
	});
}

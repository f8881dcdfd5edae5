import type {GameDefinition} from '../engine/definition.js';
import type {Command, Feature} from '../features/feature.js';
import {JSON_FLAG} from '../system/flags.js';
import * as features from './features.js';
import {GAMES, HOSTED} from './games.js';
import * as play from './play.js';

/** A command, and how to load the code that runs it. */
export type Runnable = Command & Pick<Feature, 'load'>;

function gameCommand({name, goal, options, wording}: GameDefinition): Runnable {
	const help = `Examples\n  blindshot ${name} --seed maple-42`;
	return {name, summary: goal, flags: wording.toJson ? [...options, JSON_FLAG] : options, help, load: async () => play};
}

export const FEATURE_COMMANDS: readonly Runnable[] = Object.values(features).flatMap(({commands, load}) =>
	commands.map(command => ({...command, load})),
);

/** Every command, in the order of help. A feature's come before the core's, so that it can take one over. */
export const COMMANDS: readonly Runnable[] = [
	{name: '', summary: 'The menu', load: async () => play},
	...GAMES.map(({definition}) => gameCommand(definition)),
	...FEATURE_COMMANDS,
	{
		name: 'host',
		summary: 'Play a friend at another login',
		flags: [{name: 'listen', value: 'ADDRESS[:PORT]', help: 'Let other machines join'}, ...(HOSTED?.options ?? [])],
		load: () => import('./friend.js'),
	},
	{name: 'join', operands: 'CODE...', summary: "Join a friend's game", load: () => import('./friend.js')},
	{name: 'resume', summary: 'Return to the latest unfinished game', load: () => import('./resume.js')},
	{
		name: 'replay',
		operands: '[FILE]',
		summary: 'Step through a record, or the last finished game',
		load: () => import('./replay.js'),
	},
	{name: 'scores', summary: 'Best scores and statistics', flags: [JSON_FLAG], load: () => import('./scores.js')},
	{name: 'profile', summary: 'Store the identity flags, and show the identity', load: () => import('./profile.js')},
];

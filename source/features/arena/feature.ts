import {BATTLEBOATS} from '../../games/battleboats/definition.js';
import {JSON_FLAG} from '../../system/flags.js';
import type {Feature} from '../feature.js';

const RULES = ['fleet', 'size', 'apart', 'again', 'salvo'];

export const ARENA: Feature = {
	commands: [
		{
			name: 'bot',
			operands: 'cpp|python',
			summary: 'Print a Battleboats bot to start from',
			help: 'Examples\n  blindshot bot python > mybot.py',
		},
		{
			name: 'arena',
			operands: 'PLAYER...',
			summary: "Match bots' commands and the computer's levels",
			flags: [
				{name: 'games', value: 'N', help: 'Games for each pair of players'},
				{name: 'time', value: 'SECONDS', help: 'The limit for each answer, or 0 for none'},
				{name: 'csv', help: 'Print the standings as CSV'},
				JSON_FLAG,
				...BATTLEBOATS.options.filter(({name}) => RULES.includes(name)),
			],
			help: 'Examples\n  blindshot arena "python3 mybot.py" normal hard --games 200',
		},
	],
	load: () => import('./command.js'),
};

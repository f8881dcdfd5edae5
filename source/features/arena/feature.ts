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
			summary: "Match bots and the computer's levels",
			flags: [
				{name: 'games', value: 'N', help: 'Games for each pair of players'},
				{name: 'time', value: 'SECONDS', help: 'The limit for each answer, or 0 for none'},
				{name: 'csv', help: 'Print the standings as CSV'},
				JSON_FLAG,
				...BATTLEBOATS.options.filter(({name}) => RULES.includes(name)),
			],
			help: `A player is a level, a C++ or Python source, or a bot's command. Canvas's
download gives a bot for each student.

Examples
  blindshot arena mybot.py normal hard --games 200
  blindshot arena submissions.zip`,
		},
	],
	load: () => import('./command.js'),
};

import {JSON_FLAG, REPORT_FLAG} from '../../system/flags.js';
import type {Feature} from '../feature.js';

export const DEMO: Feature = {
	commands: [
		{
			name: 'checkoff',
			operands: '[GAME]',
			summary: 'Show every rule in the reference game',
			flags: [REPORT_FLAG, JSON_FLAG],
			accepts: ({operands: [game]}) => game === undefined || /^(paintball|battleboats)$/i.test(game),
			help: `GAME is paintball or battleboats. Without one, both are shown.
This is Blindshot's own reference game, and no proof of a student's work.

Examples
  blindshot checkoff --report checkoff.md`,
		},
	],
	menu: [
		{
			group: 'Course',
			label: 'Checkoff',
			detail: () => 'the demo',
			open: async app => (await import('./screens/screen.js')).startDemo(app),
		},
	],
	load: () => import('./command.js'),
};

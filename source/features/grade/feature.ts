import {JSON_FLAG} from '../../system/flags.js';
import type {Feature} from '../feature.js';

export const GRADE: Feature = {
	commands: [
		{
			name: 'grade',
			operands: 'SUBMISSIONS',
			summary: "Turn Canvas's download into grades and feedback",
			flags: [
				{name: 'roster', value: 'EXPORT.csv', help: "The export of Canvas's grade book"},
				{name: 'assignment', value: 'TEXT', help: "The grade book's column"},
				{name: 'out', value: 'FOLDER', help: 'Where to write (default: grading)'},
				JSON_FLAG,
			],
			help: `SUBMISSIONS is Canvas's zip, the folder that it unpacks to, or a folder with
one entry for each student. Edit rubric.csv and run it again to change points.

Example
  blindshot grade submissions.zip --roster export.csv`,
		},
	],
	menu: [
		{
			group: 'Course',
			label: 'Grade a class',
			open: async (app, back) => (await import('./screens/screen.js')).gradeForm(app, back),
		},
	],
	load: () => import('./command.js'),
};

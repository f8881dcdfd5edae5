import {JSON_FLAG, REPORT_FLAG} from '../../system/flags.js';
import type {Feature} from '../feature.js';

const STARTER_FLAG = {name: 'starter', value: 'FOLDER', help: 'Supply the files that were not handed in'};

export const CHECK: Feature = {
	commands: [
		{
			name: 'check',
			operands: 'PATH...',
			summary: "Test your own C++ program, or a whole class's",
			flags: [STARTER_FLAG, REPORT_FLAG, {name: 'csv', help: 'Print the results as CSV'}, JSON_FLAG],
			help: `A path is a Paintball .cpp file, or a folder or zip with either assignment.
Canvas's download, zipped or unpacked, gives a row for each student.
Each is built and run in a sandbox. The exit status is 0 only if all pass.

Examples
  blindshot check abc0123HW2.cpp
  blindshot check submissions.zip --csv > results.csv`,
		},
		{
			name: 'checkoff',
			operands: 'PATH',
			summary: "Run a student's program live, and check it off",
			flags: [STARTER_FLAG, REPORT_FLAG],
			help: `PATH is a student's .cpp file, folder or zip. Without a terminal, it plays
itself out. The exit status is 0 only if every requirement was seen.`,
		},
	],
	menu: [
		{
			group: 'Course',
			label: 'Check my program',
			open: async (app, back) => (await import('./screens/screen.js')).checkForm(app, back),
		},
		{
			group: 'Course',
			label: 'Checkoff',
			detail: () => "a student's program",
			open: async (app, back) => (await import('./screens/screen.js')).checkoffForm(app, back),
		},
	],
	load: async () => ({
		run: async (line, core) =>
			(await (line.command === 'check' ? import('./command.js') : import('./checkoff/command.js'))).run(line, core),
	}),
};

import {writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {bundleProgram} from '../../source/build/bundle.js';
import {scratch} from './program.js';

/** Code that is true when the environment asks for this fault, so that one build can hold many. */
export const isOn = name => `process.env.FAULT === '${name}'`;

/** The real program, built with each `[file, from, to]` replaced. The build fails if a piece is not there. */
export async function buildWithFaults(faults) {
	const patches = [...new Set(faults.map(([file]) => file))].map(file => ({
		file: new RegExp(`source/${file}$`),
		edits: faults.filter(([own]) => own === file).map(([, ...edit]) => edit),
	}));
	const program = join(scratch(), 'faulty.cjs');
	writeFileSync(program, await bundleProgram(patches));
	return program;
}

import {writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {bundleProgram} from '../../source/build/bundle.js';
import {scratch} from './program.js';

/** The real program, built with one piece of one source file replaced. The build fails if the piece is not there. */
export async function buildWithFault(file, from, to) {
	const program = join(scratch(), 'faulty.cjs');
	writeFileSync(program, await bundleProgram([{file: new RegExp(`source/${file}$`), edits: [[from, to]]}]));
	return program;
}

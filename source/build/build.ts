import {mkdir, rm, writeFile} from 'node:fs/promises';
import {bundleLibrary, bundleProgram} from './bundle.js';
import {buildStandalone} from './standalone.js';

async function buildDist(): Promise<void> {
	const [program, library] = await Promise.all([bundleProgram(), bundleLibrary()]);
	await rm('dist', {recursive: true, force: true});
	await mkdir('dist');
	await writeFile('dist/blindshot.cjs', program, {mode: 0o755});
	await writeFile('dist/index.js', library);
}

if (process.argv.includes('--standalone')) buildStandalone();
else await buildDist();

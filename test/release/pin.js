// Pins a built release, so that the tests beside this file hold every later build to it:
//   node test/release/pin.js BUILT_CHECKOUT COMMIT
// First write test/fixtures/release-COMMIT/program.ts, which must import every export of that release.
import {cpSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import {hostname, userInfo} from 'node:os';
import {join, resolve} from 'node:path';
import {pathToFileURL} from 'node:url';
import {ROOT, removeScratch, run, scratch} from '../support/program.js';
import {killAll} from '../support/terminal.js';
import {SCRIPTS} from './command-lines.js';
import {filesIn, observe, runTypedProgram, usedHome} from './observe.js';
import {playHome} from './play-home.js';

const [path, commit] = process.argv.slice(2);
if (!commit) throw new Error('Usage: node test/release/pin.js BUILT_CHECKOUT COMMIT');
const build = resolve(path);
const program = join(build, 'dist/blindshot.cjs');
const folder = join(ROOT, 'test/fixtures', `release-${commit}`);
const write = (name, value) => writeFileSync(join(folder, name), `${JSON.stringify(value, null, '\t')}\n`);

function pinLibrary() {
	const namesIn = text => [...text.matchAll(/(\w+),?\s*(?=[,}])/g)].map(([, name]) => name);
	const [imports] = readFileSync(join(folder, 'program.ts'), 'utf8').split("from 'blindshot'");
	const exported = namesIn(readFileSync(join(build, 'dist/types/index.d.ts'), 'utf8'));
	const missing = exported.filter(name => !namesIn(imports).includes(name));
	if (missing.length > 0) throw new Error(`program.ts does not import ${missing.join(', ')}.`);
	writeFileSync(join(folder, 'program.out'), runTypedProgram(build, folder));
}

async function pinHome() {
	const home = await playHome(program, await import(pathToFileURL(join(build, 'dist/index.js'))));
	rmSync(join(folder, 'home'), {recursive: true, force: true});
	cpSync(home, join(folder, 'home'), {recursive: true});
}

async function pinCommandLines() {
	const records = Object.keys(filesIn(join(folder, 'home'))).filter(file => file.startsWith('.local'));
	const replays = records.map(file => ({lines: [{args: ['replay', file], input: ''}]}));
	const scripts = [];
	for (const script of [...SCRIPTS, ...replays]) {
		const home = script.isEmpty ? scratch() : usedHome(folder);
		const lines = [];
		for (const line of script.lines) lines.push({...line, ...(await observe(program, home, line))});
		scripts.push({...script, lines});
	}
	write('plain.json', scripts);
	const help = run('--help', '', {program}).stdout;
	write('help-words.json', [...new Set(help.match(/(?<=\s)--?[a-z][a-z-]*|(?<=^ {2}blindshot )[a-z]+/gm))]);
}

function refusePrivateText() {
	const text = Object.entries(filesIn(folder)).flat().join('\n');
	const words = text.split(/[^\w.-]+/);
	const leak = [userInfo().username, hostname()].find(name => words.includes(name));
	if (leak || text.includes(build)) throw new Error(`The fixtures hold ${leak ?? build}.`);
}

try {
	pinLibrary();
	await pinHome();
	await pinCommandLines();
	refusePrivateText();
} finally {
	await killAll();
	removeScratch();
}

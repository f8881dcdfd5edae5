// Pins a built release, so that the tests beside this file hold every later build to it:
//   node test/release/pin.js BUILT_CHECKOUT COMMIT
// First write test/fixtures/release-COMMIT/program.ts, which must import every export that the release adds.
import {cpSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import {hostname, userInfo} from 'node:os';
import {join, resolve} from 'node:path';
import {pathToFileURL} from 'node:url';
import {isDeepStrictEqual} from 'node:util';
import {ROOT, removeScratch, run, scratch} from '../support/program.js';
import {killAll} from '../support/terminal.js';
import {SCRIPTS} from './command-lines.js';
import {filesIn, foldBoards, observe, RELEASES, runTypedProgram, usedHome} from './observe.js';
import {playHome} from './play-home.js';

const [path, commit] = process.argv.slice(2);
if (!commit) throw new Error('Usage: node test/release/pin.js BUILT_CHECKOUT COMMIT');
const build = resolve(path);
const program = join(build, 'dist/blindshot.cjs');
const folder = join(ROOT, 'test/fixtures', `release-${commit}`);
const write = (name, value) => writeFileSync(join(folder, name), `${JSON.stringify(value, null, '\t')}\n`);

function pinLibrary() {
	const namesIn = text => [...text.matchAll(/(\w+),?\s*(?=[,}])/g)].map(([, name]) => name);
	const programs = RELEASES.map(release => readFileSync(join(release.folder, 'program.ts'), 'utf8'));
	const imports = programs.map(text => text.split("from 'blindshot'")[0]).join('');
	const exported = namesIn(readFileSync(join(build, 'dist/types/index.d.ts'), 'utf8'));
	const missing = exported.filter(name => !namesIn(imports).includes(name));
	if (missing.length > 0) throw new Error(`program.ts does not import ${missing.join(', ')}.`);
	writeFileSync(join(folder, 'program.out'), runTypedProgram(build, folder));
}

async function pinHome() {
	const {home, friendsSaves} = await playHome(program, await import(pathToFileURL(join(build, 'dist/index.js'))));
	for (const [name, source] of Object.entries({home, friend: friendsSaves})) {
		rmSync(join(folder, name), {recursive: true, force: true});
		cpSync(source, join(folder, name), {recursive: true});
	}
}

/** Whether another release has already pinned this script, with the same result. */
function isPinned(script) {
	return RELEASES.filter(release => release.folder !== folder)
		.flatMap(release => JSON.parse(readFileSync(join(release.folder, 'plain.json'), 'utf8')))
		.some(other => isDeepStrictEqual(folded(other), script));
}

function folded(script) {
	return {...script, lines: script.lines.map(line => ({...line, stdout: foldBoards(line.stdout)}))};
}

async function pinCommandLines() {
	const records = Object.keys(filesIn(join(folder, 'home'))).filter(file => file.startsWith('.local'));
	const replays = records.map(file => ({lines: [{args: ['replay', file], input: ''}]}));
	const scripts = [];
	for (const script of [...SCRIPTS, ...replays]) {
		const home = script.isEmpty ? scratch() : usedHome(folder);
		const lines = [];
		for (const line of script.lines) lines.push({...line, ...(await observe(program, home, line))});
		scripts.push(folded({...script, lines}));
	}
	const added = scripts.filter(script => !isPinned(script)).map(script => JSON.stringify(script));
	writeFileSync(join(folder, 'plain.json'), `[\n${added.join(',\n')}\n]\n`);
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

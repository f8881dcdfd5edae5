// Runs this build in the stored homes and programs of earlier releases.
import {execFile, spawnSync} from 'node:child_process';
import {createHash} from 'node:crypto';
import {cpSync, readdirSync, readFileSync, statSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {cleanEnv, ROOT, run, scratch} from '../support/program.js';

/** The folder of each pinned release, by name. */
export const RELEASES = readdirSync(join(ROOT, 'test/fixtures'))
	.filter(name => name.startsWith('release-'))
	.map(name => ({name, folder: join(ROOT, 'test/fixtures', name)}));

/** A copy of a release's used home. */
export function usedHome(folder) {
	const home = scratch();
	cpSync(join(folder, 'home'), home, {recursive: true});
	return home;
}

/** The bytes of every file under a folder, by relative path. */
export function filesIn(folder) {
	const paths = readdirSync(folder, {recursive: true}).filter(path => statSync(join(folder, path)).isFile());
	return Object.fromEntries(paths.sort().map(path => [path, readFileSync(join(folder, path), 'latin1')]));
}

/** A board, or several under their headings: a row of column numbers, and then rows that each start with a number. */
const BOARDS = /(?:^(?:Your fleet:\n|Enemy waters:\n)? +0 +1 +2 .*\n(?: ?\d+ ?.{24,}\n)+)+/gm;

/** Replaces the boards in plain output with their hash. Printed every turn, they would be most of a fixture. */
export const foldBoards = text =>
	text.replace(BOARDS, boards => `[boards ${createHash('sha256').update(boards).digest('hex').slice(0, 8)}]\n`);

/** The environment of a program whose clock starts at this time. */
export function clockAt(time) {
	const preload = join(scratch(), 'clock.cjs');
	writeFileSync(
		preload,
		`const now = Date.now;
		const shift = ${Date.parse(time)} - now();
		globalThis.Date = class extends Date {
			static now = () => now() + shift;
			constructor(...given) { super(...(given.length > 0 ? given : [Date.now()])); }
		};`,
	);
	return {NODE_OPTIONS: `--require ${preload}`};
}

const today = () => new Date().toISOString().slice(0, 10);

/** What a command line prints and exits with when run in `home`, with that path and a daily seed masked. */
export async function observe(program, home, {args, input, time}) {
	const before = today();
	const options = {cwd: home, env: cleanEnv({HOME: home, TZ: 'UTC', ...(time && clockAt(time))})};
	const {status, stdout, stderr} = await new Promise(resolve => {
		const child = execFile(process.execPath, [program, ...args], options, (_, stdout, stderr) =>
			resolve({status: child.exitCode, stdout, stderr}),
		);
		// A game may end before it has read all of its input.
		child.stdin.on('error', () => {}).end(input);
	});
	const mask = text => {
		const masked = text.replaceAll(home, '~');
		return args.includes('--daily') ? masked.replaceAll(before, 'TODAY').replaceAll(today(), 'TODAY') : masked;
	};
	return {status, stdout: mask(stdout), stderr: mask(stderr)};
}

/** Compiles a release's `program.ts` against the package built in `build`, and gives what it prints. */
export function runTypedProgram(build, folder) {
	const project = scratch();
	for (const part of ['package.json', 'dist/index.js', 'dist/types']) {
		cpSync(join(build, part), join(project, 'node_modules/blindshot', part), {recursive: true});
	}
	cpSync(join(folder, 'program.ts'), join(project, 'program.mts'));
	const compilerOptions = {strict: true, noUnusedLocals: true, target: 'ES2022', module: 'NodeNext', types: []};
	writeFileSync(join(project, 'tsconfig.json'), JSON.stringify({compilerOptions, files: ['program.mts']}));
	const compiled = spawnSync(join(ROOT, 'node_modules/.bin/tsc'), [], {cwd: project, encoding: 'utf8'});
	if (compiled.status !== 0) throw new Error(`program.ts does not compile:\n${compiled.stdout}${compiled.stderr}`);
	const {status, stdout, stderr} = run([], '', {program: join(project, 'program.mjs')});
	if (status !== 0) throw new Error(`program.ts failed:\n${stderr}`);
	return stdout;
}

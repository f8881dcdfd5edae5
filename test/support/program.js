import {spawnSync} from 'node:child_process';
import {mkdtempSync, readFileSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {dirname, join} from 'node:path';
import {fileURLToPath} from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const PROGRAM = join(ROOT, 'dist/blindshot.cjs');

const folders = [];
let cacheHome;

/** A new empty folder, kept until `removeScratch`. */
export function scratch() {
	folders.push(mkdtempSync(join(tmpdir(), 'blindshot-')));
	return folders.at(-1);
}

export function removeScratch() {
	cacheHome = undefined;
	for (const folder of folders.splice(0)) rmSync(folder, {recursive: true, force: true, maxRetries: 5});
}

/** Nothing of the developer's own environment, and a home of its own. The code cache is shared, and in no home. */
export function cleanEnv(env = {}) {
	const PATH = `${dirname(process.execPath)}:/usr/bin:/bin`;
	cacheHome ??= scratch();
	return {
		PATH,
		HOME: env.HOME ?? scratch(),
		XDG_CACHE_HOME: cacheHome,
		TERM: 'xterm-256color',
		LANG: 'C.UTF-8',
		...env,
	};
}

export const words = args => (typeof args === 'string' ? args.split(' ').filter(Boolean) : args);

/** Runs the built program with no terminal. */
export function run(args, input = '', {env, program = PROGRAM, node = process.execPath, cwd} = {}) {
	const options = {input, cwd, env: cleanEnv(env), maxBuffer: 2 ** 28};
	const {status, stdout, stderr} = spawnSync(node, [program, ...words(args)], options);
	return {status, stdout: stdout.toString(), stderr: stderr.toString()};
}

export const TRANSCRIPTS = ['battleboats-debug', 'battleboats-example', ...[1, 2, 3, 4, 5].map(n => `paintball-${n}`)];

export function transcript(name) {
	const read = ending => readFileSync(join(ROOT, 'test/transcripts', `${name}.${ending}`), 'utf8');
	return {args: words(read('args').trim()), input: read('in'), output: read('out')};
}

// The one sandbox for code that we did not write: a compiler's input, a student's program or a bot.
import {existsSync, realpathSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {Problem} from '../engine/problem.js';
import {type Compiler, findCompiler, lastError, PROBE_SECONDS} from './compiler.js';
import launcherSource from './landlock.cpp';
import {runToEnd, Subprocess} from './subprocess.js';
import {makeTemporaryFolder, removeTemporaryFolder} from './temporary-folder.js';
import {findProgram, isWithin, systemPaths} from './visible-paths.js';

export type Sandbox =
	/** Before version 0.7, bubblewrap cannot limit a folder's size, so its temporary folder is read-only. */
	| {readonly kind: 'bubblewrap'; readonly program: string; readonly canLimitSize: boolean}
	| {readonly kind: 'landlock'; readonly program: string}
	| {readonly kind: 'none'};

export const NO_SANDBOX: Sandbox = {kind: 'none'};

/** Why no sandbox works on this machine, and the cure. */
export class SandboxMissing extends Problem {}

export const RUN_ANYWAY = 'Run it anyway, with access to all your files and the network?';

/** What a confined command may reach, besides the system and its temporary folder. All paths are absolute. */
export type Access = {
	readonly readable: readonly string[];
	/** A folder for a compiler's output. */
	readonly writable?: string;
	/** The folder to start in, of which it sees only what is readable. By default, the temporary folder. */
	readonly cwd?: string;
	/** Its environment, besides `PATH`, `LD_LIBRARY_PATH`, `HOME` and `TMPDIR`. */
	readonly env?: NodeJS.ProcessEnv;
	readonly signal?: AbortSignal;
};

const MAX_TEMPORARY_BYTES = String(64 * 2 ** 20);

/** Binds each path's real file, and makes a link to it where the path is one. */
function bindReadOnly(paths: readonly string[]): string[] {
	const all = [...new Set(paths.filter(existsSync).flatMap(path => [realpathSync(path), path]))];
	const outermost = all.filter(path => !all.some(other => other !== path && isWithin(path, other)));
	return outermost.flatMap(path => [realpathSync(path) === path ? '--ro-bind' : '--symlink', realpathSync(path), path]);
}

function bubblewrapFlags(canLimitSize: boolean, temporary: string, {readable, writable, cwd}: Access): string[] {
	return [
		...'--unshare-all --die-with-parent --cap-drop ALL --proc /proc --dev /dev --remount-ro /dev'.split(' '),
		...(canLimitSize ? ['--size', MAX_TEMPORARY_BYTES, '--tmpfs', temporary] : ['--dir', temporary]),
		...bindReadOnly([...systemPaths(), ...readable]),
		...(writable ? ['--bind', writable, writable] : []),
		...['--dir', cwd ?? temporary, '--chdir', cwd ?? temporary, '--remount-ro', '/', '--'],
	];
}

function landlockFlags(temporary: string, {readable, writable}: Access): string[] {
	const paths = [...systemPaths(), ...readable].flatMap(path => ['r', path]);
	return [MAX_TEMPORARY_BYTES, temporary, ...paths, ...(writable ? ['w', writable] : []), '--'];
}

function wrap(sandbox: Sandbox, temporary: string, access: Access): string[] {
	if (sandbox.kind === 'none') return [];
	if (sandbox.kind === 'landlock') return [sandbox.program, ...landlockFlags(temporary, access)];
	return [sandbox.program, ...bubblewrapFlags(sandbox.canLimitSize, temporary, access)];
}

/** Starts a command with no network, no home and no other process in reach. It can write only to a temporary folder. */
export function confine(sandbox: Sandbox, command: readonly string[], access: Access): Subprocess {
	const temporary = makeTemporaryFolder();
	const {PATH, LD_LIBRARY_PATH} = process.env;
	const running = new Subprocess([...wrap(sandbox, temporary, access), ...command], {
		cwd: access.cwd ?? temporary,
		env: {PATH, LD_LIBRARY_PATH, HOME: temporary, TMPDIR: temporary, ...access.env},
		signal: access.signal,
	});
	void running.ended.then(() => removeTemporaryFolder(temporary));
	return running;
}

/** The sandbox if it can run a command here, or else what it printed. */
async function probe(sandbox: Sandbox): Promise<Sandbox | Problem> {
	const {isOk, output} = await runToEnd(confine(sandbox, ['/bin/sh', '-c', ':'], {readable: []}), PROBE_SECONDS);
	return isOk ? sandbox : new Problem(lastError(output));
}

async function findBubblewrap(): Promise<Sandbox | Problem> {
	const program = findProgram('bwrap');
	if (!program) return new Problem('bwrap is not installed');
	const sandbox = await probe({kind: 'bubblewrap', program, canLimitSize: true});
	const isOld = sandbox instanceof Problem && sandbox.message.includes('--size');
	return isOld ? probe({kind: 'bubblewrap', program, canLimitSize: false}) : sandbox;
}

async function buildLandlock(compiler: Compiler | Problem): Promise<Sandbox | Problem> {
	if (compiler instanceof Problem) return compiler;
	const folder = makeTemporaryFolder();
	writeFileSync(join(folder, 'landlock.cpp'), launcherSource);
	const command = [...compiler.command, '-std=gnu++11', '-w', 'landlock.cpp', '-o', 'landlock'];
	const {isOk, output} = await runToEnd(new Subprocess(command, {cwd: folder}), PROBE_SECONDS);
	return isOk ? probe({kind: 'landlock', program: join(folder, 'landlock')}) : new Problem(lastError(output));
}

/** Finds a sandbox that works here, or says why none does and what would cure that. */
export async function findSandbox(compiler?: Compiler): Promise<Sandbox | Problem> {
	if (process.platform !== 'linux') return new SandboxMissing('The sandbox needs Linux.');
	const bubblewrap = await findBubblewrap();
	if (!(bubblewrap instanceof Problem)) return bubblewrap;
	const landlock = await buildLandlock(compiler ?? (await findCompiler()));
	if (!(landlock instanceof Problem)) return landlock;
	const reasons = `neither bubblewrap (${bubblewrap.message}) nor Landlock (${landlock.message})`;
	const cure = 'Ask your administrator to install and allow bubblewrap, or use Linux 6.2 or newer with a C++ compiler.';
	return new SandboxMissing(`No sandbox works here: ${reasons}. ${cure}`);
}

/** The sandbox for a bot that plays a person. The command line sets it, or else the question before a saved game. */
export const opponentSandbox: {current?: Sandbox} = {};

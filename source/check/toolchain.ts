import {mkdtempSync, realpathSync, rmSync} from 'node:fs';
import {homedir, tmpdir} from 'node:os';
import {dirname, join, resolve} from 'node:path';
import {Problem} from '../engine/problem.js';
import {quote} from '../engine/text.js';
import {runToEnd} from '../process/subprocess.js';
import {attempt} from '../storage/files.js';

/** This machine's compiler, and how safely it can run what it builds. */
export type Toolchain = {
	readonly compiler: readonly string[];
	/** Whether bubblewrap works here. */
	readonly isSandboxed: boolean;
	/** The command, wrapped so that it can write only to the folder, and sees no network and no home. */
	confine(folder: string, command: readonly string[]): string[];
	/** The flags for the best sanitizers that can run here. */
	sanitizers(): Promise<string[]>;
};

/** A student's program gets nothing of the user's environment but the path. */
export const ENVIRONMENT: NodeJS.ProcessEnv = {
	PATH: process.env.PATH,
	LD_LIBRARY_PATH: process.env.LD_LIBRARY_PATH,
	LC_ALL: 'C',
	// Symbols are bound once in the fork server, instead of once in every run.
	LD_BIND_NOW: '1',
	// A sanitizer only names the error and aborts. The harness reports the stack.
	ASAN_OPTIONS: 'abort_on_error=1:symbolize=0:detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0',
	UBSAN_OPTIONS: 'abort_on_error=1:symbolize=0',
};

/** The executable's name in the temporary folder. */
export const EXECUTABLE = './blindshot-program';

const SYSTEM_PATHS = ['/usr', '/bin', '/lib', '/lib64', '/opt', '/nix', '/etc/alternatives', '/etc/ld.so.cache'];

const PROBE_SECONDS = 20;

/**
 * Runs `use` with a new temporary folder, and removes the folder afterwards or on exit. Write to it synchronously,
 * since a write that is still pending at exit can leave the folder behind.
 */
export async function inTemporaryFolder<Result>(use: (folder: string) => Promise<Result>): Promise<Result> {
	const folder = mkdtempSync(join(tmpdir(), 'blindshot-check-'));
	const remove = (): unknown => attempt(() => rmSync(folder, {recursive: true, force: true}));
	process.setMaxListeners(0).on('exit', remove);
	try {
		return await use(folder);
	} finally {
		process.off('exit', remove);
		remove();
	}
}

function inBubblewrap(readable: readonly string[]): Toolchain['confine'] {
	return (folder, command) => [
		...'bwrap --unshare-all --die-with-parent --cap-drop ALL --proc /proc --dev /dev --tmpfs /tmp'.split(' '),
		...readable.flatMap(path => ['--ro-bind-try', path, path]),
		...['--bind', folder, folder, '--chdir', folder],
		...command,
	];
}

async function findCompiler(): Promise<string[] | Problem> {
	const given = process.env.CXX?.trim();
	for (const [name = '', ...flags] of given ? [given.split(/\s+/)] : [['g++'], ['clang++']]) {
		const {isOk, output} = await runToEnd(['/bin/sh', '-c', 'command -v "$0"', name], PROBE_SECONDS);
		if (isOk && output.includes('/')) return [resolve(output.trim()), ...flags];
	}
	return new Problem(
		given
			? `CXX names ${quote(given)}, which was not found. Correct it, or unset it to use g++.`
			: 'No C++ compiler was found. Install g++ or clang++, or name yours in the variable CXX.',
	);
}

/** Finds the compiler, and tries the sandbox. */
export async function findToolchain(): Promise<Toolchain | Problem> {
	if (process.platform !== 'linux') return new Problem('Checking a program needs Linux. Use a lab machine, or WSL.');
	const compiler = await findCompiler();
	if (compiler instanceof Problem) return compiler;
	// A compiler outside the system's folders needs its own too, unless that would expose a home.
	const prefix = dirname(dirname(realpathSync(compiler[0] ?? '')));
	const sandbox = inBubblewrap([
		...SYSTEM_PATHS,
		...(join(homedir(), '/').startsWith(join(prefix, '/')) ? [] : [prefix]),
	]);
	const works = async (command: readonly string[], cwd: string): Promise<boolean> =>
		(await runToEnd(command, PROBE_SECONDS, {cwd, env: ENVIRONMENT})).isOk;
	const isSandboxed = await inTemporaryFolder(folder => works(sandbox(folder, [...compiler, '--version']), folder));
	const confine: Toolchain['confine'] = isSandboxed ? sandbox : (_folder, command) => [...command];

	const trySanitizers = async (folder: string): Promise<string[]> => {
		const script = 'echo "int main() {}" | "$@" -no-pie -x c++ - -o probe && ./probe';
		for (const kinds of ['address,undefined', 'undefined']) {
			const flags = [`-fsanitize=${kinds}`, '-fno-sanitize-recover=all'];
			if (await works(confine(folder, ['/bin/sh', '-c', script, 'sh', ...compiler, ...flags]), folder)) return flags;
		}
		return [];
	};
	let sanitizers: Promise<string[]> | undefined;
	return {compiler, isSandboxed, confine, sanitizers: () => (sanitizers ??= inTemporaryFolder(trySanitizers))};
}

import {COMPILER_ENVIRONMENT, type Compiler} from './compiler.js';
import {confine, type Sandbox} from './sandbox.js';
import {runToEnd} from './subprocess.js';

/** Source code can make a compiler use any amount of memory or disk. The limits are in kilobytes and blocks. */
const WITH_LIMITS = ['/bin/sh', '-c', '{ ulimit -v 4000000; ulimit -f 120000; } 2>/dev/null; exec "$@"', 'sh'];

const BUILD_SECONDS = 60;

/** Runs the compiler in the build folder. Besides that and its own files, it sees only what is `readable`. */
export function compile(
	{compiler, sandbox}: {readonly compiler: Compiler; readonly sandbox: Sandbox},
	folder: string,
	flags: readonly string[],
	signal?: AbortSignal,
	readable: readonly string[] = [],
): ReturnType<typeof runToEnd> {
	// Without position-independent code, a crash's addresses can go straight to addr2line.
	const command = [...WITH_LIMITS, ...compiler.command, '-no-pie', '-pipe', ...flags];
	const env = {...COMPILER_ENVIRONMENT, TMPDIR: folder};
	const access = {readable: [...compiler.paths, ...readable], writable: folder, cwd: folder, env, signal};
	return runToEnd(confine(sandbox, command, access), BUILD_SECONDS);
}

import {chmodSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {Problem} from '../../engine/problem.js';
import {compile} from '../../system/compile.js';
import {
	COMPILER_ENVIRONMENT,
	type Compiler,
	findCompiler,
	lastError,
	PROBE,
	PROBE_SECONDS,
} from '../../system/compiler.js';
import {confine, type Sandbox} from '../../system/sandbox.js';
import {runToEnd, type Subprocess} from '../../system/subprocess.js';
import {inTemporaryFolder} from '../../system/temporary-folder.js';

/** This machine's compiler, and the sandbox for it and for what it builds. */
export type Toolchain = {
	readonly compiler: Compiler;
	readonly sandbox: Sandbox;
	/** The best sanitizers that can run here. */
	readonly sanitizers: Sanitizers;
};

export type Sanitizers = {readonly name: string; readonly flags: readonly string[]};

/** These stop a program with an illegal instruction, so they need no library. */
const trapping = (kinds: string, ...flags: string[]): Sanitizers => ({
	name: `${kinds} (trapping)`,
	flags: [`-fsanitize=${kinds}`, '-fsanitize-undefined-trap-on-error', ...flags],
});

const reporting = (name: string, ...flags: string[]): Sanitizers => ({
	name,
	flags: [`-fsanitize=${name}`, '-fno-sanitize-recover=all', ...flags],
});

/** The gold linker, where there is one, links in a third of the time. */
const GOLD = '-fuse-ld=gold';

/** The best comes first. */
const SANITIZERS: readonly Sanitizers[] = [
	reporting('address,undefined', GOLD),
	reporting('address,undefined'),
	reporting('undefined'),
	trapping('undefined'),
];

/** The flags that make a student's bugs show, and show in the same way on every run. */
export function findBugFlags({compiler, sanitizers}: Toolchain): string[] {
	const isGcc = compiler.version.startsWith('gcc');
	const major = Number(/ (\d+)/.exec(compiler.version)?.[1]);
	return [
		...sanitizers.flags,
		// Only when it optimises does g++ see that a variable in a loop or a branch was never set.
		...(isGcc ? ['-Og', '-fno-inline'] : []),
		// Such a variable then holds a fixed pattern, instead of whatever was on the stack.
		...(major >= (isGcc ? 12 : 8) ? ['-ftrivial-auto-var-init=pattern'] : []),
	];
}

/** For a program that is run thousands of times, which the address sanitizer would slow down. */
export function withQuickSanitizers(machine: Toolchain): Toolchain {
	return {...machine, sanitizers: trapping('bounds,return', ...machine.sanitizers.flags.filter(flag => flag === GOLD))};
}

const ENVIRONMENT: NodeJS.ProcessEnv = {
	...COMPILER_ENVIRONMENT,
	// Symbols are bound once in the fork server, instead of once in every run.
	LD_BIND_NOW: '1',
	// New memory is filled with bytes 0xbe, as it is by the address sanitizer.
	MALLOC_PERTURB_: String(0xff - 0xbe),
	// A sanitizer only names the error and aborts. The harness reports the stack.
	ASAN_OPTIONS:
		'abort_on_error=1:symbolize=0:detect_leaks=0:max_malloc_fill_size=1048576:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0',
	UBSAN_OPTIONS: 'abort_on_error=1:symbolize=0',
};

/** Starts a command that can read the build folder. */
export function start(toolchain: Toolchain, folder: string, command: string[], signal?: AbortSignal): Subprocess {
	const readable = [...toolchain.compiler.paths, folder];
	return confine(toolchain.sandbox, command, {readable, env: ENVIRONMENT, signal});
}

/** Builds and runs a program of our own. If that fails, the fault is the machine's. */
export function findMachineFault(toolchain: Toolchain): Promise<Problem | undefined> {
	return inTemporaryFolder(async folder => {
		writeFileSync(join(folder, 'probe.cpp'), PROBE);
		let result = await compile(toolchain, folder, [...toolchain.sanitizers.flags, 'probe.cpp']);
		if (result.isOk) {
			chmodSync(join(folder, 'a.out'), 0o700);
			result = await runToEnd(start(toolchain, folder, [join(folder, 'a.out')]), PROBE_SECONDS);
		}
		if (result.isOk) return undefined;
		const cause = `This machine cannot build and run a simple program: ${lastError(result.output)}`;
		return new Problem(`${cause}. Nothing was judged. Try another compiler in CXX, or another folder in TMPDIR.`);
	});
}

export type SandboxFinder = (compiler: Compiler) => Promise<Sandbox | Problem>;

/** Finds the compiler, proves that it works in the sandbox, and picks the sanitizers. */
export async function findToolchain(getSandbox: SandboxFinder): Promise<Toolchain | Problem> {
	if (process.platform !== 'linux') return new Problem('Checking a program needs Linux. Use a lab machine, or WSL.');
	const compiler = await findCompiler();
	if (compiler instanceof Problem) return compiler;
	const sandbox = await getSandbox(compiler);
	if (sandbox instanceof Problem) return sandbox;
	let fault = new Problem('');
	for (const sanitizers of SANITIZERS) {
		const found = await findMachineFault({compiler, sandbox, sanitizers});
		if (!found) return {compiler, sandbox, sanitizers};
		fault = found;
	}
	return fault;
}

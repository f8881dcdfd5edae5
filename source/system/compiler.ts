// Finds the machine's C++ compiler, and the files that it needs.
import {accessSync, constants, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join, resolve} from 'node:path';
import {Problem} from '../engine/problem.js';
import {quote} from '../engine/text.js';
import {errorReason} from './causes.js';
import {runToEnd, Subprocess} from './subprocess.js';
import {inTemporaryFolder} from './temporary-folder.js';
import {canShow, findProgram, isWithin, libraryPaths} from './visible-paths.js';

export type Compiler = {
	readonly command: readonly string[];
	/** Its name and version, such as `gcc 12.2.0`. */
	readonly version: string;
	/** Its programs, headers and libraries. */
	readonly paths: readonly string[];
};

const VARIABLES = 'PATH LD_LIBRARY_PATH LIBRARY_PATH CPATH CPLUS_INCLUDE_PATH COMPILER_PATH GCC_EXEC_PREFIX'.split(' ');

/** All that a compiler, or what it builds, gets of the user's environment. */
export const COMPILER_ENVIRONMENT: NodeJS.ProcessEnv = {
	...Object.fromEntries(VARIABLES.map(name => [name, process.env[name]])),
	LC_ALL: 'C',
	// A cache would keep copies of other people's code.
	CCACHE_DISABLE: '1',
};

/** A small program that needs the C++ headers and library. */
export const PROBE = '#include <cstdlib>\nint main() { delete new int; return EXIT_SUCCESS; }\n';

export const PROBE_SECONDS = 20;

/** The words of `$CXX` as make reads them, which is through the shell, or else the usual compilers. */
async function findCommand(): Promise<string[] | Problem> {
	const given = process.env.CXX?.trim();
	if (!given) {
		const found = findProgram('g++') ?? findProgram('clang++');
		const cure = 'Install g++ or clang++, or name yours in the variable CXX.';
		return found ? [found] : new Problem(`No C++ compiler was found. ${cure}`);
	}
	const {isOk, output} = await runToEnd(new Subprocess(['/bin/sh', '-c', `printf '%s\\0' ${given}`]), PROBE_SECONDS);
	const [name = '', ...rest] = output.split('\0').slice(0, -1);
	const found = isOk && findProgram(name);
	if (found) return [found, ...rest];
	return new Problem(`CXX names ${quote(given)}, which was not found. Correct it, or unset it to use g++.`);
}

/** The last line of a tool's output that reports an error. */
export function lastError(output: string): string {
	const lines = output.trim().split('\n');
	return lines.findLast(line => /error|cannot|denied|not found/i.test(line)) ?? lines.at(-1) ?? '';
}

async function probe(command: readonly string[], folder: string): Promise<Compiler | Problem> {
	writeFileSync(join(folder, 'probe.cpp'), PROBE, {mode: 0o700});
	// On a file system that is mounted noexec, no file counts as executable.
	accessSync(join(folder, 'probe.cpp'), constants.X_OK);
	const options = {cwd: folder, env: {...COMPILER_ENVIRONMENT, HOME: process.env.HOME, TMPDIR: folder}};
	// The linker is only asked for its version, since linking would take longer than all the rest.
	const running = new Subprocess([...command, '-v', '-Wl,--version', 'probe.cpp'], options);
	const {isOk, output} = await runToEnd(running, PROBE_SECONDS);
	if (!isOk) {
		const reason = `${command[0]} cannot build a simple program: ${lastError(output)}`;
		return new Problem(`${reason}. Repair it, or name another compiler in the variable CXX.`);
	}
	// With -v a compiler prints each program that it runs and each folder that it searches, even through a wrapper.
	const printed = output.replace(/^Configured with.*/m, '').match(/(?<=[\s=:"']|-[BIL])\/[^\s:"']+/g) ?? [];
	const tools = [...command, 'as', 'ld', 'addr2line'].flatMap(name => findProgram(name) ?? []);
	const paths = [...tools, ...printed, ...libraryPaths()].map(path => resolve(path));
	const [, name = command[0], number = ''] = /(gcc|clang) version (\S+)/.exec(output) ?? [];
	return {
		command,
		version: `${name} ${number}`.trim(),
		paths: [...new Set(paths)].filter(path => canShow(path) && !isWithin(path, folder) && !isWithin('/usr/bin', path)),
	};
}

/** Finds the compiler, and has it build a program of our own in the temporary folder. */
export async function findCompiler(): Promise<Compiler | Problem> {
	const command = await findCommand();
	if (command instanceof Problem) return command;
	return inTemporaryFolder(folder => probe(command, folder)).catch(error => {
		const reason = error.syscall === 'access' ? 'it is mounted noexec' : errorReason(error);
		return new Problem(`Programs cannot be built and run in ${tmpdir()}: ${reason}. Set TMPDIR to another folder.`);
	});
}

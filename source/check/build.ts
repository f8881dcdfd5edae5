import {writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {asPlainText} from '../engine/text.js';
import {runToEnd} from '../process/subprocess.js';
import {PASSED, type Verdict} from './assignment.js';
import harness from './harness.cpp';
import {fileNamed, type Solution} from './sources.js';
import {ENVIRONMENT, EXECUTABLE, type Toolchain} from './toolchain.js';

const [HARNESS, DRIVER, JOINED] = ['blindshot-harness.cpp', 'blindshot-driver.cpp', 'blindshot-joined.cpp'];

/** Without position-independent code, a crash's addresses can go straight to addr2line. */
const FLAGS = '-w -g1 -gdwarf-4 -no-pie -pipe -D_GLIBCXX_ASSERTIONS -Wl,--wrap=fork -pthread'.split(' ');

/** Source code can make a compiler use any amount of memory or disk. The limits are in kilobytes and blocks. */
const WITH_LIMITS = ['/bin/sh', '-c', '{ ulimit -v 4000000; ulimit -f 400000; } 2>/dev/null; exec "$@"', 'sh'];

const [BUILD_SECONDS, SHOWN_ERROR_LINES] = [60, 20];

const HINTS: readonly (readonly [RegExp, string])[] = [
	[/(windows|conio)\.h/i, ' Remove windows.h and conio.h, which exist only on Windows.'],
	[new RegExp(DRIVER), " The classes must keep the starter project's members."],
];

function compileFailure(errors: string): Verdict {
	const lines = asPlainText(errors).replaceAll('./', '').trim().split('\n');
	const shown = lines.slice(0, SHOWN_ERROR_LINES).map(line => line.slice(0, 300));
	const hint = HINTS.find(([pattern]) => pattern.test(errors))?.[1] ?? '';
	const actual = `It does not compile. Fix the first error, and check again.${hint}`;
	return {status: 'failed', actual, steps: [{output: shown.join('\n')}]};
}

/** Copies the solution into the folder and compiles it there, with the harness. */
export async function build(
	solution: Solution,
	toolchain: Toolchain,
	folder: string,
	signal?: AbortSignal,
): Promise<Verdict> {
	const {assignment, entries, sources} = solution;
	const {adapt, dialects} = assignment;
	const driver = assignment.driver?.replace(/(?<=#include ").*(?=")/g, name => fileNamed(sources, name) ?? name);
	const extras = new Map([[HARNESS, harness], ...(driver ? [[DRIVER, driver] as const] : [])]);
	for (const [name, text] of sources) writeFileSync(join(folder, name), adapt?.(text, name) ?? text);
	for (const [name, text] of extras) writeFileSync(join(folder, name), text);
	const sanitizers = driver ? await toolchain.sanitizers() : [];
	const compile = (names: readonly string[], flags: readonly string[] = []): ReturnType<typeof runToEnd> => {
		// The `./` keeps a file's name from being read as a flag.
		const files = names.map(name => `./${name}`);
		const command = [...toolchain.compiler, ...FLAGS, ...sanitizers, ...flags, '-x', 'c++', ...files, '-o', EXECUTABLE];
		return runToEnd(toolchain.confine(folder, [...WITH_LIMITS, ...command]), BUILD_SECONDS, {
			cwd: folder,
			env: ENVIRONMENT,
			signal,
		});
	};
	// Compiling the driver in one unit with a student's file saves reading the headers again. It muddles any error
	// message, so a failure is compiled again with the files apart.
	if (driver) {
		writeFileSync(join(folder, JOINED), `#include "${entries.at(-1)}"\n#include "${DRIVER}"\n`);
		if ((await compile([...entries.slice(0, -1), JOINED, HARNESS], dialects[0])).isOk) return PASSED;
	}
	let errors: string | undefined;
	for (const flags of dialects) {
		const {isOk, output} = await compile([...entries, ...extras.keys()], flags);
		if (isOk) return PASSED;
		errors ??= output;
		if (/stopped after|out of memory/.test(output)) break;
	}
	return compileFailure(errors?.replaceAll(`${folder}/`, '') ?? '');
}

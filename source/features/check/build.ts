// Compiles a solution in a temporary folder: the whole program, and the driver if the assignment has one.
import {chmodSync, writeFileSync} from 'node:fs';
import {dirname, join} from 'node:path';
import {setImmediate} from 'node:timers/promises';
import pMap from 'p-map';
import {compile} from '../../system/compile.js';
import {CORES} from '../../system/subprocess.js';
import {type Context, PASSED, type Verdict} from './assignment.js';
import {describeErrors, EXHAUSTED, isHopeless, parseWarnings, WARNING_FLAGS} from './diagnostics.js';
import type {Executable} from './faults.js';
import {compileHarness, findPrecompiledHeader, listOpeningHeaders} from './precompiled.js';
import {fileNamed, type Solution} from './sources.js';
import {findBugFlags, type Toolchain} from './toolchain.js';
import {repairMain, STAND_INS, writeStandIns} from './visual-studio/stand-ins.js';

/** What came of compiling a solution. Its executables last as long as its folder. */
export type Build = Omit<Context, 'program' | 'driver' | 'answers'> & {
	readonly solution: Solution;
	/** The verdict of the `build` check. Where there is a driver, it is about the classes alone. */
	readonly verdict: Verdict;
	readonly sourceVerdicts: readonly (readonly [id: string, verdict: Verdict])[];
	readonly program?: Executable;
	readonly driver?: Executable;
};

/** One run of the compiler or the linker, and the files that it made. */
type Stage = {readonly isOk: boolean; readonly output: string; readonly files: readonly string[]};

const [HARNESS, DRIVER, JOINED] = ['./blindshot-harness.o', 'blindshot-driver.cpp', 'blindshot-joined.cpp'];

const FLAGS = '-c -x c++ -g1 -gdwarf-4 -D_GLIBCXX_ASSERTIONS -pthread'.split(' ');

/** Linking with `--wrap=main` starts the driver's `main`. Linking without it starts the student's. */
const RENAME_MAIN = 'extern "C" int __wrap_main();\n#define main __wrap_main\n';

/** If any stage failed, only the failures' output is kept. */
function combine(stages: readonly Stage[]): Stage {
	const failed = stages.filter(({isOk}) => !isOk);
	return {
		isOk: failed.length === 0,
		output: (failed.length > 0 ? failed : stages).map(({output}) => output).join(''),
		files: stages.flatMap(({files}) => files),
	};
}

/** Copies the solution into the folder. Returns the source files of the classes whose headers the driver includes. */
function writeSources({assignment, sources}: Solution, folder: string): string[] {
	const classes = new Set<string>();
	const driver = assignment.driver?.replace(/(?<=#include ").*(?=")/g, header => {
		classes.add(fileNamed(sources, header.replace(/\.h$/, '.cpp')) ?? '');
		return fileNamed(sources, header) ?? header;
	});
	classes.delete('');
	for (const [name, text] of sources)
		writeFileSync(join(folder, name), repairMain(assignment.adapt?.(text, name, sources) ?? text));
	writeFileSync(join(folder, DRIVER), `${RENAME_MAIN}#line 1\n${driver}`);
	writeFileSync(join(folder, JOINED), [...classes, DRIVER].map(name => `#include "${name}"\n`).join(''));
	return [...classes];
}

/** Builds a solution in the folder, with the harness. */
export async function build(
	solution: Solution,
	toolchain: Toolchain,
	folder: string,
	signal?: AbortSignal,
): Promise<Build> {
	const {assignment, entries, sources, handedIn} = solution;
	const classFiles = writeSources(solution, folder);
	const isRewritten = [...handedIn].some(([name, text]) => text !== repairMain(sources.get(name) ?? ''));
	let isRepaired = writeStandIns(sources, folder) || isRewritten;
	const common = [...FLAGS, ...STAND_INS, ...WARNING_FLAGS, ...findBugFlags(toolchain)];
	const run = async (flags: readonly string[], file: string, readable?: string[]): Promise<Stage> => {
		const {isOk, output} = await compile(toolchain, folder, [...flags, '-o', `./${file}`], signal, readable);
		return {isOk, output: output.replaceAll(`${folder}/`, ''), files: isOk ? [`./${file}`] : []};
	};
	/** Tries each dialect until one compiles. If none does, the first one's errors are the ones to show. */
	const compileFile = async (name: string, dialects = assignment.dialects): Promise<Stage> => {
		const [flags = [], ...others] = dialects;
		// The `./` keeps a file's name from being read as a flag.
		const command = [...common, ...flags, `./${name}`];
		const opening =
			flags === assignment.dialects[0]
				? listOpeningHeaders(sources, name === JOINED ? (classFiles[0] ?? '') : name)
				: [];
		const header = await findPrecompiledHeader(toolchain, [...common, ...flags], opening);
		const quick = header ? await run(['-include', header, ...command], `${name}.o`, [dirname(header)]) : undefined;
		// Errors come from a build without the precompiled header, so that they read the same alone as in a class.
		const stage = quick && (quick.isOk || EXHAUSTED.test(quick.output)) ? quick : await run(command, `${name}.o`);
		if (stage.isOk || others.length === 0 || isHopeless(stage.output)) return stage;
		isRepaired = true;
		const retried = await compileFile(name, others);
		return retried.isOk ? retried : stage;
	};
	const compileApart = (names: readonly string[]): Promise<Stage[]> =>
		pMap(names, name => compileFile(name), {concurrency: CORES});
	// In one unit, the library's headers are read once. Names may clash there, so a failure is compiled again apart.
	const compileClasses = async (): Promise<Stage> => {
		if (!assignment.driver) return combine([]);
		const joined = await compileFile(JOINED, assignment.dialects.slice(0, 2));
		return joined.isOk || EXHAUSTED.test(joined.output) ? joined : combine(await compileApart([...classFiles, DRIVER]));
	};
	const addHarness = async (): Promise<Stage> => {
		const object = await compileHarness(toolchain);
		if (typeof object === 'string') return {isOk: false, output: object, files: []};
		writeFileSync(join(folder, HARNESS), object);
		return {isOk: true, output: '', files: [HARNESS]};
	};
	const [classes, others, server, sourceVerdicts = []] = await Promise.all([
		compileClasses(),
		compileApart(entries.filter(name => !classFiles.includes(name))).then(combine),
		addHarness(),
		// The source is parsed once the compilers are under way.
		setImmediate().then(() => assignment.checkSource?.(sources, entries[0] ?? '')),
	]);
	const link = async (name: string, parts: readonly Stage[], ...flags: string[]): Promise<Stage> => {
		const objects = combine([...parts, server]);
		if (!objects.isOk) return objects;
		const stage = await run(
			[...objects.files, ...toolchain.sanitizers.flags, '-pthread', '-Wl,--wrap=fork', ...flags],
			name,
		);
		// Under Landlock, the linker cannot change its output's mode.
		if (stage.isOk) chmodSync(join(folder, name), 0o700);
		return stage;
	};
	// The interface's global objects would run before the driver, so its files are linked only if the classes need them.
	const linkDriver = async (): Promise<Stage> => {
		const alone = await link('blindshot-driver', [classes], '-Wl,--wrap=main');
		return alone.isOk
			? alone
			: link('blindshot-driver', [classes, {...others, isOk: true, output: ''}], '-Wl,--wrap=main');
	};
	const [whole, driver] = await Promise.all([
		link('blindshot-program', [classes, others]),
		assignment.driver ? linkDriver() : undefined,
	]);
	const built = {
		solution,
		toolchain,
		folder,
		warnings: parseWarnings(classes.output + others.output, solution.sources),
	};
	const executable = (stage?: Stage): Executable | undefined =>
		stage?.isOk ? {...built, sources: solution.sources, path: join(folder, ...stage.files)} : undefined;
	const judge = ({isOk, output}: Stage): Verdict => (isOk ? PASSED : describeErrors(output, sources));
	const lacksMain = driver && /undefined (reference to .|symbol: )main\b/.test(whole.output);
	return {
		...built,
		isRepaired,
		sourceVerdicts,
		verdict: judge(driver ?? whole),
		programVerdict: lacksMain ? {status: 'unknown', actual: 'It has no main function.'} : judge(whole),
		program: executable(whole),
		driver: executable(driver),
	};
}

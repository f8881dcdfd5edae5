// Says in plain words why a run crashed or hung, and where in the student's code.
import {basename} from 'node:path';
import {asPlainText} from '../../engine/text.js';
import {runToEnd} from '../../system/subprocess.js';
import {quoteLine, type Warning} from './diagnostics.js';
import {start, type Toolchain} from './toolchain.js';

/** A program that was built, with what is needed to run it and to explain its crashes. */
export type Executable = {
	readonly path: string;
	readonly folder: string;
	readonly toolchain: Toolchain;
	/** The text of the student's own files, by name. */
	readonly sources: ReadonlyMap<string, string>;
	readonly warnings: readonly Warning[];
};

/** How a run stopped, with the cause and the addresses on the stack. */
type Fault = {readonly state: string; readonly cause?: string; readonly stack?: readonly string[]};

export const FAULTS = {
	crashed: 'It crashed',
	'timed-out': 'It never finished',
	flooded: 'It printed without end',
	'out-of-memory': 'It used more than 256 MB of memory',
} as const;

/** The start of an error report from a sanitizer or the C++ library, and the part of it that names the cause. */
const ERROR_REPORT =
	/^=+\n==\d+==ERROR|AddressSanitizer:DEADLY|\S{1,200}:\d+:\d+: runtime error|terminate called|\/\S{1,200}:\d+: .*Assertion/m;
const CAUSE = /ERROR: AddressSanitizer: ([\w-]+)|(\d+: runtime error: .*)|what\(\): +(.*)|(Assertion .* failed)/;

/** Parts what the program printed from the reports of its fault. */
export function parseFault(raw: string, state: string): Omit<Fault, 'state'> & {text: string} {
	const [, printed = raw, signal, addresses] = /^(.*)\x01([\w ]+)\n([\da-fx ]*)$/s.exec(raw) ?? [];
	const cause = CAUSE.exec(printed)?.slice(1).find(Boolean) ?? signal?.toLowerCase();
	return {
		text: asPlainText(printed.split(ERROR_REPORT)[0] ?? ''),
		cause: state === 'crashed' && cause ? asPlainText(cause) : undefined,
		stack: addresses?.match(/0x\w+/g) ?? undefined,
	};
}

const [OUT_OF_RANGE, NO_RETURN] = ['an index is out of range', 'it reached its end without a return'];

/** The tools' reports, each with its meaning. The checker fills memory that was never set with bytes 0xbe or 0xfe. */
const PLAIN_WORDS: readonly (readonly [RegExp, string])[] = [
	[/index (-?\d+) out of bounds for type '[^[]*\[(\d+)\]/, `${OUT_OF_RANGE}: $1, in an array of $2`],
	[/buffer-(over|under)flow|out of bounds|insufficient space|_M_range_check|::at\b|Assertion .*size\(\)/, OUT_OF_RANGE],
	[/0x(bebe|fefe)/, 'a pointer is used before it is set'],
	[/null pointer/, 'it used a null pointer'],
	[/use-after-free/, 'it used memory after deleting it'],
	[/double-free|^attempting/, 'it deleted memory twice, or memory that did not come from new'],
	[/use-after-(return|scope)/, 'it used a local variable that no longer exists'],
	[/^SEGV|segmentation fault|bus error/, 'it used a bad pointer, or an index far out of range'],
	[/division by zero|^FPE|floating point exception/, 'it divided by zero'],
	[/^sto(i|l|ul)$/, 'sto$1 was given text that is not a number'],
	[/value-returning/, NO_RETURN],
];

/** The variable or array that a line of code names at this column. */
function findName(code: string, column: number): string | undefined {
	const names = [...code.slice(0, column + 200).matchAll(/([A-Za-z_]\w*)(\s*\[([^[\]]|\[[^[\]]*\])*\])*/g)];
	return names.findLast(({index}) => index < column)?.[1];
}

type Frame = {readonly method: string; readonly file: string; readonly line: number};

function nameCause({sources, toolchain, warnings}: Executable, cause: string, frame?: Frame): string {
	const column = /^(\d+): runtime error: load of value/.exec(cause)?.[1];
	if (column) {
		const name = frame && findName(quoteLine(sources, frame.file, frame.line), Number(column));
		return `${name ? `\`${name}\`` : 'a variable'} is read before it is set`;
	}
	// A trapping sanitizer gives no reason. If the compiler warned that the function can end without a return, it did.
	if (/illegal instruction|breakpoint trap/.test(cause)) {
		const isIndexed = frame && quoteLine(sources, frame.file, frame.line).includes('[');
		const lacksReturn = warnings.some(({method, message}) => method === frame?.method && /non-void/.test(message));
		if (lacksReturn && !isIndexed) return NO_RETURN;
		if (toolchain.sanitizers.name.startsWith('bounds')) return isIndexed ? OUT_OF_RANGE : NO_RETURN;
		return 'it did something that C++ forbids, such as using an index out of range';
	}
	for (const [pattern, words] of PLAIN_WORDS) {
		const found = pattern.exec(cause)?.[0];
		if (found) return found.replace(pattern, words);
	}
	return cause.replace(/^\d+: runtime error: /, '');
}

/** The calls on a stack that are in the student's own files, innermost first. */
async function findFrames({sources, toolchain, folder, path}: Executable, stack: readonly string[]): Promise<Frame[]> {
	if (stack.length === 0) return [];
	const {output} = await runToEnd(start(toolchain, folder, ['addr2line', '-fCie', path, ...stack]), 10);
	return [...output.matchAll(/^(.*)\n(.*):(\d+).*$/gm)]
		.map(([, name = '', file = '', line]) => ({
			method: /(\w+)(\[abi:\w+\])?(\(|$)/.exec(name)?.[1] ?? name,
			file: basename(file),
			line: Number(line),
		}))
		.filter(({file}) => sources.has(file));
}

/** `method` is the student's function in which the fault happened. */
export type Explanation = {readonly sentence: string; readonly method?: string};

/** Describes a fault, with the innermost line of the student's own code. */
export async function explainFault(
	executable: Executable,
	{state, cause = '', stack = []}: Fault,
): Promise<Explanation> {
	const frames = await findFrames(executable, stack);
	const [frame] = frames;
	const why = frames.length > 30 ? 'a function calls itself without end' : nameCause(executable, cause, frame);
	const place = frame ? ` in ${frame.method}, at ${frame.file}:${frame.line}` : '';
	const code = frame && quoteLine(executable.sources, frame.file, frame.line).trim().slice(0, 200);
	const sentence = `${FAULTS[state as keyof typeof FAULTS]}${place}${why && `: ${why}`}.${code ? ` The line is: ${code}` : ''}`;
	return {sentence: asPlainText(sentence), method: frame?.method};
}

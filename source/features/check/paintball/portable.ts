// The handout wants a program that builds on the course's Linux machines, without the checker's repairs.
import {mkdirSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {printable} from '../../../engine/text.js';
import {compile} from '../../../system/compile.js';
import {type Context, PASSED, type Verdict} from '../assignment.js';
import {describeErrors} from '../diagnostics.js';

/** The versions of C++ that count as portable. */
export const STANDARDS = ['-std=gnu++17', '-std=gnu++14', '-std=gnu++2a'];

const FOLDER = 'blindshot-handed-in';

/** g++'s first error, and what to change. */
const CURES: readonly (readonly [RegExp, string])[] = [
	[/\b((stdafx|pch|targetver|sdkddkver|tchar)\.h)\b/i, 'Remove the include of $1, which belongs to Visual Studio.'],
	[/\b((windows|conio)\.h)\b/i, 'Remove $1 and the calls that need it. It exists only on Windows.'],
	[
		/(\S+): No such file|'(\S+)' file not found/,
		'Spell $1$2 exactly as the file is named, with the same capitals and no \\.',
	],
	[/main' must return/, 'Write int main, not void main.'],
	[/'(\w+)_s'/, 'Use $1 instead of $1_s, which only Visual Studio has.'],
	[/not declared|undeclared|not a member|no member/, 'Include the header that declares the name in the error below.'],
];

const fail = (actual: string): Verdict => ({status: 'failed', expected: 'g++ builds it as it is.', actual});

/** Compiles the files as they were handed in, if the build needed any repair. */
export async function checkPortable({solution, toolchain, folder, isRepaired}: Context): Promise<Verdict> {
	const {entries, sources, handedIn, utf16Files} = solution;
	const [wide] = utf16Files;
	if (wide) return fail(`${printable(wide)} is saved as UTF-16, which g++ cannot read. Save it as UTF-8.`);
	if (!isRepaired) return PASSED;
	mkdirSync(join(folder, FOLDER), {recursive: true});
	for (const [name, text] of sources) {
		// The files now share one folder, so an include loses the folders in its path.
		const flat = handedIn.get(name)?.replace(/(include[ \t]*")[^"\\\n]{0,200}\//g, '$1');
		writeFileSync(join(folder, FOLDER, name), flat ?? text);
	}
	const files = ['-fsyntax-only', '-w', '-I.', '-x', 'c++', ...entries.map(name => `./${name}`)];
	let errors: string | undefined;
	for (const standard of STANDARDS) {
		const {isOk, output} = await compile(toolchain, join(folder, FOLDER), [standard, ...files]);
		if (isOk) return PASSED;
		errors ??= output;
	}
	const verdict = describeErrors(errors ?? '', sources);
	if (verdict.status === 'unknown') return verdict;
	const error = /error: .{0,300}/.exec(verdict.steps[0]?.output ?? '')?.[0] ?? '';
	const [pattern, cure] = CURES.find(([each]) => each.test(error)) ?? [/^/, 'Fix the error below.'];
	const advice = pattern.exec(error)?.[0].replace(pattern, cure);
	return {...fail(`It builds only after the checker's repairs. ${advice}`), steps: verdict.steps};
}

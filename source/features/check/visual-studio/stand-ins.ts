// Lets g++ and clang++ build code that was written for Visual Studio.
import {mkdirSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import type {Sources} from '../assignment.js';
import conio from './conio.h';
import runtime from './runtime.h';
import tchar from './tchar.h';
import windows from './windows.h';

const FOLDER = 'blindshot-windows';

const HEADERS = new Map(Object.entries({windows, conio, tchar, sdkddkver: '', targetver: ''}));

/** The compiler's flags that find the stand-in headers. */
export const STAND_INS = ['-isystem', FOLDER];

const LENIENT = ['-fpermissive', '-Wno-narrowing', '-include', `${FOLDER}/runtime.h`];

/** Dialects that allow what only Microsoft's compiler and library do. They are slower, so they are not tried first. */
export const LENIENT_DIALECTS = ['17', '14', '2a'].map(version => [`-std=gnu++${version}`, ...LENIENT]);

/** Writes each Windows header that the sources name, in the letter case that they use. Returns whether there are any. */
export function writeStandIns(sources: Sources, folder: string): boolean {
	const included = [...sources.values()].flatMap(text => [
		...text.matchAll(/include[ \t]*["<](\w{1,20})\.h(?=[">])/gi),
	]);
	const wanted = included.filter(([, name = '']) => HEADERS.has(name.toLowerCase()));
	mkdirSync(join(folder, FOLDER), {recursive: true});
	writeFileSync(join(folder, FOLDER, 'runtime.h'), runtime);
	for (const [name, text] of HEADERS) writeFileSync(join(folder, FOLDER, `real-${name}`), text);
	for (const [directive, name = ''] of wanted)
		writeFileSync(join(folder, FOLDER, directive.replace(/.*["<]/, '')), `#include "real-${name.toLowerCase()}"\n`);
	return wanted.length > 0;
}

/** Visual Studio lets `main` return nothing. */
export function repairMain(text: string): string {
	return text.replace(/\bvoid(?=\s{1,20}(_t)?main\s{0,20}\()/g, 'int ');
}

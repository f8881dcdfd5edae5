// What the builds of one run share: the harness, and precompiled headers. No student's text goes into either.
import {readFileSync, writeFileSync} from 'node:fs';
import {dirname, join} from 'node:path';
import {compile} from '../../system/compile.js';
import {inTemporaryFolder, makeTemporaryFolder} from '../../system/temporary-folder.js';
import type {Sources} from './assignment.js';
import harness from './harness.cpp';
import type {Toolchain} from './toolchain.js';

let harnessObject: Promise<Buffer | string> | undefined;

/** The harness's object file, or the compiler's errors. After a failure, the next call tries again. */
export function compileHarness(toolchain: Toolchain): Promise<Buffer | string> {
	harnessObject ??= inTemporaryFolder(async folder => {
		writeFileSync(join(folder, 'harness.cpp'), harness);
		const {isOk, output} = await compile(toolchain, folder, ['-c', '-w', 'harness.cpp']);
		return isOk ? readFileSync(join(folder, 'harness.o')) : output;
	});
	const forget = (): void => {
		harnessObject = undefined;
	};
	harnessObject.then(made => typeof made === 'string' && forget(), forget);
	return harnessObject;
}

/** One item of a file's opening. A comment with a backslash ends the opening, since it may swallow the next line. */
const OPENING =
	/\s+|\/\/[^\\\r\n]*\r?\n|\/\*[^\\]*?\*\/|#pragma once\b|#include ?<(\w+|(?:std\w+|time)\.h)>|#include ?"(.+?)"|#ifndef ([A-Z]\w*_H\w*)\s+#define \3\b|([\s\S])/gy;

/** The library's headers that a file includes, itself or through its own headers, before any of the student's code. */
export function listOpeningHeaders(sources: Sources, file: string): string[] {
	const [headers, seen] = [[] as string[], new Set<string>()];
	const readToEnd = (name: string): boolean => {
		for (const [, header, own, guard, code] of (sources.get(name) ?? '?').matchAll(OPENING)) {
			const once = own ?? guard;
			if (code || (once && seen.has(once))) return false;
			if (once) seen.add(once);
			if (own && !readToEnd(own)) return false;
			if (header) headers.push(header);
		}
		return true;
	};
	readToEnd(file);
	return headers;
}

/** The sets of headers that take long enough to be worth precompiling, the slowest first. */
const SLOW_HEADERS = [['iostream', 'random'], ['iostream', 'vector'], ['iostream']];

/** Precompiling costs about as much as it saves in this many builds, so it waits until that many have asked. */
const USES_BEFORE_PRECOMPILING = 3;

const precompiled = new Map<string, {uses: number; path?: string}>();

/**
 * A precompiled header for g++'s `-include`, if there is one yet. It holds only headers that the file starts by
 * including, so it declares nothing that the file would otherwise lack.
 */
export async function findPrecompiledHeader(
	toolchain: Toolchain,
	flags: readonly string[],
	opening: readonly string[],
): Promise<string | undefined> {
	const names = SLOW_HEADERS.find(all => all.every(name => opening.includes(name))) ?? [];
	const text = names.map(name => `#include <${name}>\n`).join('');
	if (!text || !toolchain.compiler.version.startsWith('gcc')) return undefined;
	const key = [text, ...flags].join(' ');
	const header = precompiled.get(key) ?? {uses: 0};
	precompiled.set(key, header);
	if (++header.uses === USES_BEFORE_PRECOMPILING) {
		const path = join(makeTemporaryFolder(), 'opening.h');
		writeFileSync(path, text);
		if ((await compile(toolchain, dirname(path), [...flags, '-x', 'c++-header', path])).isOk) header.path = path;
	}
	return header.path;
}

import {createHash} from 'node:crypto';

/** The oldest Node that the program runs on, from 18.15: the text decoder needs `buffer.isAscii`. */
export const OLDEST_NODE = 18;

const ADVICE = [
	'On a shared machine, try "module load nodejs", or ask your instructor for the standalone blindshot.',
	'Or unpack Node from https://nodejs.org/en/download into your home folder, which needs no root.',
];

/** Escapes non-ASCII characters. A single one would make Node store the whole file at two bytes a character. */
export function escapeNonAscii(text: string): string {
	return text.replace(/[^\0-\x7f]/g, unit => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/**
 * Wraps a chunk's code as a comment inside a function. V8 skips a comment faster than it parses a string, and
 * `String(fn)` recovers the code.
 */
function chunkAsComment([name, code]: [string, string]): string {
	return `${JSON.stringify(name)}: function () {//${escapeNonAscii(code).replaceAll('\n', '\n//')}\n}`;
}

/**
 * Generates the one-file program. It is ES5, so that even a very old Node can print the version error. Each chunk is
 * compiled on first use, so plain mode never compiles Ink. The code cache is used only when stdout is a terminal.
 */
export function launcher(chunks: Readonly<Record<string, string>>): string {
	const build = createHash('sha256').update(JSON.stringify(chunks)).digest('hex');
	return `#!/usr/bin/env node
'use strict';
var chunks = {${Object.entries(chunks).map(chunkAsComment).join(',\n')}};
var loaded = {};
var importMeta = {};
var cache;
function compile(name) {
	var text = String(chunks[name]);
	var code = text.slice(text.indexOf('//') + 2, -1).replaceAll('\\n//', '\\n');
	var script = new (require('vm').Script)(code, {filename: name, cachedData: cache && cache.find(name)});
	if (cache) cache.register(name, script);
	return script.runInThisContext();
}
function load(name) {
	if (!(name in chunks)) return require(name);
	if (!loaded[name]) {
		loaded[name] = {exports: {}};
		compile(name)(loaded[name], load, importMeta);
	}
	return loaded[name].exports;
}
if (parseInt(process.versions.node, 10) >= ${OLDEST_NODE} && require('buffer').isAscii) {
	if (require('tty').isatty(1)) cache = new (load('./code-cache.js').CodeCache)('${build}');
	importMeta.url = require('url').pathToFileURL(__filename).href;
	importMeta.codeCache = cache;
	importMeta.build = '${build}';
	load('./cli.js');
} else {
	console.error('blindshot needs Node ${OLDEST_NODE}.15 or newer, and this is Node ' + process.versions.node + '.');
	console.error(${JSON.stringify(ADVICE.join('\n'))});
	process.exitCode = 1;
}
`;
}

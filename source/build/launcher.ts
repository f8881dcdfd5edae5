import {createHash} from 'node:crypto';

/** The oldest Node that the program runs on. */
export const OLDEST_NODE = 18;

const ADVICE = [
	'On a shared machine, try "module load nodejs", or ask your instructor for the standalone blindshot.',
	'Or unpack Node from https://nodejs.org/en/download into your home folder, which needs no root.',
];

/** The text with escapes for all but ASCII. One such character makes Node hold the whole file at two bytes each. */
export function inAscii(text: string): string {
	return text.replace(/[^\0-\x7f]/g, unit => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** A part rides in a comment, which Node passes over faster than a string. Its function gives the text back. */
function carrier([name, code]: [string, string]): string {
	return `${JSON.stringify(name)}: function () {//${inAscii(code).replaceAll('\n', '\n//')}\n}`;
}

/**
 * The text of the one-file program. It is ES5, so that any Node can read far enough to say that it is too old.
 * The parts are compiled on first use, so that plain mode never pays for Ink. Only a terminal gets the code cache.
 */
export function launcher(parts: Readonly<Record<string, string>>): string {
	const build = createHash('sha256').update(JSON.stringify(parts)).digest('hex');
	return `#!/usr/bin/env node
'use strict';
var parts = {${Object.entries(parts).map(carrier).join(',\n')}};
var loaded = {};
var importMeta = {};
var cache;
function compile(name) {
	var text = String(parts[name]);
	var code = text.slice(text.indexOf('//') + 2, -1).replaceAll('\\n//', '\\n');
	var script = new (require('vm').Script)(code, {filename: name, cachedData: cache && cache.find(name)});
	if (cache) cache.note(name, script);
	return script.runInThisContext();
}
function load(name) {
	if (!(name in parts)) return require(name);
	if (!loaded[name]) {
		loaded[name] = {exports: {}};
		compile(name)(loaded[name], load, importMeta);
	}
	return loaded[name].exports;
}
if (parseInt(process.versions.node, 10) >= ${OLDEST_NODE}) {
	if (require('tty').isatty(1)) cache = new (load('./code-cache.js').CodeCache)('${build}');
	importMeta.url = require('url').pathToFileURL(__filename).href;
	importMeta.codeCache = cache;
	load('./cli.js');
} else {
	console.error('blindshot needs Node ${OLDEST_NODE} or newer, and this is Node ' + process.versions.node + '.');
	console.error(${JSON.stringify(ADVICE.join('\n'))});
	process.exitCode = 1;
}
`;
}

/** The oldest Node that the program runs on. */
export const OLDEST_NODE = 18;

const ADVICE = [
	'On a shared machine, try "module load nodejs", or ask your instructor for the standalone blindshot.',
	'Or unpack Node from https://nodejs.org/en/download into your home folder, which needs no root.',
];

/** A part rides in a comment, which Node passes over faster than a string. Its function gives the text back. */
function carrier([name, code]: [string, string]): string {
	return `${JSON.stringify(name)}: function () {//${JSON.stringify(code)}\n}`;
}

/**
 * The text of the one-file program. It is ES5, so that any Node can read far enough to say that it is too old.
 * The parts are compiled on first use, so that plain mode never pays for Ink.
 */
export function launcher(parts: Readonly<Record<string, string>>, entry: string): string {
	return `#!/usr/bin/env node
'use strict';
var parts = {${Object.entries(parts).map(carrier).join(',\n')}};
var loaded = {};
function textOf(name) {
	var text = String(parts[name]);
	return JSON.parse(text.slice(text.indexOf('//') + 2, -1));
}
function load(name) {
	if (!(name in parts)) return require(name);
	if (!loaded[name]) {
		loaded[name] = {exports: {}};
		var run = require('vm').compileFunction(textOf(name), ['module', 'require', 'importMeta'], {filename: name});
		run(loaded[name], load, {url: require('url').pathToFileURL(__filename).href});
	}
	return loaded[name].exports;
}
if (parseInt(process.versions.node, 10) >= ${OLDEST_NODE}) load(${JSON.stringify(entry)});
else {
	console.error('blindshot needs Node ${OLDEST_NODE} or newer, and this is Node ' + process.versions.node + '.');
	console.error(${JSON.stringify(ADVICE.join('\n'))});
	process.exitCode = 1;
}
`;
}

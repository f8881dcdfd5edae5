/** The oldest Node that the program runs on. */
export const OLDEST_NODE = 18;

/**
 * The text of the one-file program. It is ES5, so that any Node can read far enough to say that it is too old.
 * The parts are strings, compiled on first use, so that plain mode never pays for Ink.
 */
export function launcher(parts: Readonly<Record<string, string>>, entry: string): string {
	return `#!/usr/bin/env node
'use strict';
var parts = ${JSON.stringify(parts)};
var loaded = {};
function load(name) {
	if (!(name in parts)) return require(name);
	if (!loaded[name]) {
		loaded[name] = {exports: {}};
		var run = require('vm').compileFunction(parts[name], ['module', 'require', 'importMeta'], {filename: name});
		run(loaded[name], load, {url: require('url').pathToFileURL(__filename).href});
	}
	return loaded[name].exports;
}
if (parseInt(process.versions.node, 10) >= ${OLDEST_NODE}) load(${JSON.stringify(entry)});
else {
	console.error('blindshot needs Node ${OLDEST_NODE} or newer, and this is Node ' + process.versions.node + '.');
	process.exitCode = 1;
}
`;
}

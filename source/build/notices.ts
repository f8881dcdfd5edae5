import {readdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import type {Metafile} from 'esbuild';
import {escapeNonAscii} from './launcher.js';

type Manifest = {name: string; version: string; license?: string};

/** The first line of the notices. */
export const NOTICES_TITLE = 'Bundled packages and their licences';

/** Licence files that are not in their package's root folder. */
const EXTRA_LICENCES: Readonly<Record<string, string>> = {
	// meow ships with its dependencies already bundled.
	meow: 'node_modules/meow/build/licenses.md',
	// Yoga's files name the MIT licence, but its package leaves the text out.
	'yoga-layout': 'source/build/licences/yoga-layout.txt',
};

function noticeOf(folder: string): string {
	const {name, version, license}: Manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
	const own = readdirSync(folder).filter(file => /^(licen[cs]e|notice|copying|third.?party)/i.test(file));
	const paths = own.map(file => join(folder, file)).concat(EXTRA_LICENCES[name] ?? []);
	if (paths.length === 0) throw new Error(`Found no licence notice for ${name}.`);
	return [`${name} ${version} (${license})`, ...paths.map(path => readFileSync(path, 'utf8').trim())].join('\n\n');
}

/** Wraps the text in a `/*!` comment, which minifiers keep. */
export function asComment(text: string): string {
	const plain = text.replaceAll('©', '(c)').replace(/[“”]/g, '"');
	return `/*! ${escapeNonAscii(plain).replaceAll('*/', '* /')}\n*/\n`;
}

/** A comment holding the licence and notices of every package that has code in the bundle. */
export function licenceNotices({outputs}: Metafile): string {
	const folders = Object.values(outputs)
		.flatMap(output => Object.entries(output.inputs))
		.filter(([, {bytesInOutput}]) => bytesInOutput > 0)
		.flatMap(([path]) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []);
	return asComment(`${NOTICES_TITLE}\n\n${[...new Set(folders)].sort().map(noticeOf).join('\n\n----\n\n')}`);
}

import {readdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import type {Metafile} from 'esbuild';
import {inAscii} from './launcher.js';

type Manifest = {name: string; version: string; license?: string};

/** The first line of the notices. */
export const NOTICES_TITLE = 'Bundled packages and their licences';

/** Notices that are not at the top of their package. */
const ELSEWHERE: Readonly<Record<string, string>> = {
	// meow ships its own dependencies ready-bundled.
	meow: 'node_modules/meow/build/licenses.md',
	// Yoga's files name the MIT licence, but its package leaves the text out.
	'yoga-layout': 'source/build/licences/yoga-layout.txt',
};

function noticeOf(folder: string): string {
	const {name, version, license}: Manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
	const own = readdirSync(folder).filter(file => /^(licen[cs]e|notice|copying|third.?party)/i.test(file));
	const paths = own.map(file => join(folder, file)).concat(ELSEWHERE[name] ?? []);
	if (paths.length === 0) throw new Error(`Found no licence notice for ${name}.`);
	return [`${name} ${version} (${license})`, ...paths.map(path => readFileSync(path, 'utf8').trim())].join('\n\n');
}

/** The text as a comment that minifiers keep. */
export function asComment(text: string): string {
	const plain = text.replaceAll('©', '(c)').replace(/[“”]/g, '"');
	return `/*! ${inAscii(plain).replaceAll('*/', '* /')}\n*/\n`;
}

/** A comment holding the licence and notices of every package that has code in the bundle. */
export function licenceNotices({outputs}: Metafile): string {
	const folders = Object.values(outputs)
		.flatMap(output => Object.entries(output.inputs))
		.filter(([, {bytesInOutput}]) => bytesInOutput > 0)
		.flatMap(([path]) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []);
	return asComment(`${NOTICES_TITLE}\n\n${[...new Set(folders)].sort().map(noticeOf).join('\n\n----\n\n')}`);
}

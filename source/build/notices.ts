import {readdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import type {Metafile} from 'esbuild';

type Manifest = {name: string; version: string; license?: string; main?: string};

function noticeOf(folder: string): string {
	const {
		name,
		version,
		license,
		main = 'index.js',
	}: Manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
	// meow ships its own dependencies ready-bundled, with their notices beside them.
	const files =
		name === 'meow' ? ['license', 'build/licenses.md'] : readdirSync(folder).filter(file => /^licen[cs]e/i.test(file));
	const texts = files.map(file => readFileSync(join(folder, file), 'utf8').trim());
	// Yoga ships no licence file: its notice is the comment at the head of its code.
	if (texts.length === 0) texts.push(...(/Copyright.*?(?=\*\/)/s.exec(readFileSync(join(folder, main), 'utf8')) ?? []));
	if (texts.length === 0) throw new Error(`Found no licence notice for ${name}.`);
	return [`${name} ${version} (${license})`, ...texts].join('\n\n');
}

/** A comment holding the licence of every package that has code in the bundle. */
export function licenceNotices({outputs}: Metafile): string {
	const folders = Object.values(outputs)
		.flatMap(output => Object.entries(output.inputs))
		.filter(([, {bytesInOutput}]) => bytesInOutput > 0)
		.flatMap(([path]) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []);
	const notices = [...new Set(folders)].sort().map(noticeOf).join('\n\n----\n\n');
	// One character past ASCII would make Node hold the whole file at two bytes a character.
	const ascii = notices
		.replaceAll('©', '(c)')
		.replace(/[^\0-\x7f]/g, c => `\\u${c.charCodeAt(0).toString(16).padStart(4, '0')}`);
	return `/*! Bundled packages and their licences\n\n${ascii.replaceAll('*/', '* /')}\n*/\n`;
}

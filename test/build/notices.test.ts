import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {ROOT} from '../support/program.js';

/** Each package's notice in a built file, by its name. */
function noticesIn(file) {
	const [, comment] = readFileSync(join(ROOT, 'dist', file), 'utf8').split(/\/\*! Bundled packages.*\n\n/);
	return new Map(comment.split(/\n\n----\n\n(?=\S+ \d+\.\d+\.\d+ \()/).map(notice => [notice.split(' ')[0], notice]));
}

test.each([
	['blindshot.cjs', ['ink', 'react', 'meow', 'yoga-layout', 'es-toolkit', 'pure-rand', 'valibot']],
	['index.js', ['pure-rand']],
])('each package in %s has its copyright, its permission and its disclaimer', (file, names) => {
	const notices = noticesIn(file);
	expect([...notices.keys()]).toEqual(expect.arrayContaining(names));
	for (const notice of notices.values()) expect(notice).toMatch(/Copyright.*Permission.*PROVIDED\s+"AS IS"/s);
});

test.each([
	['es-toolkit', 'derived from Lodash'],
	['meow', 'Name: yargs-parser'],
])('%s keeps the notices of the code that it took from others', (name, words) => {
	expect(noticesIn('blindshot.cjs').get(name)).toContain(words);
});

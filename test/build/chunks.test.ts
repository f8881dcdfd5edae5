import {readdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {withPlainExports} from '../../source/build/chunks.js';
import {ROOT} from '../support/program.js';

test("a chunk's exports become one plain object", () => {
	expect(withPlainExports('var $=1,b=2;export{$ as a,b};\n')).toBe('var $=1,b=2;module.exports={a:$,b};');
});

test('no export can be assigned again, since another chunk would keep its first value', () => {
	const files = readdirSync(join(ROOT, 'source'), {recursive: true}).filter(path => /\.tsx?$/.test(path));
	expect(files.filter(path => /^export let /m.test(readFileSync(join(ROOT, 'source', path), 'utf8')))).toEqual([]);
});

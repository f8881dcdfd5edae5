import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {ROOT} from '../support/program.js';
import {RELEASES, runTypedProgram} from './observe.js';

test.each(RELEASES)('a program written against $name compiles, and prints the same', ({folder}) => {
	expect(runTypedProgram(ROOT, folder)).toBe(readFileSync(join(folder, 'program.out'), 'utf8'));
});

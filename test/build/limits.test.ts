import {readFileSync} from 'node:fs';
import {expect, test} from 'vitest';
import {playWithinOneGibibyte} from '../support/limits.js';
import {PROGRAM} from '../support/program.js';

test('it plays under ulimit -v 1048576', () => playWithinOneGibibyte(process.execPath));

test('the built program is all ASCII, which Node holds at one byte a character', () => {
	expect(readFileSync(PROGRAM, 'utf8').match(/[^\0-\x7f]/g)).toBeNull();
});

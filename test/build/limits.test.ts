import {readFileSync} from 'node:fs';
import {expect, test} from 'vitest';
import {playWithinOneGibibyte} from '../support/limits.js';
import {PROGRAM, scratch} from '../support/program.js';
import {Session} from '../support/terminal.js';

test('it plays under ulimit -v 1048576', () => playWithinOneGibibyte(process.execPath));

test.each([
	['without WebAssembly', 'exec "$0" --jitless "$@"'],
	['in a working folder that has been deleted', 'rmdir "$PWD" && exec "$0" "$@"'],
])('it plays %s', async (_name, script) => {
	const game = new Session('sh', ['-c', script, process.execPath, PROGRAM, 'battleboats'], {cwd: scratch()});
	await game.see('Target', 25_000);
	expect(await game.quit()).toMatchObject({status: 0});
});

test('the built program is all ASCII, which Node holds at one byte a character', () => {
	expect(readFileSync(PROGRAM, 'utf8').match(/[^\0-\x7f]/g)).toBeNull();
});

import {spawnSync} from 'node:child_process';
import {copyFileSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {cleanEnv, ROOT, scratch, transcript} from '../support/program.js';
import {Session} from '../support/terminal.js';

const program = join(scratch(), 'blindshot');
copyFileSync(join(ROOT, 'standalone/blindshot'), program);

test('with an empty PATH, it gives a plain transcript', () => {
	const {args, input, output} = transcript('battleboats-debug');
	const result = spawnSync(program, args, {input, env: cleanEnv({PATH: ''}), encoding: 'utf8'});
	expect(result).toMatchObject({status: 0, stdout: output, stderr: ''});
});

test.each(['first', 'second'])('with an empty PATH, it plays at its %s start', async () => {
	const game = new Session(program, ['battleboats', '--boat', '0,0,1,h'], {env: {PATH: ''}});
	await game.see('Target');
	await game.press('\r', /sunk/i);
	expect(await game.quit()).toMatchObject({status: 0});
	expect(game.raw).not.toMatch(/warning|error/i);
});

test.each(['blindshot', 'licences.txt'])("%s holds Node's licence and the packages'", file => {
	const bytes = readFileSync(join(ROOT, 'standalone', file));
	for (const words of ['Node.js is licensed for use as follows', 'derived from Lodash']) {
		expect(bytes.includes(words), words).toBe(true);
	}
});

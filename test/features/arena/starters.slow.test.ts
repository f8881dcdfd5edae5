import {execFileSync} from 'node:child_process';
import {writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {run, scratch} from '../../support/program.js';

test('both starters work as printed, and finish 1,000 games with no fault', {timeout: 300_000}, () => {
	const cwd = scratch();
	writeFileSync(join(cwd, 'bot.cpp'), run('bot cpp').stdout);
	writeFileSync(join(cwd, 'bot.py'), run('bot python').stdout);
	execFileSync('g++', ['-Wall', '-Werror', 'bot.cpp', '-o', 'bot'], {cwd});
	const {stdout} = run(['arena', './bot', 'python3 bot.py', '--games', '1000', '--json'], '', {cwd});
	expect(JSON.parse(stdout).matches).toMatchObject([{played: 1000, faults: []}]);
});

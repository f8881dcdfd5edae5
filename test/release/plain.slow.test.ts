import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {describe, expect, test} from 'vitest';
import {PROGRAM, run, scratch} from '../support/program.js';
import {filesIn, foldBoards, observe, RELEASES, usedHome} from './observe.js';

type Output = {status: number; stdout: string; stderr: string};
/** What a release printed. `start` may be followed by more lines, and `json` may gain keys. */
type Pinned = Partial<Output> & {start?: string; json?: object};
type Line = Pinned & {args: string[]; input: string; time?: string};
type Script = {lines: Line[]; isEmpty?: true; writes?: true};

/** The wording of a usage error is not pinned, so its line has no `stderr`. */
function expectKept(now: Output, {status, stdout, stderr, start, json}: Pinned): void {
	expect(now).toMatchObject({status, stderr: stderr ?? expect.stringMatching(/^blindshot: .+\n$/)});
	if (json) expect(JSON.parse(now.stdout)).toMatchObject(json);
	else if (start) expect(now.stdout.slice(0, start.length)).toBe(start);
	else expect(stdout?.includes('[boards ') ? foldBoards(now.stdout) : now.stdout).toBe(stdout);
}

describe.each(RELEASES)('$name', ({folder}) => {
	const read = (name: string) => JSON.parse(readFileSync(join(folder, name), 'utf8'));
	const scripts: Script[] = read('plain.json');

	for (const {lines, isEmpty, writes} of scripts) {
		test.concurrent(JSON.stringify(lines.map(({args}) => args.join(' ')).join('; ')), async () => {
			const home = isEmpty ? scratch() : usedHome(folder);
			const before = filesIn(home);
			for (const line of lines) expectKept(await observe(PROGRAM, home, line), line);
			if (!writes) expect(filesIn(home)).toEqual(before);
		});
	}

	test.each(['--help', '-h', 'help'])('%s names every command and flag', flag => {
		const {status, stdout} = run(flag);
		expect(status).toBe(0);
		expect(stdout.split(/[^\w-]+/)).toEqual(expect.arrayContaining(read('help-words.json')));
	});
});

test('--version prints a version alone', () => {
	expect(run('--version')).toEqual({status: 0, stdout: expect.stringMatching(/^\d+\.\d+\.\d+\n$/), stderr: ''});
});

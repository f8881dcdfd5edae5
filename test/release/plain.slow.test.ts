import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {describe, expect, test} from 'vitest';
import {REFERENCE_NOTICE} from '../../source/features/demo/runner.js';
import {PROGRAM, run, scratch} from '../support/program.js';
import {filesIn, foldBoards, observe, RELEASES, usedHome} from './observe.js';

type Output = {status: number; stdout: string; stderr: string};
type Line = Output & {args: string[]; input: string; time?: string};
type Script = {lines: Line[]; isEmpty?: true; writes?: true};

const LOST_VERSUS = /The computer sank your fleet in \d+ turns. You lose.\n$/;

const summariesIn = (scores: string): string[] => scores.match(/^(\d+ ranked|No finished).*/gm) ?? [];

/**
 * Output may gain keys in the scores' JSON, lines after a lost Versus game, and the checkoff's pointer
 * to `check`. The scores' text is for people, so only its summaries are compared.
 */
function expectKept(now: Output, {args, status, stdout, stderr}: Line): void {
	// A message that lists the choices may gain more at its end, and one that names a flag's commands may name others.
	const gained = /Use \w+, .*\.\n$/.test(stderr) ? /^(, \w+)+/ : /^/;
	const [, command] = /goes with blindshot (\w+)/.exec(stderr) ?? [];
	const text = now.stderr.replace(new RegExp(`(?<=goes with blindshot ).*\\b(${command})\\b.*(?=\\.)`), '$1');
	const kept = text.slice(0, stderr.length - 2) + text.slice(stderr.length - 2).replace(gained, '');
	expect({status: now.status, stderr: kept}).toEqual({status, stderr});
	if (args[0] === 'scores' && args.includes('--json')) expect(JSON.parse(now.stdout)).toMatchObject(JSON.parse(stdout));
	else if (args[0] === 'scores') expect(now.stdout.split('\n')).toEqual(expect.arrayContaining(summariesIn(stdout)));
	else if (LOST_VERSUS.test(stdout)) expect(now.stdout.slice(0, stdout.length)).toBe(stdout);
	else
		expect(stdout.includes('[boards ') ? foldBoards(now.stdout) : now.stdout.replace(`${REFERENCE_NOTICE}\n`, '')).toBe(
			stdout,
		);
}

describe.each(RELEASES)('$name', ({folder}) => {
	// The releases were shown "expert" as a word that is no level. It is one now, so another stands in for it.
	const read = (name: string) => JSON.parse(readFileSync(join(folder, name), 'utf8').replaceAll('expert', 'genius'));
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

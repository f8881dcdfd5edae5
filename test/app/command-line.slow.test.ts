import {readFileSync} from 'node:fs';
import {expect, test} from 'vitest';
import {ROOT, run} from '../support/program.js';

test.each(['--help', '-h', 'help', 'paintball --help'])('%s gives help with examples', args => {
	expect(run(args)).toMatchObject({status: 0, stdout: expect.stringContaining('Examples'), stderr: ''});
});

test.each(['check --help', 'CHECK -h', 'help check'])('%s is about check alone', args => {
	const {status, stdout} = run(args);
	expect(status).toBe(0);
	expect(stdout).toMatch(/^Usage\n {2}blindshot check PATH.*--report FILE/s);
	expect(stdout).not.toContain('--opponent');
});

test("--version gives the package's version", () => {
	expect(run('--version').stdout).toBe(`${JSON.parse(readFileSync(`${ROOT}/package.json`, 'utf8')).version}\n`);
});

test.each([
	['chess', 'Unknown command "chess"'],
	['scout', 'Use blindshot paintball --scout'],
	['paintball extra', 'Unexpected "extra"'],
	['--sed 1', 'Unknown flag "--sed"'],
	['-x', 'Unknown flag "-x"'],
	['--no-seed', 'Unknown flag "--no-seed"'],
	['--constructor', 'Unknown flag'],
	['--debug=yes', '--debug takes no value'],
	['--no-sandbox=x', '--no-sandbox takes no value'],
	['--dry-run', 'Unknown flag "--dry-run"'],
	['--no-such_flag=1', 'Unknown flag "--no-such_flag"'],
	['--SEED 007', 'Unknown flag "--SEED"'],
	['-plain', 'Unknown flag "-plain"'],
	['paintball --opponent 3 -1', 'Unexpected "-1"'],
	['--seed.a 1', 'Unknown flag'],
	['--seed', '--seed needs a value'],
	['--seed --debug', '--seed needs a value'],
	['--seed=', 'at least one character'],
	['--seed 1 --seed 2', '--seed can only be set once'],
	['--seed a\x1bb', 'control characters'],
	['--name a\x07b', '--name: Control characters'],
	['paintball --fleet 3', '--fleet goes with blindshot battleboats'],
	['paintball --opponent 3', '--opponent: "3" is not a location'],
	['paintball --partner -1,0', 'The partner at -1 0 is off the field'],
	['paintball --opponent 3,3 --partner 3,3', 'both at 3 3'],
	['replay --json', '--json goes with blindshot puzzle or arena or check or class'],
	['battleboats --scout', '--scout goes with blindshot paintball'],
	['battleboats --versus brutal', '"brutal" is not a level. Use easy, normal, hard'],
	['battleboats --fleet 7', '1 to 6, not 7'],
	['battleboats --fleet 0', '1 to 6, not 0'],
	['battleboats --fleet=', '--fleet needs lengths'],
	['battleboats --fleet 3,x', '"x" is not a length'],
	['battleboats --fleet 6,6,6,3', 'at most 20 cells, not 21'],
	['battleboats --fleet 5 4 3', 'with commas'],
	['battleboats --fleet 3 --boat 0,0,3,v', 'Keep one'],
	['battleboats --boat 0,0,3', 'X,Y,LENGTH and h or v'],
	['battleboats --boat 0,0,7,h', '1 to 6, not 7'],
	['battleboats --boat 8,0,3,h', 'length 3 at 8 0 runs off the board'],
	['battleboats --boat -1,0,3,h', 'runs off the board'],
	['battleboats --boat 0,1,3,h --boat 1,0,2,v', 'length 2 at 1 0 overlaps the boat of length 3 at 0 1'],
])('%j is exit status 2, with its cause', (args, cause) => {
	const {status, stdout, stderr} = run(args);
	expect({status, stdout}).toEqual({status: 2, stdout: ''});
	expect(stderr).toContain(cause);
	expect(stderr).toMatch(/^blindshot: [ -~]+\n$/);
});

test.each(['007', '1e3', '-5', 'true', 'a=b', '"quoted"'])('the seed %s is taken as text', seed => {
	expect(run(['battleboats', '--seed', seed]).stdout).toContain(`Seed: ${seed}\n`);
});

test('one given position overrides the seed, and the other is drawn', () => {
	expect(run('paintball --opponent 4,4 --debug --seed 1').stdout).toMatch(/Opponent at 4 4\nPartner at (?!4 4)\d \d/);
});

test('help lists host and join once each, with what a class adds to them', () => {
	const {stdout} = run('--help');
	expect(stdout.match(/^ {2}blindshot (host|join)/gm)).toHaveLength(2);
	expect(stdout).toMatch(/--listen.*--class.*join CODE\.\.\.\|LOGIN/s);
});

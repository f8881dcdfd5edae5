import {Readable} from 'node:stream';
import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {readLines, TOO_LONG} from '../../source/plain/lines.js';
import {run, TRANSCRIPTS, transcript} from '../support/program.js';

test.each(TRANSCRIPTS)('the transcript %s matches byte for byte', name => {
	const {args, input, output} = transcript(name);
	expect(run(args, input)).toEqual({status: 0, stdout: output, stderr: ''});
});

const pairs = replacement => text => text.replace(/^(-?\d+) (\d+)$/gm, replacement);
const utf16 = text => Buffer.from(text.replaceAll('\n', '\r\n'), 'utf16le');

const FORMS = {
	'lower case': text => text.toLowerCase(),
	'stray spaces and tabs': text => text.replaceAll(' ', ' \t ').replaceAll('\n', '  \n\t'),
	commas: pairs('$1,$2'),
	brackets: pairs('($1, $2)'),
	'whole words': text => text.replace(/[OPN]/g, letter => ({O: 'opponent', P: 'Partner', N: 'NO'})[letter]),
	'Windows line ends': text => text.replaceAll('\n', '\r\n'),
	'old Mac line ends': text => text.replaceAll('\n', '\r'),
	'a byte-order mark': text => `\ufeff${text}`,
	'UTF-16': text => utf16(`\ufeff${text}`),
	'big-endian UTF-16': text => utf16(`\ufeff${text}`).swap16(),
	'hard spaces': text => text.replaceAll(' ', '\xa0'),
	'a typeset minus': text => text.replace('-', '\u2212'),
	'blank lines': text => `\n${text.replaceAll('\n', '\n \n\n')}`,
	'no final newline': text => text.trimEnd(),
	'one line': text => text.replaceAll('\n', ' '),
	'a token a line': text => text.replaceAll(' ', '\n'),
	'a letter against a number': text => text.replace(/\n([OP])/g, '$1'),
};

describe.each(['paintball-5', 'battleboats-example'])('%s means the same with', name => {
	const {args, input, output} = transcript(name);
	test.each(Object.keys(FORMS))('%s', form => expect(run(args, FORMS[form](input)).stdout).toBe(output));
});

const PAINTBALL = 'paintball --no-banner --opponent 7,3 --partner 2,7';
const ASK = 'Do you want to attack your Opponent or find your Partner: ';

test('a bad answer drops the rest of its line, and only that question is asked again', () => {
	expect(run(PAINTBALL, 'seven 3 O\n7 3 x O\no\n').stdout.split('\n')).toEqual([
		'Enter your guess: seven 3 O',
		'Invalid Guess. Enter again',
		'Enter your guess: 7 3',
		`${ASK}x o`,
		'Wrong choice. Enter O or P.',
		`${ASK}O`,
		'You shot your opponent. You won.',
		'',
	]);
});

test('text that is no location costs no turn, and its control codes are not echoed', () => {
	const {stdout} = run('battleboats --boat 0,0,1,h', `n\n\x1b[31m\n1.5 2\n${'9'.repeat(400)} 0\n0 0\n`);
	expect(stdout).toContain('"1.5" is not a location');
	expect(stdout).not.toContain('\x1b');
	expect(stdout).toContain('The total number of turns is 2.');
});

test('a line over 4 KiB is refused, and play goes on', () => {
	const {stdout, status} = run(PAINTBALL, `${'7 3 '.repeat(1e6)}\n7 3 O\n`);
	expect(stdout).toMatch(/^Enter your guess: \(a line over 4 KiB\)\nInvalid Guess. Enter again\n.*You won/s);
	expect(status).toBe(0);
});

test('the fleet question names each limit, and an empty line takes the default', () => {
	const {stdout} = run('battleboats --seed 1', '7\n6 6 6 6\n1 1 1 1 1 1 1 1 1 1 1\nbig\n\nmaybe\ny\n');
	for (const limit of [
		'1 to 6, not 7',
		'at most 20 cells, not 24',
		'at most 10 boats, not 11',
		'"big" is not a length',
	]) {
		expect(stdout).toContain(limit);
	}
	expect(stdout).toContain('): 5 4 3 3 2\n');
	expect(stdout).toContain('Wrong choice. Enter Y or N.');
	expect(stdout.match(/O/g)).toHaveLength(17);
});

test('the fleet may share its line with the next answer', () => {
	expect(run('battleboats --seed 1', '3 2 y\n').stdout).toBe(run('battleboats --seed 1', '3,2\nY\n').stdout);
});

test('the banner shows the identity, and debug mode the positions after it', () => {
	const {stdout} = run(['paintball', '--opponent=1,2', '--partner=3,4', '--debug', '--course', 'CSCE 1030']);
	expect(stdout).toMatch(/^Name: +not set\nEUID: +\S+\nE-mail: +not set\nDepartment: not set\nCourse: +CSCE 1030\n/);
	expect(stdout).toContain('\nOpponent at 1 2\nPartner at 3 4\nEnter your guess: ');
});

test('a drawn seed is shown, and gives the same game again', () => {
	const first = run('battleboats --fleet 5,4 --debug').stdout;
	expect(run(`battleboats --fleet 5,4 --debug --seed ${/^Seed: (\w+-\d+)$/m.exec(first)[1]}`).stdout).toBe(first);
});

test('with no command it asks for the game', () => {
	expect(run('--seed 1', 'b\n').stdout).toMatch(/^Do you want to play .*: B\nSeed: 1\nEnter the boat lengths/);
});

test('input that ends mid-game is exit status 1', () => {
	expect(run(PAINTBALL, '1 1\n')).toMatchObject({status: 1, stderr: expect.stringContaining('input ended')});
});

test('lines do not depend on how the bytes are cut', async () => {
	const bytes = [Buffer.from(`é 1\r\n\r${'x'.repeat(4097)}\nend`), utf16(`\ufeffé 1\n\n${'x'.repeat(4097)}\nend`)];
	await fc.assert(
		fc.asyncProperty(fc.constantFrom(...bytes), fc.integer({min: 2, max: 9}), async (input, size) => {
			const chunks = [];
			for (let at = 0; at < input.length; at += size) chunks.push(input.subarray(at, at + size));
			const lines = [];
			for await (const batch of readLines(Readable.from(chunks))) lines.push(...batch);
			expect(lines).toEqual(['é 1', '', TOO_LONG, 'end']);
		}),
		{numRuns: 30},
	);
});

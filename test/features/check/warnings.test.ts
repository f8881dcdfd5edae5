// What a beginner reads about a bug: the compiler's warning before the game, and a crash in plain words.
import {beforeAll, expect, test} from 'vitest';
import {run} from '../../support/program.js';
import {checkAll, plant} from './plant.js';

const paintball = (right, wrong) => ['paintball/one-long-main-cin.cpp', null, '', right, right, wrong];
const battleboats = (file, right, wrong) => ['battleboats/visual-studio-min-helper', file, '', right, right, wrong];

const WARNED = {
	'Did you mean ==': paintball('if (found)', 'if (found = true)'),
	'Is a break missing': paintball('break;', ''),
	'read before it is set': paintball('int tries = 3,', 'int tries,'),
	'Is a return missing': battleboats('BattleBoatsGame.cpp', 'return sunk;', ''),
};

const CRASHES = {
	'`revealed` is read before it is set. The line is:': battleboats('BattleBoatsGame.h', '[10] = {}', '[10]'),
	'an index is out of range. The line is: if (!hits': battleboats('BattleBoat.cpp', '(!hits[k])', '(!hits[k + 99])'),
	'an index is out of range. The line is: int seen[2]': paintball(
		'found = true;',
		'int seen[2]; seen[tries + 1] = 1; found = seen[0] = 1;',
	),
};

const CASES = {...WARNED, ...CRASHES};
let results = {};

beforeAll(() => {
	const submissions = checkAll(Object.values(CASES).map(plant));
	results = Object.fromEntries(Object.keys(CASES).map((name, index) => [name, submissions[index].checks]));
}, 300_000);

test.each(Object.keys(WARNED))('a failure comes with one warning: %s', advice => {
	expect(results[advice].find(({warnings}) => warnings)?.warnings).toMatchObject([
		{line: expect.any(Number), message: expect.stringContaining(advice), code: expect.stringMatching(/\S/)},
	]);
});

test.each(Object.keys(CRASHES))('a crash reads: %s', words => {
	expect(results[words].map(({actual}) => actual).join('\n')).toContain(words);
});

test('the warning and its line of code are printed before the game', () => {
	const {stdout} = run(['check', '--plain', plant(WARNED['Did you mean =='])]);
	expect(stdout).toMatch(/Warning at abc0123HW2\.cpp:\d+: .*\n +if \(found = true\) \{\n +Expected:/);
});

test('a variable that is never set gives the same verdicts on every run', () => {
	const [again] = checkAll([plant(WARNED['read before it is set'])], {env: {PADDING: 'x'.repeat(999)}});
	expect(again.checks).toEqual(results['read before it is set']);
});

import {readdirSync} from 'node:fs';
import {beforeAll, expect, test} from 'vitest';
import {BUGS} from './bugs.js';
import {checkAll, copyOf, idsWith, plant, solutionPath} from './plant.js';

const SOLUTIONS = ['paintball', 'battleboats'].flatMap(game =>
	readdirSync(solutionPath(game)).map(name => `${game}/${name}`),
);

let [right, wrong] = [[], []];

const resultFor = what => wrong[BUGS.findIndex(bug => bug[3] === what)];

beforeAll(() => {
	right = checkAll(SOLUTIONS.map(name => copyOf(name)));
	wrong = checkAll(BUGS.map(plant));
}, 1_200_000);

test.each(SOLUTIONS)('%s passes', name => {
	const submission = right[SOLUTIONS.indexOf(name)];
	expect(submission).toMatchObject({game: name.split('/')[0], passed: true});
	expect(idsWith('note', submission)).toEqual(name.includes('never-last-row') ? ['placement'] : []);
});

test.each(BUGS.map(([solution, , id, what], index) => ({solution, id, what, index})))(
	'$id alone fails in $solution: $what',
	({id, index}) => {
		expect(idsWith('failed', wrong[index])).toEqual([id]);
		expect(wrong[index].passed).toBe(false);
	},
);

test('placement is unknown while intersects is wrong, since boats may then overlap on rare boards', () => {
	const submission = resultFor('skips the last segment');
	expect(idsWith('unknown', submission)).toEqual(['placement']);
});

test('a boat that getBoat should have given is described in words', () => {
	const {checks} = resultFor('const version skips the first boat');
	expect(checks.find(({id}) => id === 'getBoat')).toMatchObject({
		expected: expect.stringMatching(/returns the boat of length \d at \d \d, (vertical|horizontal)\.$/),
		actual: 'It returned nullptr.',
	});
});

test('a failure is cut down to the calls that show it', () => {
	const {steps} = resultFor('a repeat hits again').checks.find(({id}) => id === 'shot');
	expect(steps.map(({input}) => input.replace(/\(.*/, ''))).toEqual([
		'BattleBoatBoard board',
		'BattleBoatsGame game',
		'game.shot',
		'game.shot',
	]);
});

test.each([
	['crash on a win', 'win', /crashed in main, at abc0123HW2\.cpp:28/],
	['null pointer crash on a miss', 'shot', /crashed in shot, at BattleBoatsGame\.cpp:19/],
	['endless loop on an unhit segment', 'isSunk', /never finished in isSunk, at BattleBoat\.cpp:3\d/],
	['endless recursion', 'getBoatsSunk', /BattleBoatsGame\.cpp:31: a function calls itself/],
])("%s names the student's own line", (what, id, place) => {
	expect(resultFor(what).checks.find(check => check.id === id).actual).toMatch(place);
});

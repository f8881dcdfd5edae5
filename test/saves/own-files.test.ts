import {existsSync, symlinkSync, utimesSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {fixture, home} from '../support/home.js';
import {run} from '../support/program.js';

test("an old .tmp file of the user's is not taken for a leftover", () => {
	const {env, plant} = home();
	const path = plant('unfinished', 'notes.tmp', 'mine');
	utimesSync(path, 0, 0);
	run('resume', '', {env});
	expect(existsSync(path)).toBe(true);
});

test('a save that the user named does not replace a finished game of the same name', () => {
	const {env, plant, records} = home();
	plant('finished', 'best.json', fixture('record-1-paintball'));
	plant('unfinished', 'best.json', fixture('record-1-battleboats'));
	run('resume', '', {env});
	expect(
		records('finished')
			.map(({game}) => game)
			.sort(),
	).toEqual(['battleboats', 'paintball']);
});

test('a save is not removed in favour of a link to it', () => {
	const {env, plant, folder} = home();
	const path = plant('unfinished', 'a.json', fixture('record-1-unfinished'));
	symlinkSync(path, join(folder, 'unfinished', 'latest.json'));
	run('scores', '', {env});
	expect(existsSync(path)).toBe(true);
});

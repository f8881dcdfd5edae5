import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {buildWithFaults, LEAKED_FLEET, REPEAT_THAT_HITS} from '../../support/faults.js';
import {scratch} from '../../support/program.js';
import {launch} from '../../support/terminal.js';

const program = await buildWithFaults([
	// No screen is given the fleet with debug off, so a leak has to start at the view.
	['a leaked fleet', ...LEAKED_FLEET],
	[
		'a wrong hull',
		'games/boats/screen/tiles.ts',
		'hullTile',
		hullTile =>
			(...given) => {
				const tile = hullTile(...given);
				return {...tile, art: tile.art.replace('|O|', '=O=')};
			},
	],
	[
		'a missing message',
		'games/battleboats/screen/scene.ts',
		'drawScene',
		draw => view => ({...draw(view), board: {...draw(view).board, messages: []}}),
	],
	['a repeat that hits', ...REPEAT_THAT_HITS],
]);

const SMALL = {columns: 80, rows: 24};
const WITH_PICTURE = {columns: 120, rows: 30};

test.each([
	['no fault', WITH_PICTURE, [], 'Part 2 passed'],
	[
		'a leaked fleet',
		SMALL,
		['set-up-no', 'debug-off'],
		'expected "cheat board: not shown", got "cheat board: [<O==O==O==O>]',
	],
	['a wrong hull', SMALL, ['set-up-yes', 'hulls'], String.raw`got "cheat board: [<O>] [<O==O==O>] [/O\=O=\O/]"`],
	['a missing message', SMALL, ['six-turns', 'fleet'], 'got "no message (Turns 1, Sunk 0/1)"'],
	[
		'a repeat that hits',
		SMALL,
		['six-turns', 'fleet', 'shot'],
		'step 3: expected "miss (Turns 3, Sunk 0/1)", got "hit',
	],
])(
	'with %s, the demo fails the right scenarios',
	async (fault, size, failing, words) => {
		const path = join(scratch(), 'report.md');
		const game = await launch(`checkoff battleboats --report ${path}`, {program, ...size, env: {FAULT: fault}});
		await game.press('\r'.repeat(40), 'SUMMARY');
		const {status} = await game.quit();
		const report = readFileSync(path, 'utf8');
		expect([...report.matchAll(/`battleboats (\S+)`\)\. \*\*Failed/g)].map(([, id]) => id)).toEqual(failing);
		expect(report).toContain(words);
		expect(status).toBe(failing.length > 0 ? 1 : 0);
		for (const text of [game.screen, report]) expect(text.includes('Part 2 passed')).toBe(failing.length === 0);
	},
	60_000,
);

import fc from 'fast-check';
import {expect, test} from 'vitest';
import {Problem} from '../../../../source/engine/problem.js';
import {newDeal} from '../../../../source/games/battleboats/options.js';
import {run} from '../../../support/program.js';
import {isLegal} from './model.js';

const TEN_BOATS = '4,3,3,2,2,2,1,1,1,1';
const CROWDED = 'The fleet 4 3 3 2 2 2 1 1 1 1 is too crowded for a board of size 8 when boats may not touch.';
const PACKED = ['0,0,4', '5,0,3', '0,2,3', '4,2,2', '0,4,2', '3,4,2', '7,2,1', '6,4,1', '0,6,1', '2,6,1'];

test.each([
	['battleboats --size 7', "--size: A board's size is a whole number from 8 to 15, not 7."],
	['battleboats --size 16', 'from 8 to 15, not 16.'],
	['battleboats --size 9.5', '--size: "9.5" is not a size.'],
	['battleboats --again', '--again: This rule needs two seats.'],
	['battleboats --salvo', '--salvo: This rule needs two seats.'],
	['battleboats --versus friend --again --salvo', 'A salvo cannot go with shooting again.'],
	['host --again --salvo', 'A salvo cannot go with shooting again.'],
	[`battleboats --size 8 --apart --fleet ${TEN_BOATS}`, `--fleet: ${CROWDED}`],
	[`host --size 8 --apart --fleet ${TEN_BOATS}`, CROWDED],
	[
		`battleboats --versus easy --size 8 --apart ${PACKED.map(boat => `--boat ${boat},h`).join(' ')}`,
		`--boat: ${CROWDED}`,
	],
	['battleboats --apart --boat 0,0,2,h --boat 2,1,1,h', 'at 2 1 touches the boat of length 2 at 0 0.'],
	['battleboats --size 8 --boat 7,7,2,h', 'runs off the board. Keep it within 0 to 7.'],
	['paintball --size 8', '--size goes with blindshot battleboats'],
])('%s gets status 2 and the cause', (args, cause) => {
	expect(run(args)).toEqual({status: 2, stdout: '', stderr: expect.stringContaining(cause)});
});

test('whatever the seed, the ten boats are refused apart on 8×8, and dealt apart on 10×10', () => {
	fc.assert(
		fc.property(fc.string(), seed => {
			const refusal = newDeal({fleet: TEN_BOATS, size: '8', apart: true}, seed);
			expect(refusal).toBeInstanceOf(Problem);
			expect(refusal.message).toContain(CROWDED);
			const {boats} = newDeal({fleet: TEN_BOATS, apart: true}, seed).layout;
			expect([boats.length, isLegal(boats, {size: 10, apart: true})]).toEqual([10, true]);
		}),
		{numRuns: 10},
	);
});

test('plain mode asks again for a fleet that is too crowded', () => {
	const {stdout} = run('battleboats --size 8 --apart', `${TEN_BOATS}\n3 2\nN\n`);
	expect(stdout).toContain(`${CROWDED} Use fewer boats or a larger board.\nEnter the boat lengths`);
	expect(stdout).toMatch(/\): 3 2\nDo you want to see the board.*Enter a location/s);
});

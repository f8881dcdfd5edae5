import {expect} from 'vitest';
import {PROGRAM, scratch} from './program.js';
import {Session} from './terminal.js';

/** Plays on that Node with 1 GiB of addresses, as a shared server allows: without the code cache, and then with it. */
export async function playWithinOneGibibyte(node) {
	const env = {XDG_CACHE_HOME: scratch()};
	const command = [node, PROGRAM, 'battleboats', '--boat', '0,0,1,h'];
	for (let start = 0; start < 2; start++) {
		const game = new Session('sh', ['-c', 'ulimit -v 1048576 && exec "$@"', 'sh', ...command], {env});
		await game.see('Target');
		await game.press('m5 5\r', /Turns +1/);
		await game.press('0 0\r', /sunk/i);
		expect(await game.quit()).toMatchObject({status: 0});
	}
}

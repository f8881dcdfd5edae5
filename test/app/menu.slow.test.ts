import {expect, test} from 'vitest';
import {KEY, launch} from '../support/terminal.js';

test("keys that arrive while a feature's screen loads go to that screen", async () => {
	const session = await launch('', {first: 'Checkoff'});
	await session.press(`\x1b[F${KEY.up.repeat(5)}\r\x7fno-such.cpp\r`, '1 failed');
	await session.see('no-such.cpp');
	expect(await session.quit()).toMatchObject({status: 1});
});

import {readdirSync} from 'node:fs';
import {join} from 'node:path';
import {describe, expect, test} from 'vitest';
import {run} from '../support/program.js';
import {KEY, launch} from '../support/terminal.js';
import {filesIn, RELEASES, usedHome} from './observe.js';

describe.each(RELEASES)('the home of $name on the full screen', ({folder}) => {
	const pinned = filesIn(join(folder, 'home'));
	const unfinished = readdirSync(join(folder, 'home/.local/state/blindshot/unfinished')).length;

	test('the menu lists every saved game, and changes no file', async () => {
		const HOME = usedHome(folder);
		const session = await launch('', {env: {HOME}, first: `${unfinished} unfinished`});
		await session.press(`${KEY.down}${KEY.enter}`, `1 of ${unfinished}`);
		for (let place = 2; place <= unfinished; place++) await session.press(KEY.down, `${place} of ${unfinished}`);
		expect(await session.quit()).toMatchObject({status: 0});
		expect(filesIn(HOME)).toEqual(pinned);
	});

	test.each([
		['scores', /ranked/],
		['replay', /replay/i],
		['resume', /latest/],
	])('%s opens, and changes no file', async (command, first) => {
		const HOME = usedHome(folder);
		const session = await launch(command, {env: {HOME}, first});
		expect(await session.quit()).toMatchObject({status: 0});
		expect(filesIn(HOME)).toEqual(pinned);
	});

	test('a resumed game keeps its old moves, and only its own file is replaced', async () => {
		const env = {HOME: usedHome(folder)};
		const session = await launch('resume', {env});
		session.send('4 7\r');
		await session.quit();
		const now = filesIn(env.HOME);
		expect(Object.keys(pinned).filter(path => now[path] !== pinned[path])).toHaveLength(1);
		const added = Object.keys(now).filter(path => !(path in pinned));
		expect(added).toHaveLength(1);
		expect(run(['replay', ...added], '', {env, cwd: env.HOME}).stdout).toMatch(/: 0 0\n.*: 9 9\n.*: 4 7\n/s);
	});
});

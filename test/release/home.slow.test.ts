import {existsSync, readdirSync} from 'node:fs';
import {createServer} from 'node:net';
import {join} from 'node:path';
import {describe, expect, test} from 'vitest';
import {home} from '../support/home.js';
import {PROGRAM, run} from '../support/program.js';
import {KEY, launch} from '../support/terminal.js';
import {LinkedPlayer, leave, shoot} from './link.js';
import {filesIn, RELEASES, usedHome} from './observe.js';

describe.each(RELEASES)('the home of $name on the full screen', ({folder}) => {
	const pinned = filesIn(join(folder, 'home'));
	const unfinished = readdirSync(join(folder, 'home/.local/state/blindshot/unfinished')).length;

	test('the menu lists every saved game, and changes no file', async () => {
		const HOME = usedHome(folder);
		const session = await launch('', {env: {HOME}, first: 'saved games'});
		await session.press('s', `1 of ${unfinished}`);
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

const releasesWith = path => RELEASES.filter(({folder}) => existsSync(join(folder, path)));

test.each(releasesWith('home/.config/blindshot/settings.json'))('the settings of $name apply', async ({folder}) => {
	const session = await launch('', {env: {HOME: usedHome(folder)}});
	expect(session.terminal.modes.mouseTrackingMode).toBe('none');
	await session.press(`${KEY.up.repeat(2)}\r`, /Look.*\[text\].*Motion.*\[off\].*Mouse.*\[off\]/s);
});

async function freePort() {
	const server = createServer();
	await new Promise(resolve => server.listen(0, '127.0.0.1', resolve));
	const {port} = server.address();
	await new Promise(resolve => server.close(resolve));
	return port;
}

describe.each(releasesWith('friend'))('an unfinished linked game of $name', ({folder}) => {
	const savesIn = path => Object.entries(filesIn(join(folder, path))).map(([name, text]) => [name, JSON.parse(text)]);
	const saves = [...savesIn('home/.local/state/blindshot/unfinished'), ...savesIn('friend')];

	/** Resumes one side of the game in a home of its own. The stored port may be in use by now, so it gets a free one. */
	function resume(id, role, name, port) {
		const [file, record] = saves.find(([, {link}]) => link?.id === id && link.role === role);
		const {env, plant} = home();
		plant('unfinished', file, {...record, link: {...record.link, port}});
		const player = new LinkedPlayer(name, PROGRAM, env.HOME);
		player.start('resume');
		return player;
	}

	test.each([
		['Player', 'Friend', 'guest'],
		['Friend', 'Player', 'host'],
	])('hosted by %s is resumed by both sides, and played to its end', async (hostName, guestName, friendsRole) => {
		const [, {link}] = savesIn('friend').find(([, record]) => record.link.role === friendsRole);
		const port = await freePort();
		const host = resume(link.id, 'host', hostName, port);
		await host.read(/has dropped/);
		const guest = resume(link.id, 'guest', guestName, port);
		await shoot(host, guest, '7 7: sunk');
		await shoot(guest, host, '0 0: hit');
		await shoot(host, guest, '2 2: sunk');
		await guest.read(/sank your fleet in 3 turns. You lost/);
		expect(await leave(host, guest)).toEqual([0, 0]);
	});
});

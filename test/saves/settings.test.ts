import {mkdirSync, readdirSync, readFileSync, statSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {fixturePath} from '../support/home.js';
import {scratch} from '../support/program.js';
import {KEY, launch} from '../support/terminal.js';
import {launchWatched} from '../support/watched.js';

const FIXTURE = readFileSync(fixturePath('settings-1'), 'utf8');
/** The fixture leaves out one setting. A save writes them all. */
const SAVED = FIXTURE.replace('\n}', ',\n\t"warnOfAids": true\n}');
const GAME = 'battleboats --boat 9,9,1,h';
const OPEN_SETTINGS = `${KEY.up.repeat(2)}\r`;
const CHANGE_ALL = `${[KEY.right, KEY.right, KEY.right].join(KEY.down)}\r`;

function home(contents) {
	const env = {HOME: scratch(), XDG_CONFIG_HOME: scratch()};
	const folder = join(env.XDG_CONFIG_HOME, 'blindshot');
	const path = join(folder, 'settings.json');
	if (contents !== undefined) {
		mkdirSync(folder);
		writeFileSync(path, contents);
	}
	return {env, folder, path};
}

/** A game after one shot, with the look and mouse that it shows itself to have. Its `raw` is the shot's alone. */
async function shoot(flags, env) {
	const game = await launchWatched(`${GAME} ${flags}`, {env});
	const look = /\x1b\[[\d;]*[34]8;5;/.test(game.raw) ? 'picture' : 'text';
	await game.press('l', /Target 1 0.*quit/s);
	await game.idle();
	game.raw = '';
	await game.press('\r', 'Turns 1');
	await game.idle();
	return {game, look, mouse: game.terminal.modes.mouseTrackingMode !== 'none'};
}

test('the settings screen acts at once, and stores the format of the fixture for its owner alone', async () => {
	const {env, path} = home();
	const menu = await launch('', {env});
	await menu.press(OPEN_SETTINGS, '[picture]');
	await menu.press(CHANGE_ALL, screen => screen.includes('COURSE') && menu.terminal.modes.mouseTrackingMode === 'none');
	await menu.press('\x1b[H\r\r', '[~]');
	expect(readFileSync(path, 'utf8')).toBe(SAVED);
	expect(statSync(path).mode & 0o777).toBe(0o600);
});

test("saving one setting does not store another's flag", async () => {
	const {env, path} = home();
	const menu = await launch('--no-mouse', {env});
	await menu.press(OPEN_SETTINGS, '[picture]');
	await menu.press(`${KEY.right}\r`, 'COURSE');
	expect(JSON.parse(readFileSync(path, 'utf8'))).toEqual({
		version: 1,
		look: 'text',
		motion: true,
		mouse: true,
		warnOfAids: true,
	});
});

test('version 1 settings are remembered, and flags override them for one run', async () => {
	const [off, on] = [home(FIXTURE), home('{"version": 1, "look": "picture", "motion": true, "mouse": true}')];
	const [stored, flagged, still, moving] = await Promise.all([
		shoot('', off.env),
		shoot('--look text --no-motion --no-mouse', on.env),
		shoot('--look picture', off.env),
		shoot('', on.env),
	]);
	expect([stored, flagged, still, moving]).toMatchObject([
		{look: 'text', mouse: false},
		{look: 'text', mouse: false},
		{look: 'picture', mouse: false},
		{look: 'picture', mouse: true},
	]);
	const drawn = ({game}) => game.raw.replaceAll('\x1b[5n', '').length;
	expect(drawn(moving)).toBeGreaterThan(drawn(still));
	expect(drawn(flagged)).toBe(drawn(stored));
	expect(readFileSync(off.path, 'utf8')).toBe(FIXTURE);
});

test.each([
	['{"version": 1, "lo', 'it is not valid JSON'],
	['{"version": 1, "look": "oil"}', 'Use picture or text.'],
	['{"version": 2}', 'newer Blindshot'],
])('the settings %j get a message, and play goes on with the defaults', async (contents, cause) => {
	const {env, path} = home(contents);
	const game = await launch(GAME, {env});
	expect(game.screen).toContain('▀');
	expect(await game.quit()).toMatchObject({status: 0});
	expect(game.raw).toContain(path);
	expect(game.raw).toContain(cause);
	expect(readFileSync(path, 'utf8')).toBe(contents);
});

test("saving keeps damaged settings beside the new ones, and refuses to replace a newer release's", async () => {
	const damaged = home('oops');
	await (await launch('', damaged)).press(`${OPEN_SETTINGS}${CHANGE_ALL}`, '▸ Settings');
	const kept = readdirSync(damaged.folder).find(name => name.endsWith('.damaged'));
	expect(readFileSync(join(damaged.folder, kept), 'utf8')).toBe('oops');
	expect(readFileSync(damaged.path, 'utf8')).toBe(SAVED);

	const newer = home('{"version": 2}');
	await (await launch('', newer)).press(`${OPEN_SETTINGS}${CHANGE_ALL}`, /not saved.*newer/s);
	expect(readFileSync(newer.path, 'utf8')).toBe('{"version": 2}');
});

test('settings typed by hand are read where they are plain, and a wrong one spoils no other', async () => {
	const {env} = home('{"look": "Text", "Mouse": "false", "motion": "slow"}');
	expect(await shoot('', env)).toMatchObject({look: 'text', mouse: false});
	const menu = await launch('', {env});
	expect(menu.raw).toMatch(/Ignoring "motion" in .*Use true or false/);
});

test('"always" takes the hint, and is remembered', async () => {
	const {env, path} = home();
	await (await launch('battleboats --seed 1', {env})).press('ta', 'Shoot at');
	expect(JSON.parse(readFileSync(path, 'utf8'))).toMatchObject({warnOfAids: false});
	await (await launch('battleboats --seed 2', {env})).press('t', 'Shoot at');
});

import {expect, test} from 'vitest';
import {foldersFor} from '../../source/system/paths.js';

const XDG = {XDG_STATE_HOME: '/s', XDG_DATA_HOME: '/d', XDG_CONFIG_HOME: '/c', XDG_CACHE_HOME: '/k'};
const WINDOWS = {LOCALAPPDATA: 'D:\\L', APPDATA: '\\\\server\\R'};
const NOWHERE = [undefined, undefined, undefined];

test.each([
	['linux', {}, '/h', ['/h/.local/state/blindshot', '/h/.config/blindshot', '/h/.cache/blindshot']],
	['linux', XDG, undefined, ['/s/blindshot', '/c/blindshot', '/k/blindshot']],
	['freebsd', {}, '/h', ['/h/.local/share/blindshot', '/h/.config/blindshot', '/h/.cache/blindshot']],
	['freebsd', XDG, '/h', ['/d/blindshot', '/c/blindshot', '/k/blindshot']],
	['darwin', XDG, '/h', ['Application Support', 'Preferences', 'Caches'].map(name => `/h/Library/${name}/blindshot`)],
	[
		'win32',
		WINDOWS,
		'C:\\h',
		['D:\\L\\blindshot\\Data', '\\\\server\\R\\blindshot\\Config', 'D:\\L\\blindshot\\Cache'],
	],
	[
		'win32',
		XDG,
		'C:\\h',
		['Local\\blindshot\\Data', 'Roaming\\blindshot\\Config', 'Local\\blindshot\\Cache'].map(
			name => `C:\\h\\AppData\\${name}`,
		),
	],
	['linux', {}, undefined, NOWHERE],
	['linux', {}, '', NOWHERE],
	['darwin', {}, 'here', NOWHERE],
	['win32', {}, undefined, NOWHERE],
])('the folders on %s with %j and the home %j', (platform, env, home, [games, config, cache]) => {
	expect(foldersFor(platform, env, home)).toEqual({games, config, cache});
});

test.each(['here', './here', '~/here', ''])('a variable holding %j is ignored', value => {
	const env = Object.fromEntries(Object.keys({...XDG, ...WINDOWS}).map(name => [name, value]));
	expect(foldersFor('linux', env, '/h')).toEqual(foldersFor('linux', {}, '/h'));
	expect(foldersFor('win32', env, 'C:\\h')).toEqual(foldersFor('win32', {}, 'C:\\h'));
});

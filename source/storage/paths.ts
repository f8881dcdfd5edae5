import {homedir} from 'node:os';
import {join, posix, win32} from 'node:path';

/** The program's folders. One is undefined if the user has no home and no variable names it. */
export type Folders = Readonly<Record<'games' | 'config' | 'cache', string | undefined>>;

type Env = Readonly<Record<string, string | undefined>>;

const NAME = 'blindshot';

/** The folders on a platform. A relative path, in a variable or as the home, is ignored, as the XDG spec asks. */
export function foldersFor(platform: NodeJS.Platform, env: Env, home: string | undefined): Folders {
	const path = platform === 'win32' ? win32 : posix;
	const under = (base: string | undefined, ...names: string[]): string | undefined =>
		base && path.isAbsolute(base) ? path.join(base, ...names) : undefined;

	if (platform === 'win32') {
		const local = under(env.LOCALAPPDATA, NAME) ?? under(home, 'AppData', 'Local', NAME);
		const roaming = under(env.APPDATA, NAME) ?? under(home, 'AppData', 'Roaming', NAME);
		return {games: under(local, 'Data'), config: under(roaming, 'Config'), cache: under(local, 'Cache')};
	}
	if (platform === 'darwin') {
		const library = (folder: string): string | undefined => under(home, 'Library', folder, NAME);
		return {games: library('Application Support'), config: library('Preferences'), cache: library('Caches')};
	}
	const xdg = (variable: string, usual: string): string | undefined =>
		under(env[variable], NAME) ?? under(home, usual, NAME);
	return {
		// The BSDs keep games in the data folder, and a move would lose their saves.
		games: platform === 'linux' ? xdg('XDG_STATE_HOME', '.local/state') : xdg('XDG_DATA_HOME', '.local/share'),
		config: xdg('XDG_CONFIG_HOME', '.config'),
		cache: xdg('XDG_CACHE_HOME', '.cache'),
	};
}

function findHome(): string | undefined {
	try {
		return homedir();
	} catch {
		// No HOME, and no entry in the password database.
		return undefined;
	}
}

const {games, config, cache} = foldersFor(process.platform, process.env, findHome());

/** The folder of saved games, if there can be one. */
export const GAMES_PATH: string | undefined = games;

/** The folder for what can be made again, if there can be one. */
export const CACHE_PATH: string | undefined = cache;

/** The identity's file, if there can be one. */
export const PROFILE_PATH: string | undefined = config && join(config, 'profile.json');

/** The settings' file, if there can be one. */
export const SETTINGS_PATH: string | undefined = config && join(config, 'settings.json');

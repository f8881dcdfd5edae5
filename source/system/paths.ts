import {homedir} from 'node:os';
import {posix, win32} from 'node:path';

/** The program's folders. Each is undefined if neither a home folder nor an environment variable locates it. */
export type Folders = Readonly<Record<'games' | 'config' | 'cache', string | undefined>>;

type Env = Readonly<Record<string, string | undefined>>;

const NAME = 'blindshot';

/** Finds the folders for a platform. Relative paths in the environment are ignored, as the XDG spec requires. */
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
		// Earlier releases saved games in the data folder on the BSDs, so they stay there.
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

export const GAMES_PATH: string | undefined = games;
export const CACHE_PATH: string | undefined = cache;
export const CONFIG_PATH: string | undefined = config;

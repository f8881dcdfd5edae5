import {resolve} from 'node:path';
import type {GameDefinition} from '../../engine/definition.js';
import {Problem} from '../../engine/problem.js';
import {type ConfigFile, configPath, loadConfig, saveConfig} from '../../saves/config-file.js';
import type {PlayerGames} from '../../saves/player-games.js';
import type {Room} from './room.js';

const FILE: ConfigFile<{folder?: string}> = {
	name: 'class.json',
	parsers: {folder: text => text},
	defaults: {},
};

/** The folder of the user's class, if they have one. `BLINDSHOT_CLASS` overrides the one that they joined. */
export function loadClassPath(): string | Problem | undefined {
	if (process.env.BLINDSHOT_CLASS) return resolve(process.env.BLINDSHOT_CLASS);
	const stored = loadConfig(FILE);
	return stored instanceof Problem ? new Problem(`Cannot read ${configPath(FILE)}: ${stored.message}.`) : stored.folder;
}

export function saveClassPath(folder: string | undefined): Problem | undefined {
	return saveConfig(FILE, {folder});
}

let opened: Room | undefined;

/** The user's class, once `openClass` has opened it. */
export const openedRoom = (): Room | undefined => opened;

/** Opens the user's class, if they are in one. Only then is the class's code loaded. */
export async function openClass(
	games: PlayerGames,
	definitions: readonly GameDefinition[],
	today: string,
): Promise<Room | Problem | undefined> {
	const path = loadClassPath();
	if (typeof path !== 'string') return path;
	opened ??= (await import('./games.js')).openRoom(path, games, definitions, today);
	return opened;
}

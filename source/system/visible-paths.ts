// Which of the machine's files a sandbox shows.
import {existsSync, readdirSync, realpathSync, statSync} from 'node:fs';
import {homedir, tmpdir} from 'node:os';
import {basename, delimiter, dirname, join, resolve} from 'node:path';

/** Whether the path is the folder, or lies in it. */
export function isWithin(path: string, folder: string): boolean {
	return join(path, '/').startsWith(join(folder, '/'));
}

/** Programs, libraries and headers. Other folders in /usr and /opt are left out, since courses keep work there. */
export function systemPaths(): string[] {
	const folders = ['bin', 'lib', 'lib64', 'libexec', 'include'];
	const settings = readdirSync('/etc').filter(name => /^(alternatives|ld\.so|localtime|java|python|perl)/.test(name));
	return [
		...['/', '/usr', '/usr/local'].flatMap(prefix => folders.map(name => join(prefix, name))),
		...settings.map(name => join('/etc', name)),
		// Node stops if this file exists and cannot be read.
		'/etc/ssl/openssl.cnf',
		'/usr/share',
		'/nix/store',
	];
}

/** Whether the path exists, and can be shown without showing the home or other people's temporary files. */
export function canShow(path: string): boolean {
	return existsSync(path) && ![homedir(), tmpdir()].some(folder => isWithin(folder, realpathSync(path)));
}

/** The file that a shell would run for this name. */
export function findProgram(name: string): string | undefined {
	const folders = name.includes('/') ? ['.'] : (process.env.PATH ?? '').split(delimiter);
	return folders.map(folder => resolve(folder, name)).find(path => existsSync(path) && statSync(path).isFile());
}

/** The folders on `LD_LIBRARY_PATH`, where a program from an environment module finds its libraries. */
export function libraryPaths(): string[] {
	return (process.env.LD_LIBRARY_PATH ?? '').split(delimiter).filter(path => path.startsWith('/'));
}

/** What an interpreter needs: its file and its installation's libraries. A version manager's shim needs the manager. */
export function programPaths(name: string): string[] {
	const found = findProgram(name);
	if (!found) return [];
	const installed = [found, realpathSync(found)].flatMap(file => {
		const [folder, prefix] = [basename(dirname(file)), dirname(dirname(file))];
		if (folder === 'shims') return [prefix];
		return folder === 'bin' ? ['lib', 'lib64', 'conf', 'pyvenv.cfg'].map(part => join(prefix, part)) : [];
	});
	return [found, ...installed, ...libraryPaths()].filter(canShow);
}

import {execFileSync} from 'node:child_process';
import {cpSync} from 'node:fs';
import {join} from 'node:path';
import {ROOT, scratch} from './program.js';

/** The developer's environment, less what npm sets for its scripts, which would point a nested npm back here. */
export const NPM_ENV = Object.fromEntries(
	Object.entries(process.env).filter(([name]) => !/^npm_(config_local_prefix|package|lifecycle)/.test(name)),
);

export const exec = (cwd, file, ...args) =>
	execFileSync(file, args, {cwd, env: NPM_ENV, encoding: 'utf8', stdio: 'pipe'});

/** A folder holding what a fresh clone of this checkout would. */
export function freshCopy() {
	const folder = scratch();
	const files = exec(ROOT, 'git', 'ls-files', '--cached', '--others', '--exclude-standard').trim().split('\n');
	for (const file of files) cpSync(join(ROOT, file), join(folder, file));
	return folder;
}

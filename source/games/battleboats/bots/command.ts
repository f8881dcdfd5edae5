// Starts a bot's command in the sandbox. Its own files are those that the command names: see docs/bots.md.
import {closeSync, existsSync, openSync, readdirSync, readSync, realpathSync, statSync} from 'node:fs';
import {homedir} from 'node:os';
import {basename, resolve} from 'node:path';
import {attempt} from '../../../system/files.js';
import {confine, type Sandbox} from '../../../system/sandbox.js';
import type {Subprocess} from '../../../system/subprocess.js';
import {canShow, isWithin, programPaths} from '../../../system/visible-paths.js';

/** A word of a shell command, quoted or bare. `=` and `:` end a bare one, as in `--book=FILE` or a class path. */
const WORD = /"([^"]*)"|'([^']*)'|((?:\\.|[^\s;&|<>()"'=:\\])+)/g;

/** The sandbox has no home, so a path that starts with `~/` is expanded here. */
const expandHome = (command: string): string =>
	command.replace(/(?<=^|\s)~(\/[^\s;&|<>()"'\\]*)/g, (_, rest) => `"${homedir()}${rest}"`);

function splitWords(command: string): string[] {
	if (existsSync(command)) return [command];
	const matches = [...expandHome(command).matchAll(WORD)];
	return matches.map(([, double, single, bare = '']) => double ?? single ?? bare.replace(/\\(.)/g, '$1'));
}

/** Whether the path is a file, or a folder that does not hold the current, home or temporary one. */
function canBeOwn(path: string): boolean {
	if (!canShow(path)) return false;
	return statSync(path).isDirectory() ? !isWithin(process.cwd(), realpathSync(path)) : statSync(path).isFile();
}

/** The files and folders that a command names. */
export function findOwnFiles(command: string): string[] {
	const words = splitWords(command);
	// `java Bot` names Bot.class, and inner classes such as Bot$1.class.
	const classes = words.some(word => basename(word) === 'java')
		? readdirSync('.').filter(name => name.endsWith('.class') && words.includes(name.split(/[$.]/)[0] ?? ''))
		: [];
	return [...words, ...classes].filter(canBeOwn).map(path => resolve(path));
}

/** The names on a script's `#!` line. They are looked up in PATH, so a script cannot claim a file by its path. */
function readInterpreters(path: string): string[] {
	const start = Buffer.alloc(256);
	// A folder or an unreadable file has no such line.
	attempt(() => {
		const file = openSync(path, 'r');
		if (statSync(path).isFile()) readSync(file, start);
		closeSync(file);
	});
	return (/^#!(.*)/.exec(start.toString())?.[1]?.match(/\S+/g) ?? []).map(word => basename(word));
}

export function startBot(command: string, sandbox: Sandbox): Subprocess {
	const files = findOwnFiles(command);
	const programs = [...splitWords(command), ...files.flatMap(readInterpreters)];
	// A file's name, which someone else may have chosen, never reaches a shell.
	const argv = existsSync(command) ? [resolve(command)] : ['/bin/sh', '-c', expandHome(command)];
	const readable = [...files, ...programs.flatMap(programPaths).filter(canBeOwn)];
	return confine(sandbox, argv, {readable, cwd: process.cwd(), env: sandbox.kind === 'none' ? process.env : {}});
}

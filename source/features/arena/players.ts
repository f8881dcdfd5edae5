// Turns the arena's operands into players: levels, commands, and bots that are built from source.
import {accessSync, constants, readFileSync, statSync} from 'node:fs';
import {basename, parse, resolve} from 'node:path';
import pMap from 'p-map';
import {botName, parseCommand} from '../../engine/player.js';
import {Problem} from '../../engine/problem.js';
import type {GameRecord} from '../../engine/record.js';
import {printable} from '../../engine/text.js';
import {findStartFault, prepareBots} from '../../games/battleboats/bots/prepare.js';
import {LEVELS} from '../../games/battleboats/solver/computer.js';
import {parseCanvasName} from '../../system/canvas.js';
import {errorReason} from '../../system/causes.js';
import {chooseBotSandbox} from '../../system/choose-sandbox.js';
import {type Compiler, findCompiler} from '../../system/compiler.js';
import {showProgress} from '../../system/console.js';
import {Failure, usageError} from '../../system/failure.js';
import {attempt} from '../../system/files.js';
import type {Flags} from '../../system/flags.js';
import type {Sandbox} from '../../system/sandbox.js';
import {expandDownloads, readStudentFiles, type Student, toStudent} from '../../system/students.js';
import {IS_ZIP} from '../../system/submission.js';
import {CORES} from '../../system/subprocess.js';
import {buildBot, isBotSource, isPython} from './build.js';

/** A player's name in a record, or a student whose bot is yet to be built. */
export type Entry = string | Student;

export type Lineup = {
	readonly players: readonly string[];
	/** The student's name for each player that was built. */
	readonly labels: ReadonlyMap<string, string>;
	readonly leftOut: readonly {readonly player: string; readonly reason: string}[];
	readonly sandbox?: Sandbox;
};

/** A script that can be run as it is counts as a command, since its `#!` line chooses the interpreter. */
function isSource(path: string): boolean {
	const canRun = (): boolean => {
		accessSync(path, constants.X_OK);
		return readFileSync(path, 'latin1').startsWith('#!');
	};
	const stats = attempt(() => statSync(path));
	if (stats instanceof Problem || (isPython(path) && attempt(canRun) === true)) return false;
	return stats.isDirectory() || isBotSource(path) || IS_ZIP.test(path);
}

export async function readEntries(operands: readonly string[]): Promise<Entry[]> {
	return (await expandDownloads(operands)).map(operand => {
		if (typeof operand !== 'string') return operand;
		const level = LEVELS.find(each => each === operand.trim().toLowerCase());
		if (level) return level;
		if (isSource(operand))
			return toStudent(parseCanvasName(basename(operand))?.name ?? parse(resolve(operand)).name, operand);
		const command = parseCommand(operand);
		if (command instanceof Problem) throw usageError(command.message);
		return botName(command);
	});
}

/** Builds the students' bots, and tries every bot on the game. A student's that cannot play is left out. */
export async function prepareLineup(entries: readonly Entry[], game: GameRecord, flags: Flags): Promise<Lineup> {
	const given = entries.filter(entry => typeof entry === 'string');
	const students = entries.filter(entry => typeof entry !== 'string');
	const sandbox = (await prepareBots(game, given, flags)) ?? (students[0] && (await chooseBotSandbox(flags)));
	if (!sandbox) return {players: given, labels: new Map(), leftOut: []};
	let finding: Promise<Compiler | Problem> | undefined;
	const getCompiler = async (): Promise<Compiler> => {
		finding ??= findCompiler();
		const compiler = await finding;
		if (compiler instanceof Problem) throw new Failure(compiler.message);
		return compiler;
	};
	const build = async (student: Student): Promise<string | Problem> => {
		showProgress(`Building ${students.indexOf(student) + 1} of ${students.length}`);
		const files = await readStudentFiles(student, isBotSource);
		const command = files instanceof Problem ? files : await buildBot(files, sandbox, getCompiler);
		if (command instanceof Problem) return command;
		const fault = await findStartFault(command, game, sandbox);
		return fault ? new Problem(`It cannot start. ${fault}`) : botName(command);
	};
	const giveUp = (error: Error): Problem => {
		if (error instanceof Failure) throw error;
		return new Problem(`Cannot build it: ${errorReason(error)}.`);
	};
	const built = await pMap(students, student => build(student).catch(giveUp), {concurrency: CORES});
	showProgress('');
	const [labels, leftOut] = [new Map<string, string>(), [] as Lineup['leftOut'][number][]];
	const players = entries.flatMap(entry => {
		if (typeof entry === 'string') return entry;
		const isUnique = entry.name && !entry.isAnonymous && students.filter(({name}) => name === entry.name).length === 1;
		const [label, result = ''] = [printable(isUnique ? entry.name : entry.path), built[students.indexOf(entry)]];
		if (result instanceof Problem) leftOut.push({player: label, reason: printable(result.message)});
		else labels.set(result, label);
		return result instanceof Problem ? [] : result;
	});
	return {players, labels, leftOut, sandbox};
}

export function describeLeftOut({leftOut}: Lineup): string[] {
	return leftOut.map(({player, reason}) => `${player} is left out. ${reason}`);
}

import meow from 'meow';
import {dailyNameOf} from '../engine/definition.js';
import type {Choices} from '../engine/options.js';
import {quote} from '../engine/text.js';
import type {CommandLine} from '../features/feature.js';
import {usageError} from '../system/failure.js';
import {type Flags, SHARED_FLAGS, VERSION} from '../system/flags.js';
import {COMMANDS, type Runnable} from './commands.js';
import {DEFINITIONS} from './games.js';

type Declared = Record<string, {type: 'boolean' | 'string'; isMultiple?: boolean}>;

const OWN_FLAGS: Declared = Object.fromEntries(
	COMMANDS.flatMap(({flags = []}) => flags).map(({name, value, isRepeatable = false}) => [
		name,
		value === undefined ? {type: 'boolean'} : {type: 'string', isMultiple: isRepeatable},
	]),
);

const ALL_FLAGS: Declared = {...SHARED_FLAGS, ...OWN_FLAGS};

/** A word that starts with a hyphen, apart from `-h` and a negative number. */
const LOOKS_LIKE_FLAG = /^-(?!h$|\d+$)./s;

/**
 * Joins each value to its flag, in quotes, and refuses an unknown flag. Left to itself, meow takes `-1,0` for flags,
 * strips a value's own quotes, reads a missing value as an empty one, reads `--sandbox=yes` as false, and respells
 * an unknown flag.
 */
function joinValues([...rest]: readonly string[]): string[] {
	const words: string[] = [];
	for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
		if (word === '--') return [...words, word, ...rest];
		const [, flag = word, no, name = '', joined] = /^(--(no-)?([^=]*))(?:=(.*))?$/s.exec(word) ?? [];
		const type = ALL_FLAGS[name]?.type;
		if (LOOKS_LIKE_FLAG.test(word) && (!type || (no && type === 'string')))
			throw usageError(`Unknown flag ${quote(flag)}. Run blindshot --help for the list.`);
		if (type === 'boolean' && joined !== undefined) throw usageError(`${flag} takes no value.`);
		if (type === 'string') {
			const value = joined ?? (rest[0]?.startsWith('--') ? undefined : rest.shift());
			if (value === undefined) throw usageError(`${flag} needs a value. Run blindshot --help for examples.`);
			word = `${flag}="${value}"`;
		}
		words.push(word);
	}
	return words;
}

function parse(argv: readonly string[]): {input: string[]; flags: Flags} {
	const words = joinValues(argv);
	// Each declared flag slows meow's start, so it is told only of those that have a default or may be on this line.
	const needed = Object.entries(ALL_FLAGS).filter(
		([name, flag]) => 'default' in flag || words.some(word => word.includes(name)),
	);
	try {
		const {input, flags} = meow({
			argv: words,
			flags: Object.fromEntries(needed),
			pkg: {name: 'blindshot', version: VERSION},
			importMeta: import.meta,
			booleanDefault: undefined,
			autoHelp: false,
			autoVersion: false,
		});
		return {input, flags: flags as Flags};
	} catch (error) {
		// meow throws when a flag is given twice.
		throw usageError((error as Error).message);
	}
}

const listNames = (commands: readonly Runnable[]): string[] => [...new Set(commands.flatMap(({name}) => name || []))];
const findTakers = (flag: string): Runnable[] => COMMANDS.filter(({flags}) => flags?.some(({name}) => name === flag));

/** Parses the command line. With no command, its name is ''. */
export function parseCommandLine(argv: readonly string[]): CommandLine {
	const {input, flags: parsed} = parse(argv);
	// meow gives an empty list for a repeatable flag that is absent.
	const given = Object.entries(parsed).filter(([, value]) => !Array.isArray(value) || value.length > 0);
	const isHelp = input[0] === 'help';
	const [word = '', ...operands] = input.slice(Number(isHelp));
	const isChoice = (flag: string): boolean => DEFINITIONS.some(({options}) => options.some(({name}) => name === flag));
	return {
		command: word.toLowerCase(),
		operands,
		flags: {...Object.fromEntries(given), help: parsed.help || isHelp} as Flags,
		choices: Object.fromEntries(given.filter(([name]) => isChoice(name))) as Choices,
	};
}

/** The command that runs this line. Throws a usage error for an unknown command, or an argument that it does not take. */
export function findCommand(line: CommandLine): Runnable {
	const {command: word, operands, flags} = line;
	const named = COMMANDS.filter(({name}) => name === word);
	// If none takes the line, the first runs, to say what is wrong with it.
	const command = named.find(({accepts}) => accepts?.(line)) ?? named.find(({accepts}) => !accepts) ?? named[0];
	if (!command) {
		const [owner] = findTakers(word);
		if (owner) throw usageError(`${word} is a flag. Use blindshot ${owner.name} --${word}.`);
		throw usageError(`Unknown command ${quote(word)}. Use ${listNames(COMMANDS).join(', ')}.`);
	}
	const stray = command.operands?.includes('...') ? undefined : operands[command.operands?.split(' ').length ?? 0];
	const game = DEFINITIONS.find(({name}) => name === word);
	const mayBeValue = Object.keys(flags).some(name => ALL_FLAGS[name]?.type === 'string') && !/[./]/.test(stray ?? '');
	if (game && stray !== undefined && !mayBeValue)
		throw usageError(
			`Unexpected ${quote(stray)}: ${word} takes no file. --seed shares a ${dailyNameOf(game) || 'layout'}.`,
		);
	if (stray !== undefined)
		throw usageError(`Unexpected ${quote(stray)}. Join a flag's values with commas, or quote them.`);
	const misplaced = Object.keys(flags).find(name => name in OWN_FLAGS && !findTakers(name).includes(command));
	if (misplaced)
		throw usageError(`--${misplaced} goes with blindshot ${listNames(findTakers(misplaced)).join(' or ')}.`);
	if (flags.json && flags.csv) throw usageError('--json and --csv both choose the format. Keep one.');
	const nameless = (['report', 'record'] as const).find(name => flags[name] === '');
	if (nameless) throw usageError(`--${nameless} needs a file name.`);
	return command;
}

import meow from 'meow';
import packageJson from '../../package.json' with {type: 'json'};
import {quote} from '../engine/text.js';
import {misuse} from './failure.js';

/** The package's version. */
export const VERSION: string = packageJson.version;

const COMMANDS = ['paintball', 'battleboats', 'checkoff', 'resume', 'replay', 'scores', 'profile'] as const;

/** A command. With none, the program opens its menu. */
export type Command = (typeof COMMANDS)[number];

/** The commands that take one more word. */
const WITH_OPERAND: readonly (Command | undefined)[] = ['checkoff', 'replay'];

const TEXT = {type: 'string'} as const;
const SWITCH = {type: 'boolean', default: false} as const;
const ON = {type: 'boolean', default: true} as const;

// Each name is one lower-case word, which the bundled meow relies on: see build/patches.ts.
const FLAGS = {
	opponent: TEXT,
	partner: TEXT,
	scout: SWITCH,
	versus: TEXT,
	fleet: TEXT,
	boat: {type: 'string', isMultiple: true},
	report: TEXT,
	json: SWITCH,
	seed: TEXT,
	daily: SWITCH,
	record: TEXT,
	debug: SWITCH,
	plain: SWITCH,
	ascii: SWITCH,
	color: ON,
	mouse: ON,
	banner: ON,
	name: TEXT,
	euid: TEXT,
	email: TEXT,
	department: TEXT,
	course: TEXT,
	help: {...SWITCH, shortFlag: 'h'},
	version: SWITCH,
} as const;

type FlagName = keyof typeof FLAGS;

/** The flags that belong to one command. The rest are shared. */
const OWNERS: Partial<Record<FlagName, Command>> = {
	opponent: 'paintball',
	partner: 'paintball',
	scout: 'paintball',
	versus: 'battleboats',
	fleet: 'battleboats',
	boat: 'battleboats',
	report: 'checkoff',
	json: 'scores',
};

/** Each flag as typed. */
export type Flags = ReturnType<typeof meow<typeof FLAGS>>['flags'];

/** A command line whose words are all known. Its values are not yet checked. */
export type CommandLine = {readonly command?: Command; readonly operand?: string; readonly flags: Flags};

function isFlagName(name: string): name is FlagName {
	return Object.hasOwn(FLAGS, name);
}

/**
 * Refuses what meow would let through or misread, and joins each flag to its value so that a value
 * such as `-1,0` is not taken for a flag.
 */
function screen(argv: readonly string[]): {words: string[]; given: FlagName[]} {
	const rest = [...argv];
	const words: string[] = [];
	const given: FlagName[] = [];
	for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
		if (word === '--') return {words: [...words, word, ...rest], given};
		if (!word.startsWith('-')) {
			words.push(word);
			continue;
		}
		const [, negation, name = '', value] = /^--(no-)?([^=]*)(?:=(.*))?$/s.exec(word === '-h' ? '--help' : word) ?? [];
		if (!isFlagName(name) || (negation && FLAGS[name] !== ON)) {
			throw misuse(`Unknown flag ${quote(word)}. Run blindshot --help for the list.`);
		}
		if (FLAGS[name].type === 'boolean') {
			if (value !== undefined) throw misuse(`--${name} takes no value.`);
			words.push(`--${name}=${!negation}`);
		} else {
			if (given.includes(name) && name !== 'boat') throw misuse(`--${name} is given twice. Keep one.`);
			const text = value ?? (rest[0]?.startsWith('--') ? undefined : rest.shift());
			if (text === undefined) throw misuse(`--${name} needs a value. Run blindshot --help for examples.`);
			// meow takes one pair of quotes off a value, so give it a pair that is not the user's.
			words.push(`--${name}="${text}"`);
		}
		given.push(name);
	}
	return {words, given};
}

/** Reads the command line. Throws a misuse for any word that does not belong on it. */
export function parseCommandLine(argv: readonly string[]): CommandLine {
	const {words, given} = screen(argv);
	const {input, flags} = meow({
		importMeta: import.meta,
		argv: words,
		pkg: {name: packageJson.name, version: VERSION},
		flags: FLAGS,
		autoHelp: false,
		autoVersion: false,
	});
	const [word, ...rest] = input;
	if (flags.help || flags.version || word === 'help') return {flags: {...flags, help: flags.help || word === 'help'}};

	const command = COMMANDS.find(name => name === word?.toLowerCase());
	if (word !== undefined && isFlagName(word) && OWNERS[word])
		throw misuse(`${word} is a flag. Use blindshot ${OWNERS[word]} --${word}.`);
	if (word !== undefined && !command) throw misuse(`Unknown command ${quote(word)}. Use ${COMMANDS.join(', ')}.`);
	const operand = WITH_OPERAND.includes(command) ? rest.shift() : undefined;
	const [stray] = rest;
	if (stray !== undefined) throw misuse(`Unexpected ${quote(stray)}. Join a flag's values with commas, or quote them.`);
	const misplaced = given.find(name => OWNERS[name] && OWNERS[name] !== command);
	if (misplaced) throw misuse(`--${misplaced} goes with blindshot ${OWNERS[misplaced]}.`);
	const nameless = (['report', 'record'] as const).find(name => flags[name] === '');
	if (nameless) throw misuse(`--${nameless} needs a file name.`);
	return {command, operand, flags};
}

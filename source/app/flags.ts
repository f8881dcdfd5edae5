import meow from 'meow';
import packageJson from '../../package.json' with {type: 'json'};
import type {GameDefinition} from '../engine/definition.js';
import type {Choices, Option} from '../engine/options.js';
import {quote} from '../engine/text.js';
import {usageError} from '../system/failure.js';
import {GAMES, HOSTED} from './games.js';

export const VERSION: string = packageJson.version;

/** The commands that are not a game's name, with the most operands that each takes, and the flags of its own. */
const TOOLS = {
	checkoff: {operands: 1, flags: ['report', 'json']},
	resume: {operands: 0, flags: []},
	replay: {operands: 1, flags: []},
	scores: {operands: 0, flags: ['json']},
	profile: {operands: 0, flags: []},
	host: {operands: 0, flags: ['listen', 'class', ...(HOSTED?.options ?? []).map(({name}) => name)]},
	join: {operands: Infinity, flags: []},
	check: {operands: Infinity, flags: ['report', 'json', 'csv']},
	arena: {operands: Infinity, flags: ['games', 'time', 'json', 'csv', 'fleet', 'size', 'apart', 'again', 'salvo']},
	bot: {operands: 1, flags: []},
	class: {operands: 2, flags: ['json', 'csv']},
	watch: {operands: 1, flags: []},
};

export type Tool = keyof typeof TOOLS;

const TOOL_NAMES = Object.keys(TOOLS) as Tool[];

const TEXT = {type: 'string'} as const;
const SWITCH = {type: 'boolean', default: false} as const;
/** A switch that is on unless `--no-` comes before its name. */
const ON = {type: 'boolean', default: true} as const;
/** A switch that falls back to the stored setting, or the environment, when it is not given. */
const SETTING = {type: 'boolean'} as const;

const FLAGS = {
	report: TEXT,
	json: SWITCH,
	csv: SWITCH,
	class: SWITCH,
	games: TEXT,
	time: TEXT,
	listen: TEXT,
	seed: TEXT,
	daily: SWITCH,
	record: TEXT,
	debug: SWITCH,
	plain: SWITCH,
	ascii: SWITCH,
	color: SETTING,
	look: TEXT,
	motion: SETTING,
	mouse: SETTING,
	banner: ON,
	sandbox: ON,
	name: TEXT,
	euid: TEXT,
	email: TEXT,
	department: TEXT,
	course: TEXT,
	help: {...SWITCH, shortFlag: 'h'},
	version: SWITCH,
} as const;

type Flag = typeof SWITCH | typeof ON | typeof SETTING | (typeof TEXT & {readonly isMultiple?: boolean});

function flagFor({value, isRepeatable}: Option): Flag {
	return value === undefined ? SWITCH : {...TEXT, isMultiple: isRepeatable};
}

const GAME_OPTIONS = GAMES.flatMap(({definition}) =>
	definition.options.map(option => ({game: definition.name, option})),
);

const ALL_FLAGS = new Map<string, Flag>([
	...Object.entries(FLAGS),
	...GAME_OPTIONS.map(({option}) => [option.name, flagFor(option)] as const),
]);

const DEFAULTS = Object.fromEntries(
	Object.entries(FLAGS).flatMap(([name, flag]) => ('default' in flag ? [[name, flag.default]] : [])),
);

/** The flags shared by all games, with their values as typed. */
export type Flags = ReturnType<typeof meow<typeof FLAGS>>['flags'];

/** A parsed command line. Flag values are not validated yet. With no game or tool, it opens the menu. */
export type CommandLine = {
	readonly game?: GameDefinition;
	readonly tool?: Tool;
	readonly operands: readonly string[];
	readonly flags: Flags;
	/** The game's own flags. */
	readonly choices: Choices;
};

/** The games, and then the tools, that take a flag. Empty for a flag that every command takes. */
function commandsWith(flag: string): {games: string[]; tools: string[]} {
	const printers = GAMES.filter(({definition}) => flag === 'json' && definition.wording.toJson).map(
		({definition}) => definition.name,
	);
	return {
		games: GAME_OPTIONS.filter(({option}) => option.name === flag).map(({game}) => game),
		// A released message may grow only at its end, and that of `--json` began with `scores`.
		tools: [...new Set<Tool>(['scores', ...TOOL_NAMES])]
			.filter(name => TOOLS[name].flags.some(own => own === flag))
			.map(String)
			.concat(printers),
	};
}

/** Throws a usage error if the command does not take this flag. */
function requireAllowed(flag: string, command = ''): void {
	const {games, tools} = commandsWith(flag);
	if (games.length + tools.length === 0 || [...games, ...tools].includes(command)) return;
	throw usageError(`--${flag} goes with blindshot ${(games.length > 0 ? games : tools).join(' or ')}.`);
}

/**
 * Refuses each flag that meow would let through or misread. A value is joined to its flag in quotes, since meow
 * takes `-1,0` for flags and strips one pair of quotes.
 */
function checkFlags(argv: readonly string[]): {words: string[]; given: string[]} {
	const rest = [...argv];
	const words: string[] = [];
	const given: string[] = [];
	for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
		if (word === '--') return {words: [...words, word, ...rest], given};
		if (!word.startsWith('-') || word === '-h') {
			words.push(word);
			continue;
		}
		const [, negation, name = '', value] = /^--(no-)?([^=]*)(?:=(.*))?$/s.exec(word) ?? [];
		const flag = ALL_FLAGS.get(name);
		if (!flag || (negation && flag !== ON && flag !== SETTING))
			throw usageError(`Unknown flag ${quote(word)}. Run blindshot --help for the list.`);
		if (flag.type === 'boolean') {
			if (value !== undefined) throw usageError(`--${name} takes no value.`);
			words.push(`--${name}=${!negation}`);
		} else {
			if (given.includes(name) && !flag.isMultiple) throw usageError(`--${name} is given twice. Keep one.`);
			const text = value ?? (rest[0]?.startsWith('--') ? undefined : rest.shift());
			if (text === undefined) throw usageError(`--${name} needs a value. Run blindshot --help for examples.`);
			words.push(`--${name}="${text}"`);
		}
		given.push(name);
	}
	return {words, given};
}

function readCommand(word: string | undefined): {game?: GameDefinition; tool?: Tool} {
	if (word === undefined) return {};
	const game = GAMES.find(({definition}) => definition.name === word.toLowerCase())?.definition;
	const tool = TOOL_NAMES.find(name => name === word.toLowerCase());
	if (game || tool) return {game, tool};
	const [owner] = Object.values(commandsWith(word)).flat();
	if (owner) throw usageError(`${word} is a flag. Use blindshot ${owner} --${word}.`);
	// A released message may grow only at its end, and this one began with the course's games.
	const courseWork = GAMES.filter(({assignment}) => assignment).map(({definition}) => definition.name);
	const names = new Set([...courseWork, ...TOOL_NAMES, ...GAMES.map(({definition}) => definition.name)]);
	throw usageError(`Unknown command ${quote(word)}. Use ${[...names].join(', ')}.`);
}

/** Parses the command line. Throws a usage error for any unknown or misplaced argument. */
export function parseCommandLine(argv: readonly string[]): CommandLine {
	const {words, given} = checkFlags(argv);
	// meow's time grows with its list of flags, so it is told only of those that were given.
	const wanted = Object.fromEntries([...ALL_FLAGS].filter(([name]) => name === 'help' || given.includes(name)));
	const {input, flags: parsed} = meow({
		importMeta: import.meta,
		argv: words,
		pkg: {name: packageJson.name, version: VERSION},
		flags: wanted,
		booleanDefault: undefined,
		autoHelp: false,
		autoVersion: false,
	});
	const flags = {...DEFAULTS, ...parsed} as Flags;
	const [word, ...operands] = input;
	const help = flags.help || word === 'help';
	if (help || flags.version) return {operands: [], flags: {...flags, help}, choices: {}};

	const {game, tool} = readCommand(word);
	const stray = operands[tool ? TOOLS[tool].operands : 0];
	if (stray !== undefined)
		throw usageError(`Unexpected ${quote(stray)}. Join a flag's values with commas, or quote them.`);
	for (const name of given) requireAllowed(name, game?.name ?? tool);
	if (flags.json && flags.csv) throw usageError('--json and --csv both choose the format. Keep one.');
	const nameless = (['report', 'record'] as const).find(name => flags[name] === '');
	if (nameless) throw usageError(`--${nameless} needs a file name.`);
	const own = given.filter(name => !Object.hasOwn(FLAGS, name));
	return {game, tool, operands, flags, choices: Object.fromEntries(own.map(name => [name, flags[name]])) as Choices};
}

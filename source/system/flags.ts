import type meow from 'meow';
import packageJson from '../../package.json' with {type: 'json'};
import type {Option} from '../engine/options.js';

export const VERSION: string = packageJson.version;

const TEXT = {type: 'string'} as const;
const SWITCH = {type: 'boolean', default: false} as const;
/** A switch that is on unless `--no-` comes before its name. */
const ON = {type: 'boolean', default: true} as const;
/** A switch that falls back to the stored setting, or the environment, when it is not given. */
const SETTING = {type: 'boolean'} as const;

/** The flags that every command takes. */
export const SHARED_FLAGS = {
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

/** The flags as typed. Those that only one command takes are here too, with unknown types. */
export type Flags = ReturnType<typeof meow<typeof SHARED_FLAGS>>['flags'] & {
	readonly report?: string;
	readonly starter?: string;
	readonly listen?: string;
	readonly json?: boolean;
	readonly csv?: boolean;
};

/** Two flags that several commands take. */
export const JSON_FLAG: Option = {name: 'json', help: 'Print the results as JSON'};
export const REPORT_FLAG: Option = {name: 'report', value: 'FILE', help: 'Also write the results as Markdown'};

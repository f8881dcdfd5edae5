import type {Point} from '../../engine/grid.js';
import type {Choices} from '../../engine/options.js';
import {IDENTITY_FIELDS, IDENTITY_LABELS, type Identity, identityRows} from '../../saves/profile.js';

/** Something to type, and what the handout says must follow. */
export type Step = {
	/** The requirement that the step shows, in at most one line. */
	readonly rule: string;
	/** The answers to type, in order. A step with none only inspects the screen. */
	readonly answers: readonly string[];
	/** The row of the set-up form that the answers go in. The answer `Enter` sends the form. */
	readonly row?: string;
	/** What to inspect: by default, the game's messages. A regular expression is matched against the set-up form. */
	readonly look?: 'banner' | 'cheat board' | 'fog board' | RegExp;
	readonly expected: readonly string[];
	/** The counts that the full screen's status must show as well, such as `Turns 6`. */
	readonly status?: readonly string[];
};

/** A short game on a fixed layout. */
export type Scenario = {
	/** A stable name, for reports and the guide. */
	readonly id: string;
	/** The name that plain mode prints. */
	readonly title: string;
	/** The handout's requirement, in words. */
	readonly requirement: string;
	readonly game: string;
	readonly choices: Choices;
	/** The cells of each hidden boat or person. */
	readonly shapes: readonly (readonly Point[])[];
	/** Matches the handout's messages in a screen's text. */
	readonly messages: RegExp;
	/** Matches the handout's art for one cell of a hidden boat. */
	readonly hiddenArt?: RegExp;
	/** True if debug mode is off. */
	readonly isDebugOff?: boolean;
	readonly steps: readonly Step[];
};

/** What a front end showed after a step. A board is ten rows of cells, without labels. */
export type Observation = {
	readonly messages: readonly string[];
	readonly banner: readonly string[];
	readonly 'cheat board'?: readonly string[];
	readonly 'fog board'?: readonly string[];
};

/** The seed of every scenario. It matters only for fleets that the set-up form deals at random. */
export const SCENARIO_SEED = 'checkoff';

export function startsAtForm({steps}: Scenario): boolean {
	return steps[0]?.row !== undefined;
}

export function showsBanner({steps}: Scenario): boolean {
	return steps.some(step => step.look === 'banner');
}

/** The labels of the banner's fields that are not filled in. */
export function emptyFieldsOf(identity: Identity): string[] {
	return IDENTITY_FIELDS.filter(field => !identity[field]).map(field => IDENTITY_LABELS[field]);
}

/** A message that says which banner fields are empty and how to fill them in; undefined if none are. */
export function bannerAdvice(identity: Identity): string | undefined {
	const flags = IDENTITY_FIELDS.filter(field => !identity[field]).map(field => `--${field} ${field.toUpperCase()}`);
	if (flags.length === 0) return undefined;
	return `The banner is not filled in: no ${emptyFieldsOf(identity).join(', ')}. Run blindshot profile ${flags.join(' ')}`;
}

export const BANNER_LABELS: string = IDENTITY_FIELDS.map(field => IDENTITY_LABELS[field]).join(', ');

/** The labels that the banner shows with the right value. A screen may wrap a value, so only its start is compared. */
export function readBanner(banner: readonly string[], identity: Identity): string {
	const stripSpaces = (text: string): string => text.replace(/\s+/g, '');
	const shown = identityRows(identity).filter(([label, value]) =>
		stripSpaces(banner.join('')).includes(`${label}:${stripSpaces(value).slice(0, 8)}`),
	);
	return shown.map(([label]) => label).join(', ');
}

/** The art that a board shows on each shape's cells, in brackets. */
export function readShapes(
	rows: readonly (string | undefined)[] | undefined,
	shapes: readonly (readonly Point[])[],
): string {
	if (!rows) return 'not shown';
	return shapes.map(cells => `[${cells.map(({x, y}) => rows[y]?.slice(3 * x, 3 * x + 3)).join('')}]`).join(' ');
}

/** The part of an observation that the step is about, in the form of `step.expected`. */
export function actualOf({shapes}: Scenario, {look}: Step, seen: Observation, identity: Identity): readonly string[] {
	if (!look || look instanceof RegExp) return seen.messages;
	return [look === 'banner' ? readBanner(seen.banner, identity) : `${look}: ${readShapes(seen[look], shapes)}`];
}

import type {Point} from '../engine/grid.js';
import type {Choices} from '../engine/options.js';
import {IDENTITY_FIELDS, IDENTITY_LABELS, type Identity, identityRows} from '../profile/identity.js';

/** Something to type, and what the handout says must follow. */
export type Step = {
	/** The requirement that the step shows, in at most one line. */
	readonly rule: string;
	/** The answers to give, in order. With none, the step only looks. */
	readonly answers: readonly string[];
	/** The row of the set-up form that the answers go in. The answer `Enter` sends the form. */
	readonly row?: string;
	/** Where to look: by default, at what the game said. A pattern finds words on the set-up form. */
	readonly look?: 'banner' | 'cheat board' | 'fog board' | RegExp;
	readonly expected: readonly string[];
	/** The counts that the full screen's status must show as well, such as `Turns 6`. */
	readonly status?: readonly string[];
};

/** A short game on a fixed layout. */
export type Scenario = {
	/** A stable name, for reports and the guide. */
	readonly id: string;
	/** What plain output calls it. */
	readonly title: string;
	/** The handout's requirement, in words. */
	readonly requirement: string;
	readonly game: string;
	readonly choices: Choices;
	/** The cells of each hidden thing. */
	readonly shapes: readonly (readonly Point[])[];
	/** Finds the handout's messages among the other words of a screen. */
	readonly messages: RegExp;
	/** Finds a hidden thing in a cell of the handout's art. */
	readonly hiddenArt?: RegExp;
	/** Whether the player declines to see what is hidden. */
	readonly isBlind?: boolean;
	readonly steps: readonly Step[];
};

/** What a front end showed after a step. A board is ten rows of cells, without labels. */
export type Observation = {
	readonly said: readonly string[];
	readonly banner: readonly string[];
	readonly 'cheat board'?: readonly string[];
	readonly 'fog board'?: readonly string[];
};

/** The seed that scenarios are dealt with. It places only the fleets that come from the set-up form. */
export const SCENARIO_SEED = 'checkoff';

/** Whether the scenario starts at the set-up form, which only the full screen has. */
export function startsAtForm({steps}: Scenario): boolean {
	return steps[0]?.row !== undefined;
}

/** Whether the scenario shows the banner. */
export function showsBanner({steps}: Scenario): boolean {
	return steps.some(step => step.look === 'banner');
}

/** The labels of the banner's fields that are not filled in. */
export function blanksOf(identity: Identity): string[] {
	return IDENTITY_FIELDS.filter(field => !identity[field]).map(field => IDENTITY_LABELS[field]);
}

/** What the banner lacks and how to fill it in, if it lacks anything. */
export function bannerAdvice(identity: Identity): string | undefined {
	const flags = IDENTITY_FIELDS.filter(field => !identity[field]).map(field => `--${field} ${field.toUpperCase()}`);
	if (flags.length === 0) return undefined;
	return `The banner is not filled in: no ${blanksOf(identity).join(', ')}. Run blindshot profile ${flags.join(' ')}`;
}

/** What the banner step expects. */
export const BANNER_LABELS: string = IDENTITY_FIELDS.map(field => IDENTITY_LABELS[field]).join(', ');

/** The labels that the banner shows with the right value. A screen may wrap a value, so only its start is compared. */
export function readBanner(banner: readonly string[], identity: Identity): string {
	const squeeze = (text: string): string => text.replace(/\s+/g, '');
	const shown = identityRows(identity).filter(([label, value]) =>
		squeeze(banner.join('')).includes(`${label}:${squeeze(value).slice(0, 8)}`),
	);
	return shown.map(([label]) => label).join(', ');
}

/** What a board shows on each shape's cells. */
export function readShapes(
	rows: readonly (string | undefined)[] | undefined,
	shapes: readonly (readonly Point[])[],
): string {
	if (!rows) return 'not shown';
	return shapes.map(cells => `[${cells.map(({x, y}) => rows[y]?.slice(3 * x, 3 * x + 3)).join('')}]`).join(' ');
}

/** The part of an observation that the step is about, in the form of `step.expected`. */
export function actualOf({shapes}: Scenario, {look}: Step, seen: Observation, identity: Identity): readonly string[] {
	if (!look || look instanceof RegExp) return seen.said;
	return [look === 'banner' ? readBanner(seen.banner, identity) : `${look}: ${readShapes(seen[look], shapes)}`];
}

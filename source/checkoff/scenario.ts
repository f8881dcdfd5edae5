import type {Point} from '../engine/grid.js';
import type {Choices} from '../games/options.js';
import {IDENTITY_FIELDS, IDENTITY_LABELS, type Identity, identityRows} from '../profile/identity.js';

/** Something to type, and what the handout says must follow. */
export type Step = {
	/** The requirement that the step shows, in at most one line. */
	readonly rule: string;
	/** The answers to give, in order. With none, the step only looks. */
	readonly answers: readonly string[];
	/** Where to look: by default, at what the game said. */
	readonly look?: 'banner' | 'cheat board' | 'fog board';
	readonly expected: readonly string[];
};

/** A short game on a fixed layout. */
export type Scenario = {
	/** A stable name, for reports and the guide. */
	readonly id: string;
	readonly title: string;
	readonly game: string;
	readonly choices: Choices;
	/** The cells of each thing that a step looks at on a board. */
	readonly shapes?: readonly (readonly Point[])[];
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

/** The seed that scenarios are dealt with. Their layouts are fixed, so it changes nothing. */
export const SCENARIO_SEED = 'checkoff';

/** What the banner step expects. */
export const BANNER_LABELS: string = IDENTITY_FIELDS.map(field => IDENTITY_LABELS[field]).join(', ');

/** The labels that the banner shows with the right value. A screen may wrap a value, so only its start is compared. */
function readBanner(banner: readonly string[], identity: Identity): string {
	const squeeze = (text: string): string => text.replace(/\s+/g, '');
	const shown = identityRows(identity).filter(([label, value]) =>
		squeeze(banner.join('')).includes(`${label}:${squeeze(value).slice(0, 8)}`),
	);
	return shown.map(([label]) => label).join(', ');
}

/** What a board shows on each shape's cells. */
function readShapes(rows: readonly string[] | undefined, shapes: readonly (readonly Point[])[]): string {
	if (!rows) return 'not shown';
	return shapes.map(cells => `[${cells.map(({x, y}) => rows[y]?.slice(3 * x, 3 * x + 3)).join('')}]`).join(' ');
}

/** The part of an observation that the step is about, in the form of `step.expected`. */
export function actualOf(
	{shapes = []}: Scenario,
	{look}: Step,
	seen: Observation,
	identity: Identity,
): readonly string[] {
	if (!look) return seen.said;
	return [look === 'banner' ? readBanner(seen.banner, identity) : `${look}: ${readShapes(seen[look], shapes)}`];
}

import type {Point} from '../../engine/grid.js';
import type {Choices} from '../../engine/options.js';
import {printable} from '../../engine/text.js';
import {IDENTITY_FIELDS, IDENTITY_LABELS, type Identity} from '../../saves/profile.js';

/** Something to type, and what the handout says must follow. */
export type ScenarioStep = {
	/** The requirement that the step shows, in at most one line. */
	readonly rule: string;
	/** The answers to type, in order. A step with none only inspects the screen. */
	readonly answers: readonly string[];
	/** The row of the set-up form that the answer goes in. */
	readonly row?: string;
	/** What to inspect: by default, the game's messages. */
	readonly look?: 'banner' | 'cheat board' | 'fog board';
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
	/** The cells of each hidden boat. */
	readonly shapes?: readonly (readonly Point[])[];
	/** Picks the handout's messages out of a screen's text. */
	readonly messages: RegExp;
	readonly isDebugOff?: boolean;
	/** True if it is about the handout's ASCII art, which the picture look would hide. */
	readonly needsTextLook?: boolean;
	readonly steps: readonly ScenarioStep[];
};

/** What a front end showed after a step. A board is ten rows of cells, without labels. */
export type Observation = {
	readonly messages: readonly string[];
	readonly banner?: string;
	/** The counts in the status. Plain mode has none. */
	readonly status?: readonly string[];
	readonly 'cheat board'?: readonly string[];
	readonly 'fog board'?: readonly string[];
};

/** What a step showed, and how that differs from the handout if it does. */
export type StepResult = {readonly actual: string; readonly failure?: string};

/** The seed of every scenario. It matters only for fleets that the set-up form deals at random. */
export const SCENARIO_SEED = 'checkoff';

export function startsAtForm({steps}: Scenario): boolean {
	return steps[0]?.row !== undefined;
}

export function describeError(error: unknown): string {
	return `error: ${printable(error instanceof Error ? error.message : String(error))}`;
}

/** The labels of the banner's fields whose values pass the test. */
export function listFields(identity: Identity, test: (value: string) => unknown): string {
	const fields = IDENTITY_FIELDS.filter(field => test(identity[field] ?? ''));
	return fields.map(field => IDENTITY_LABELS[field]).join(', ');
}

/** The art that a board shows on each boat's cells, in brackets. */
function readShapes(rows: readonly string[] | undefined, {shapes = []}: Scenario): string {
	if (!rows) return 'not shown';
	return shapes.map(cells => `[${cells.map(({x, y}) => rows[y]?.slice(3 * x, 3 * x + 3)).join('')}]`).join(' ');
}

function readStep(scenario: Scenario, step: ScenarioStep, seen: Observation, identity: Identity): [string, string] {
	const {look, status = []} = step;
	const expected = step.expected.join(' ');
	if (look === 'banner')
		return [listFields(identity, Boolean), listFields(identity, value => value && seen.banner?.includes(value))];
	if (look) return [expected, `${look}: ${readShapes(seen[look], scenario)}`];
	const actual = seen.messages.join(' ') || 'no message';
	if (!seen.status || status.length === 0) return [expected, actual];
	return [`${expected} (${status.join(', ')})`, `${actual} (${seen.status.join(', ')})`];
}

/** Compares what `play` shows with what the step expects. An exception fails only this step. */
export function judgeStep(
	scenario: Scenario,
	step: ScenarioStep,
	identity: Identity,
	play: () => Observation,
): StepResult {
	let [expected, actual] = [step.expected.join(' '), ''];
	try {
		[expected, actual] = readStep(scenario, step, play(), identity);
	} catch (error) {
		actual = describeError(error);
	}
	return {actual, failure: actual === expected ? undefined : `expected "${expected}", got "${actual}"`};
}

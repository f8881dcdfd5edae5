// Finds where a program has hidden the two people, by trying each cell in a fresh run with the same chance.

import type {Point} from '../../../engine/grid.js';
import {FIELD} from '../../../games/paintball/rules/field.js';
import {Intent, STARTING_TRIES} from '../../../games/paintball/rules/rules.js';
import {type Chance, isFault, type Reply} from '../program.js';
import type {Dialogue} from './dialogue.js';
import {SAMPLE_CELL} from './forms.js';
import {likeness, signatureOf} from './replies.js';

/** A cell, and the program's reply to O and to P there as the first move. */
export type Probe = {readonly cell: Point} & Readonly<Record<Intent, Reply>>;

/** One layout, with the replies from every cell. `empty` is a typical cell where nobody is. */
export type Survey = {
	readonly chance: Chance;
	readonly probes: readonly Probe[];
	/** Cells of the field that the program will not take. They have no probe. */
	readonly refused: readonly Point[];
	readonly empty: Probe;
	readonly opponent: Probe;
	readonly partner: Probe;
	/** The replies in a game of three misses with O, if they can be told from a person's. They speed up a search. */
	readonly misses?: readonly Reply[];
};

export const PEOPLE = ['opponent', 'partner'] as const;

export type Occupant = 'empty' | 'opponent' | 'partner';

const OCCUPANTS: readonly Occupant[] = ['empty', 'opponent', 'partner'];

async function firstMoves(
	dialogue: Dialogue,
	chance: Chance,
	cells: readonly Point[],
	intent: Intent,
): Promise<Reply[]> {
	const transcripts = await dialogue.playAll(
		chance,
		cells.map(cell => dialogue.move(cell, intent)),
	);
	return transcripts.map(({last}) => last);
}

/** Plays a game of O moves on each group of cells, and gives the reply to each move that the program took. */
async function attackInTurn(
	dialogue: Dialogue,
	chance: Chance,
	groups: readonly (readonly Point[])[],
): Promise<Reply[][]> {
	const games = groups.map(cells => cells.flatMap(cell => dialogue.move(cell, Intent.OPPONENT)));
	const transcripts = await dialogue.playAll(chance, games);
	return transcripts.map(({inputs, replies}) => replies.filter((_, index) => inputs[index - 1]?.move));
}

/** How much the replies point to the opponent, and to the partner. A bug may spoil any one sign, so they are added up. */
function evidenceOf({O, P}: Probe, empty: Probe): Record<'opponent' | 'partner', number> {
	const ends = (reply: Reply): number => 2 * Number(reply.state === 'ended');
	const says = (pattern: RegExp, intent: Intent): number =>
		1.5 * Number(pattern.test({O, P}[intent].text) && !pattern.test(empty[intent].text));
	const differs = 2 * (4 - likeness(O, empty.O) - likeness(P, empty.P) > 0 ? 1 : 0) + ends(O);
	return {
		opponent:
			differs +
			ends(P) +
			says(/\b(won|win)|congrat|victor/i, Intent.OPPONENT) +
			says(/alert|lose|lost|over\b/i, Intent.PARTNER),
		partner:
			differs + 2 - ends(P) + says(/lose|lost|oops|accident/i, Intent.OPPONENT) + says(/doubl|\b6\b/i, Intent.PARTNER),
	};
}

/** The cells in the outer rows and columns, if any, that get the same replies as a location beyond them. */
async function findRefused(dialogue: Dialogue, chance: Chance): Promise<Point[]> {
	const listen = async (cell: Point): Promise<string> => {
		const inputs = dialogue.form.isChoiceFirst ? dialogue.move(cell, Intent.OPPONENT) : dialogue.location(cell);
		return (await dialogue.play(chance, inputs)).replies.map(signatureOf).join();
	};
	const refused = new Set<Point>();
	for (const axis of ['x', 'y'] as const) {
		const listenAt = (value: number): Promise<string> => listen({...SAMPLE_CELL, [axis]: value});
		for (const [edge, beyond] of [
			[0, -40],
			[9, 40],
		] as const) {
			const reply = await listenAt(edge);
			if (reply !== (await listenAt(beyond)) || reply === (await listenAt(5)) || reply === (await listenAt(6)))
				continue;
			for (const cell of FIELD.cells) if (cell[axis] === edge) refused.add(cell);
		}
	}
	return [...refused];
}

/** Tries O and P on every cell. Undefined unless two cells stand out from the rest, and do so again on a second try. */
export async function survey(dialogue: Dialogue, chance: Chance): Promise<Survey | undefined> {
	const refused = await findRefused(dialogue, chance);
	const cells = FIELD.cells.filter(cell => !refused.includes(cell));
	const [attacks, searches] = await Promise.all([
		firstMoves(dialogue, chance, cells, Intent.OPPONENT),
		firstMoves(dialogue, chance, cells, Intent.PARTNER),
	]);
	const probes = cells.map((cell, index) => ({cell, O: attacks[index], P: searches[index]}) as Probe);
	const groups = new Map<string, Probe[]>();
	for (const probe of probes) {
		const key = `${signatureOf(probe.O)}|${signatureOf(probe.P)}`;
		groups.set(key, [...(groups.get(key) ?? []), probe]);
	}
	const [[empty] = [], ...others] = [...groups.values()].sort((a, b) => b.length - a.length);
	if (!empty) return undefined;
	// A person is on one cell, so a reply that only one cell gives is the likeliest.
	const candidates = others.flatMap(([probe, ...twins]) =>
		probe ? {probe, ...evidenceOf(probe, empty), rarity: twins.length > 0 ? 0 : 4} : [],
	);
	const pairs = candidates.flatMap(a =>
		candidates.flatMap(b =>
			a === b ? [] : {opponent: a.probe, partner: b.probe, score: a.opponent + b.partner + a.rarity + b.rarity},
		),
	);
	const [best] = pairs.sort((a, b) => b.score - a.score);
	if (!best) return undefined;
	const found = {chance, probes, refused, empty, ...best};
	const [a, b, c] = probes.filter(probe => probe !== best.opponent && probe !== best.partner).map(({cell}) => cell);
	if (!a || !b || !c) return undefined;
	const [misses] = await attackInTurn(dialogue, chance, [[a, b, c]]);
	for (const known of [{...found, misses}, found]) {
		const again = await locate(dialogue, known, chance, [a, b, best.opponent.cell, a, b, best.partner.cell]);
		if (again.opponent && again.partner) return known;
	}
	return undefined;
}

/** The occupants whose known reply is most like this one. */
function nearest(known: Survey, occupants: readonly Occupant[], intent: Intent, reply: Reply): Occupant[] {
	const scores = occupants.map(occupant => likeness(known[occupant][intent], reply));
	return occupants.filter((_, index) => scores[index] === Math.max(...scores));
}

/** The cells that may hold someone. One run uses all three tries, and so can rule out three cells. */
async function suspects(
	dialogue: Dialogue,
	known: Survey,
	chance: Chance,
	cells: readonly Point[],
): Promise<readonly Point[]> {
	const {misses, opponent, partner} = known;
	if (!misses) return cells;
	const groups = cells.flatMap((_, index) =>
		index % STARTING_TRIES === 0 ? [cells.slice(index, index + STARTING_TRIES)] : [],
	);
	const games = await attackInTurn(dialogue, chance, groups);
	const isMiss = (reply?: Reply, miss?: Reply): boolean =>
		!!reply && !!miss && likeness(reply, miss) > Math.max(likeness(reply, opponent.O), likeness(reply, partner.O));
	return groups.flatMap((group, game) => group.filter((_, move) => !isMiss(games[game]?.[move], misses[move])));
}

/** How many cells are searched before looking whether both people have been found. */
const BATCH = 12;

/** The people found among some cells. `shared` is a cell that answers O as one person, and P as the other. */
export type Sighting = {opponent?: Point; partner?: Point; shared?: Point; fault?: Reply};

/** Looks for both people in another layout, by comparing replies with those of the `known` one. */
export async function locate(
	dialogue: Dialogue,
	known: Survey,
	chance: Chance,
	cells: readonly Point[],
): Promise<Sighting> {
	const sighting: Sighting = {};
	for (let start = 0; start < cells.length && !(sighting.opponent && sighting.partner); start += BATCH) {
		const row = await suspects(
			dialogue,
			known,
			chance,
			cells.slice(start, start + BATCH).filter(cell => !known.refused.includes(cell)),
		);
		const attacks = await dialogue.playAll(
			chance,
			row.map(cell => dialogue.move(cell, Intent.OPPONENT)),
		);
		for (const [index, {replies, last}] of attacks.entries()) {
			if (isFault(replies[0])) return {fault: last};
			const byAttack = nearest(known, OCCUPANTS, Intent.OPPONENT, last);
			const cell = row[index] as Point;
			if (byAttack.join() === 'empty') continue;
			const [search] = await firstMoves(dialogue, chance, [cell], Intent.PARTNER);
			const bySearch = nearest(known, OCCUPANTS, Intent.PARTNER, search as Reply);
			const occupant = byAttack.find(candidate => bySearch.includes(candidate));
			if (!occupant && !bySearch.includes('empty')) return {shared: cell};
			const person = occupant ?? byAttack[0];
			if (person && person !== 'empty') sighting[person] = cell;
		}
	}
	return sighting;
}

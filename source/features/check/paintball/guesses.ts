// Guesses where a program puts the two people, from the values that `rand` gave it. Trying those cells first saves most
// of a search. A wrong guess costs only time, since only the program's replies ever show that someone is there.
import {type Point, samePoint} from '../../../engine/grid.js';
import {FIELD} from '../../../games/paintball/rules/field.js';
import type {Chance} from '../program.js';
import type {Dialogue} from './dialogue.js';
import type {Survey} from './people.js';

/** The usual ways to make coordinates of a value: `% 10`, scaling by `RAND_MAX`, and the digits of a cell's number. */
const TO_COORDINATES: readonly ((value: number) => number[])[] = [
	value => [value % 10],
	value => [Math.floor((value / 2 ** 31) * 10)],
	value => [Math.floor(value / 10) % 10, value % 10],
];

/** Each of those, with x or y first. After a collision a program draws again, so the last two pairs count too. */
const METHODS = TO_COORDINATES.flatMap(toCoordinates =>
	[0, 1].map(xIndex => (draws: readonly number[]): Point[] => {
		const pairs = [0, -4, -2].map(start => draws.flatMap(toCoordinates).slice(start));
		return FIELD.cells.filter(({x, y}) => pairs.some(pair => pair[xIndex] === x && pair[1 - xIndex] === y));
	}),
);

/** The cells on which the people probably are, for this chance. */
export type Guesser = (chance: Chance) => Promise<Point[]>;

/** The way of guessing that finds both people in the known layout, if there is one. */
export async function findGuesser(dialogue: Dialogue, known: Survey): Promise<Guesser | undefined> {
	const listDraws = async (chance: Chance): Promise<number[]> =>
		((await dialogue.play({...chance, shownDraws: 40}, [])).last.reports ?? []).map(Number);
	const draws = await listDraws(known.chance);
	const guess = METHODS.find(method =>
		[known.opponent, known.partner].every(({cell}) => method(draws).some(guessed => samePoint(guessed, cell))),
	);
	return guess && (async chance => guess(await listDraws(chance)));
}

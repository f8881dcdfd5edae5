// Guesses where a program has put the two people. Trying those cells first saves most of a search, and a wrong guess
// costs only time, since only the program's replies ever show that someone is there.
import type {Point} from '../../../engine/grid.js';
import {FIELD} from '../../../games/paintball/rules/field.js';
import type {Chance} from '../program.js';
import type {Dialogue} from './dialogue.js';
import {PEOPLE, type Sighting} from './people.js';

/** The usual ways to make a coordinate of a value from `rand`: `% 10`, scaling, and the tens of a cell's number. */
const toDigits = (value: number): number[] => [
	value % 10,
	Math.floor((value / 2 ** 31) * 10) % 10,
	Math.floor(value / 10) % 10,
];

/**
 * Learns which of a run's clues give each coordinate. The clues are a string of digits: those that `rand`'s values
 * suggest, and then those in the program's memory, where each variable has the same place in every run.
 */
export class Guesser {
	/** For each coordinate, such as `partner x`, the places of the clues that have always matched it. */
	private readonly places = new Map<string, number[]>();

	constructor(private readonly dialogue: Dialogue) {}

	/** Whether there is still a clue for every coordinate. */
	get canGuess(): boolean {
		return [...this.places.values()].every(({length}) => length > 0);
	}

	async learn(chance: Chance, sighting: Sighting): Promise<void> {
		const clues = await this.readClues(chance);
		for (const person of PEOPLE)
			for (const [axis, value] of Object.entries(sighting[person] ?? {})) {
				const places = this.places.get(`${person} ${axis}`) ?? [...Array(clues.length).keys()];
				this.places.set(
					`${person} ${axis}`,
					places.filter(place => clues[place] === String(value)),
				);
			}
	}

	/** The cells on which the people probably are, by the first few clues to each coordinate. */
	async guess(chance: Chance): Promise<Point[]> {
		const clues = this.canGuess ? await this.readClues(chance) : '';
		const fits = (coordinate: string, value: number): boolean =>
			this.places
				.get(coordinate)
				?.slice(0, 3)
				.some(place => clues[place] === String(value)) ?? false;
		return FIELD.cells.filter(({x, y}) => PEOPLE.some(person => fits(`${person} x`, x) && fits(`${person} y`, y)));
	}

	private async readClues(chance: Chance): Promise<string> {
		const {reports = []} = (await this.dialogue.play({...chance, showsClues: true}, [])).last;
		const draws = reports.filter(report => /^\d+$/.test(report)).map(Number);
		// After a collision a program draws again, so its last values come first.
		const values = [-4, -3, -2, -1, 0, 1, 2, 3].map(index => draws.at(index));
		const digits = values.map(value => (value === undefined ? '---' : toDigits(value).join('')));
		return digits.join('') + (reports.findLast(report => report.startsWith('memory')) ?? '');
	}
}

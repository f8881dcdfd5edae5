// The ways in which programs take a move, and how to tell from a program's replies which one it uses.
import {formatPoint, type Point} from '../../../engine/grid.js';
import {Intent} from '../../../games/paintball/rules/rules.js';
import type {Conversation} from '../conversation.js';
import {type Chance, isFault, type Reply} from '../program.js';
import {signatureOf} from './replies.js';

export type MoveForm = {
	readonly formatLocation: (cell: Point) => string[];
	readonly isChoiceFirst: boolean;
	/** What to type for O and for P, since a program may take only one case. */
	readonly letters: Readonly<Record<Intent, string>>;
	/** Whether it tells O and P from other letters, and a location on the field from one outside. */
	readonly knowsLetters: boolean;
	readonly knowsField: boolean;
};

/** Answers that are neither O nor P. They avoid Q and X, which some programs take as a request to quit. */
export const WRONG_LETTERS = ['k', 'Z'] as const;

export const SAMPLE_CELL = {x: 3, y: 4};

const onTwoLines = ({x, y}: Point): string[] => [String(x), String(y)];
const onOneLine = (cell: Point): string[] => [formatPoint(cell)];
const withComma = ({x, y}: Point): string[] => [`${x},${y}`];

const summarize = (replies: readonly Reply[]): string => replies.map(signatureOf).join('|');

/** Undefined unless the program's replies depend on the letter or the location, as the replies to a move do. */
async function tryForm(
	play: (lines: readonly string[]) => Promise<Reply[]>,
	formatLocation: MoveForm['formatLocation'],
	isChoiceFirst: boolean,
): Promise<MoveForm | undefined> {
	const location = formatLocation(SAMPLE_CELL);
	const move = (letter: string, lines = location): Promise<Reply[]> =>
		play(isChoiceFirst ? [letter, ...lines] : [...lines, letter]);
	const isTaken = (replies: Reply[]): boolean => replies.length === location.length + 2 && !isFault(replies.at(-1));
	const [attack, search] = [await move('O'), await move('P')];
	if (!isTaken(attack) && !isTaken(search) && !isTaken(await move('o'))) return undefined;
	const refusal = summarize(await move(WRONG_LETTERS[0]));
	const findLetter = async (intent: Intent): Promise<string | undefined> => {
		for (const letter of [intent, intent.toLowerCase()]) if (summarize(await move(letter)) !== refusal) return letter;
		return undefined;
	};
	const [O, P] = [await findLetter(Intent.OPPONENT), await findLetter(Intent.PARTNER)];
	const untilLocation = isChoiceFirst ? [O ?? 'O'] : [];
	const knowsField =
		summarize(await play([...untilLocation, ...location])) !==
		summarize(await play([...untilLocation, ...formatLocation({x: 3, y: 40})]));
	const knowsLetters = !!O && !!P;
	// A question that takes any answer, such as a name, would otherwise pass for the question of O or P.
	const isMove = attack.at(-1)?.state === 'waiting' && (!isChoiceFirst || !!O || !!P);
	if (!knowsLetters && !(knowsField && isMove)) return undefined;
	return {formatLocation, isChoiceFirst, letters: {O: O ?? 'O', P: P ?? 'P'}, knowsLetters, knowsField};
}

/** How the program takes a move at this point. Undefined if it is asking for something else. */
export async function findForm(conversation: Conversation, chance: Chance): Promise<MoveForm | undefined> {
	const play = (lines: readonly string[]): Promise<Reply[]> => conversation.run({chance, lines});
	const partial: MoveForm[] = [];
	for (const isChoiceFirst of [false, true]) {
		// A program that answers one number may be asking for the other.
		const half = (await play(isChoiceFirst ? ['O', '3'] : ['3'])).at(-1);
		for (const format of half?.text.trim() ? [onTwoLines, onOneLine, withComma] : [onOneLine, onTwoLines, withComma]) {
			const form = await tryForm(play, format, isChoiceFirst);
			if (form?.knowsLetters && form.knowsField) return form;
			if (form) partial.push(form);
		}
	}
	// Locations typed at the question of O or P are refused harmlessly, so a form that knows the field is the likelier.
	return partial.find(form => form.knowsField) ?? partial[0];
}

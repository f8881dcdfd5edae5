import {Problem} from '../../../engine/problem.js';
import {type Aim, aimAt, type Controls, type KeyResult, type Question, refuseRepeat} from '../../../ui/controls.js';
import {commandOf} from '../../../ui/screen.js';
import {parseGuess, parseIntent} from '../answers.js';
import type {FieldView} from '../definition.js';
import type {PaintballMove} from '../rules/rules.js';
import {GUESS_PROMPT, INTENT_PROMPT} from '../wording.js';

const KEYS: Question['answers'] = [
	['o', 'attack'],
	['p', 'partner'],
];

const INTENT_QUESTION: Question = {
	text: INTENT_PROMPT,
	footer: KEYS,
	answers: [
		['o', 'attack the opponent'],
		['p', 'find the partner'],
	],
};

/** The word that each answer's key stands for. */
const WORDS: Readonly<Record<string, string>> = {o: 'opponent', p: 'partner'};

/** Makes the move at the cursor. Without a valid O or P, it asks the handout's question. */
function answer(aim: Aim<FieldView>, word: string | undefined): KeyResult<PaintballMove, FieldView, unknown> {
	const asking = {kind: 'asking', question: INTENT_QUESTION} as const;
	if (word === undefined) return {...aim, mode: asking};
	const intent = parseIntent([word]);
	if (intent instanceof Problem) return {...aim, mode: {...asking, refusal: intent.message}};
	return {...aim, move: {...aim.cursor, intent}, justPlayed: word.charAt(0)};
}

/** Paintball's keys: `o` and `p` move at once, and Enter asks which is meant. */
export const CONTROLS: Controls<PaintballMove, FieldView> = {
	prompt: GUESS_PROMPT,
	help: [
		['enter, space', 'ask O or P'],
		['o, p', 'attack, find partner'],
	],
	footer: () => KEYS,
	press(aim, input) {
		const command = commandOf(input);
		if (command === 'enter') return answer(aim, undefined);
		return WORDS[command] ? (refuseRepeat(aim, command) ?? answer(aim, command)) : undefined;
	},
	answer: (aim, letter) => ({...answer(aim, letter), spelling: WORDS[letter]?.slice(1)}),
	submit(aim, tokens) {
		const cell = parseGuess(tokens.slice(0, 2));
		return cell instanceof Problem ? cell : answer(aimAt(aim, cell), tokens[2]);
	},
};

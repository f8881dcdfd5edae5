import {formatPoint} from '../../../engine/grid.js';
import {locationQuestion, type Question} from '../../../plain/dialogue.js';
import type {PlainPresenter} from '../../../plain/presenter.js';
import {parseGuess, parseIntent} from '../answers.js';
import type {FieldView} from '../definition.js';
import type {Intent, PaintballMove} from '../rules/rules.js';
import {describeOutcome, describePeople, GUESS_PROMPT, INTENT_PROMPT} from '../wording.js';

const GUESS = locationQuestion(GUESS_PROMPT, parseGuess);

const INTENT: Question<Intent> = {prompt: INTENT_PROMPT, parse: parseIntent, format: intent => intent};

const answerFor = (move: PaintballMove): string => `${formatPoint(move)} ${move.intent}`;

export const presenter: PlainPresenter<PaintballMove, FieldView> = {
	showsSeed: ({opponent, partner}) => opponent === undefined || partner === undefined,
	answerFor,
	*introduce(dialogue, match, debug) {
		match.setDebug(debug);
		const {moves, people} = match.snapshot.view;
		for (const move of moves) dialogue.say(`${answerFor(move)}: ${describeOutcome(move).join(' ')}`);
		if (people) dialogue.say(...describePeople(people));
	},
	*askMove(dialogue) {
		return {...(yield* dialogue.ask(GUESS)), intent: yield* dialogue.ask(INTENT)};
	},
	describe: (before, after) => after.moves.slice(before.moves.length).flatMap(describeOutcome),
};

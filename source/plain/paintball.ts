import {formatPoint} from '../engine/grid.js';
import {withAid, withMove} from '../engine/record.js';
import type {PaintballRecord} from '../games/catalog.js';
import {parseGuess, parseIntent} from '../games/paintball/answers.js';
import {type Intent, paintball} from '../games/paintball/rules.js';
import {describeOutcome, describePeople, GUESS_PROMPT, INTENT_PROMPT} from '../games/paintball/wording.js';
import {type Dialogue, locationQuestion, type Question, type Talk} from './dialogue.js';

const GUESS = locationQuestion(GUESS_PROMPT, parseGuess);
const INTENT: Question<Intent> = {prompt: INTENT_PROMPT, parse: parseIntent, format: intent => intent};

/** Plays a Paintball record on from its last move to the end. */
export function* playPaintball(dialogue: Dialogue, start: PaintballRecord, debug: boolean): Talk {
	const match = paintball.start(start.options, start.layout);
	for (const move of start.moves) {
		dialogue.say(`${formatPoint(move)} ${move.intent}: ${describeOutcome(match.play(move)).join(' ')}`);
	}
	let record = debug ? withAid(start, 'debug') : start;
	dialogue.record = record;
	if (debug) dialogue.say(...describePeople(match.reveal()));

	while (!match.isOver()) {
		const move = {...(yield* dialogue.ask(GUESS)), intent: yield* dialogue.ask(INTENT)};
		dialogue.say(...describeOutcome(match.play(move)));
		record = withMove(record, move);
		dialogue.record = record;
	}
}

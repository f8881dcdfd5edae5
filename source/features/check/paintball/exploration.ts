// Gets from a program that has just started to a game whose layout is known.
import {Intent} from '../../../games/paintball/rules/rules.js';
import {findQuestion} from '../conversation.js';
import type {Chance} from '../program.js';
import type {Dialogue, Input} from './dialogue.js';
import {type Survey, survey} from './people.js';
import {ENDLESS, Trial} from './trial.js';

/** Learns the answers to what the program asks after a move or a refusal, and after each ending. True if there are any. */
async function learnAnswers(trial: Trial): Promise<boolean> {
	const {dialogue, known} = trial;
	const learn = (inputs: readonly Input[], isOver = false): Promise<boolean> =>
		dialogue.learnAnswer(known.chance, inputs, trial.emptyCell(ENDLESS), isOver);
	const learned = [await learn(trial.misses('O')), await learn(trial.misses('P'))];
	// The endings come before the partner's other moves, so that "Play again?" is never taken for a pause.
	const endings = [trial.misses('OOO'), trial.at('opponent', Intent.OPPONENT), trial.at('partner', Intent.OPPONENT)];
	for (const inputs of [...endings, trial.at('opponent', Intent.PARTNER)]) learned.push(await learn(inputs, true));
	for (const inputs of [trial.findPartner(), [...trial.findPartner(), ...trial.findPartner()]])
		learned.push(await learn(inputs));
	const refused = dialogue.move({x: 10, y: 10}, Intent.OPPONENT).slice(0, dialogue.form.isChoiceFirst ? undefined : -1);
	const question = findQuestion((await trial.play(refused)).last.text);
	if (/^\W*(press|hit) (enter|return|any)/i.test(question)) learned.push(await learn(refused));
	return learned.includes(true);
}

/** Finds both people for this chance, and on the way teaches the dialogue to answer the program's own questions. */
export async function findPeople(dialogue: Dialogue, chance: Chance): Promise<Survey | undefined> {
	const known = await survey(dialogue, chance);
	return known && (await learnAnswers(new Trial(dialogue, known))) ? survey(dialogue, chance) : known;
}

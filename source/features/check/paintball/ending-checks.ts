// The checks of the four ways in which a game ends. Each measures against the program's other behaviour where it can,
// so that one bug fails one check.

import {Intent} from '../../../games/paintball/rules/rules.js';
import {countsDown, requireThreeTries} from './count-checks.js';
import type {Input} from './dialogue.js';
import {CLAIMS_LOSS, CLAIMS_WIN, OUTCOME} from './messages.js';
import {findMessages} from './replies.js';
import {ENDLESS, type Person, type Trial} from './trial.js';

const {OPPONENT, PARTNER} = Intent;

/** Expects some of an ending's own sentences to tell the outcome. Words that are not known may do so, or may not. */
async function expectOutcome(trial: Trial, inputs: readonly Input[], expected: string, said: string[]): Promise<void> {
	if (said.length === 0) await trial.fail(inputs, expected, 'It ended without saying so.');
	if (!said.some(sentence => OUTCOME.test(sentence)))
		await trial.fail(
			inputs,
			expected,
			`A person must judge whether "${said.join('. ').slice(0, 200)}" says so.`,
			'unknown',
		);
}

export async function checkOutOfTries(trial: Trial): Promise<void> {
	if (!(await countsDown(trial))) await requireThreeTries(trial);
	const ordinary = await trial.playMisses();
	const games = [trial.misses('OOO')];
	if ((await trial.triesAfter(trial.misses('P'))) === (await trial.triesAfter(trial.misses('O'))))
		games.push(trial.misses('OOP'));
	// The last try is found first, and doubles to two, which a miss and a second P then use.
	const found = [...trial.misses('OO'), ...trial.findPartner()];
	const cheated = [...found, ...trial.findPartner()];
	if ((await trial.triesAfter(found)) === 2 && (await trial.triesAfter(cheated)) === 1) {
		games.push([...found, ...trial.misses('OO', 2)], [...found, ...trial.misses('O', 2), ...trial.findPartner()]);
		ordinary.push(
			(await trial.play(cheated)).last,
			(await trial.play([...trial.findPartner(), ...trial.findPartner()])).last,
		);
	}
	for (const inputs of games) {
		const reply = await trial.expectTries(inputs, 0, 'That was the last try');
		const expected = 'It says that the game is lost.';
		if (CLAIMS_WIN.test(reply.text) && !CLAIMS_WIN.test(trial.known.empty.O.text))
			await trial.fail(inputs, expected, 'It says that the player won.');
		// What also follows a win does not say that the game is lost, unless in so many words.
		const plain = findMessages(reply, ordinary).filter(sentence => /\b(over|end|los[et])/.test(sentence));
		await expectOutcome(trial, inputs, expected, [
			...plain,
			...findMessages(reply, [...ordinary, trial.known.opponent.O]),
		]);
	}
}

/** Expects a move at this person to end the game with a message of its own, at any point in the game. */
async function checkEnding(trial: Trial, person: Person, intent: Intent, what: string): Promise<void> {
	const isWin = person === 'opponent' && intent === OPPONENT;
	const contradiction = isWin ? CLAIMS_LOSS : CLAIMS_WIN;
	const tries = await trial.triesAfter([]);
	const lastTry = trial.misses(OPPONENT.repeat(tries < ENDLESS ? Math.max(0, tries - 1) : 1));
	const others = [
		...(await trial.playMisses()),
		(await trial.play([...lastTry, ...trial.misses('O', ENDLESS - 1)])).last,
	];
	// P on the opponent, once the partner is found, may be read as cheating or as alerting, so it is not tried.
	const canFollowPartner = intent === OPPONENT && (await trial.triesAfter(trial.findPartner())) > 0;
	for (const before of [[], lastTry, ...(canFollowPartner ? [trial.findPartner()] : [])]) {
		const inputs = [...before, ...trial.at(person, intent)];
		const reply = await trial.expectTries(inputs, 0, `The player has ${what}`);
		const expected = `It says that the player has ${what}, and has ${isWin ? 'won' : 'lost'}.`;
		const wrong = contradiction.exec(reply.text)?.[0];
		if (wrong && !contradiction.test(trial.known.empty[intent].text))
			await trial.fail(inputs, expected, `It says "${wrong}".`);
		// It needs a sentence of its own, but may share "You have lost" with the end of the tries.
		const hasOwn = findMessages(reply, others).length > 0;
		await expectOutcome(trial, inputs, expected, hasOwn ? findMessages(reply, await trial.playMisses()) : []);
		const {O: win} = trial.known.opponent;
		const soundsLikeWin = !isWin && !CLAIMS_LOSS.test(win.text) && findMessages(reply, [...others, win]).length === 0;
		if (soundsLikeWin) await trial.fail(inputs, expected, 'It says just what it says after a win.');
	}
	await trial.expectOnlyAt(person, intent);
}

export const checkWin = (trial: Trial): Promise<void> => checkEnding(trial, 'opponent', OPPONENT, 'shot the opponent');

export const checkShotPartner = (trial: Trial): Promise<void> =>
	checkEnding(trial, 'partner', OPPONENT, 'shot the partner');

export const checkAlerted = (trial: Trial): Promise<void> =>
	checkEnding(trial, 'opponent', PARTNER, 'alerted the opponent');

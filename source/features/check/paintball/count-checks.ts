// The checks of how many tries a program gives, and of what it says about them.

import {Intent, STARTING_TRIES} from '../../../games/paintball/rules/rules.js';
import type {Input} from './dialogue.js';
import {readNumbers, readTries, TRIES_LABEL} from './messages.js';
import {findMessages} from './replies.js';
import {Concluded, ENDLESS, type Trial} from './trial.js';

const {OPPONENT, PARTNER} = Intent;

/** Tries are counted by missing, so other counts mean nothing while the count of misses is wrong. */
export async function requireThreeTries(trial: Trial): Promise<void> {
	if ((await trial.triesAfter([])) === STARTING_TRIES) return;
	throw new Concluded({status: 'unknown', actual: 'This can be checked once three misses end the game. See `miss`.'});
}

/** Whether the program says 2 after a miss with this letter, and 1 after a second, in whatever words. */
export async function countsDown(trial: Trial, intent: Intent = OPPONENT): Promise<boolean> {
	const [first, second] = [await trial.hear(trial.misses(intent)), await trial.hear(trial.misses(OPPONENT + intent))];
	if (readTries(first).includes(2) && readTries(second).includes(1)) return true;
	const count = (text: string, wanted: number): number => readNumbers(text).filter(each => each === wanted).length;
	return count(first, 2) > count(second, 2) && count(second, 1) > count(first, 1);
}

async function expectCount(trial: Trial, inputs: readonly Input[], tries: number): Promise<void> {
	const said = readTries(await trial.hear(inputs));
	if (said.length > 0 && !said.includes(tries))
		await trial.fail(inputs, `It reports that the tries left are ${tries}.`, `It said ${said.at(-1)}.`);
}

export async function checkMiss(trial: Trial): Promise<void> {
	// If only the end of the game is wrong, that is the failure of `out-of-tries`.
	const afterOne = (await countsDown(trial)) ? await trial.triesAfter(trial.misses('O')) : STARTING_TRIES - 1;
	for (const intent of [OPPONENT, PARTNER])
		await trial.expectTries(trial.misses(intent), afterOne, 'A miss costs one of three tries');
	for (const intent of [OPPONENT, PARTNER]) {
		if (await countsDown(trial, intent)) continue;
		const [once, twice] = [trial.misses(intent), trial.misses(OPPONENT + intent)];
		await expectCount(trial, once, 2);
		await expectCount(trial, twice, 1);
		const [text, expected] = [await trial.hear(once), 'It tells the player how many tries remain.'];
		if (/\b[12] ?(of|out of|\/) ?3\b/i.test(text))
			await trial.fail(once, expected, 'It counts the tries used, and leaves the rest to the player.', 'note');
		if (readTries(text).length === 0 && TRIES_LABEL.test(text))
			await trial.fail(once, expected, 'It names the tries, but with no number that could be read.', 'unknown');
		await trial.fail(readTries(text).length > 0 ? twice : once, expected, 'It does not say how many.');
	}
}

export async function checkDoubles(trial: Trial): Promise<void> {
	await requireThreeTries(trial);
	const isCountReadable = readTries(await trial.hear(trial.misses('O'))).includes(2) && (await countsDown(trial));
	for (const misses of ['', 'O', 'OO']) {
		const [inputs, tries] = [[...trial.misses(misses), ...trial.findPartner()], STARTING_TRIES - misses.length];
		const {text} = await trial.expectTries(inputs, 2 * tries, `Finding the partner doubles ${tries} to ${2 * tries}`);
		// "Your 3 tries are doubled" gives the count from before.
		const isBefore = text.split(/[\n.!]/).some(part => /doubl/i.test(part) && readNumbers(part).includes(tries));
		if (isCountReadable && !isBefore) await expectCount(trial, inputs, 2 * tries);
	}
	const isAboutTries = (sentence: string): boolean =>
		/doubl|\btr(y|ie)|attempt|chance/.test(sentence) && !/f[oi]u?nd|part|\b(she|her|team\w*|together)\b/.test(sentence);
	if (findMessages(trial.known.partner.P, await trial.playMisses()).every(isAboutTries))
		await trial.fail(trial.findPartner(), 'It says that the partner has been found.', 'It does not say so.');
	await trial.expectOnlyAt('partner', PARTNER);
}

export async function checkCheat(trial: Trial): Promise<void> {
	await requireThreeTries(trial);
	const found = trial.findPartner();
	const tries = await trial.triesAfter(found);
	if (tries < 2 || tries === ENDLESS)
		throw new Concluded({
			status: 'unknown',
			actual: 'This can be checked once the partner can be found. See `doubles`.',
		});
	const others = [...(await trial.playMisses()), trial.known.partner.P];
	for (const cheats of [[found], [trial.misses('P')], [found, found]].filter(({length}) => length < tries)) {
		const inputs = [...found, ...cheats.flat()];
		const reply = await trial.expectTries(
			inputs,
			tries - cheats.length,
			'Each P after the partner is found costs a try',
		);
		const expected = 'On any cell, it says that the partner is already found, as in sample 5.';
		if (findMessages(reply, others).length === 0) await trial.fail(inputs, expected, 'Here it gave no such message.');
	}
}

// The checks of the game's own rules. Each measures against the program's other behaviour where it can, so that one
// bug fails one check.

import {Intent, STARTING_TRIES} from '../../../games/paintball/rules/rules.js';
import type {Reply} from '../program.js';
import type {Input} from './dialogue.js';
import {CLAIMS_LOSS, CLAIMS_WIN, likeness, newSentences, reportsTries} from './replies.js';
import {Concluded, ENDLESS, type Trial} from './trial.js';

const {OPPONENT, PARTNER} = Intent;

type Person = 'opponent' | 'partner';

const findPartner = (trial: Trial): Input[] => trial.at('partner', PARTNER);

/** The program's replies to misses that leave some tries. */
async function ordinaryMisses(trial: Trial): Promise<Reply[]> {
	const {O, P} = trial.known.empty;
	const seconds = [await trial.play(trial.misses('OO')), await trial.play(trial.misses('OP'))].map(({last}) => last);
	return (await trial.triesAfter([])) > 2 ? [O, P, ...seconds] : [O, P];
}

/** Tries are counted by missing, so other counts mean nothing while the count of misses is wrong. */
async function requireThreeTries(trial: Trial): Promise<void> {
	if ((await trial.triesAfter([])) === STARTING_TRIES) return;
	throw new Concluded({status: 'unknown', actual: 'This can be checked once three misses end the game.'});
}

async function expectCount(trial: Trial, inputs: readonly Input[], reply: Reply, tries: number): Promise<void> {
	if (reportsTries(reply, tries) === false)
		await trial.fail(inputs, `It reports that the tries left are ${tries}.`, 'It gave another number.');
}

/** Expects no empty cell to get the reply that this person's cell does. */
async function expectOnlyAt(trial: Trial, person: Person, intent: Intent): Promise<void> {
	const {probes, empty, opponent, partner} = trial.known;
	const reply = trial.known[person][intent];
	const twin = probes.find(probe => probe !== opponent && probe !== partner && likeness(probe[intent], reply) === 2);
	if (!twin || likeness(empty[intent], reply) === 2) return;
	await trial.fail(
		trial.dialogue.move(twin.cell, intent),
		'Nobody is on this cell, so it is a miss.',
		`It answers as if the ${person} were here.`,
	);
}

/** Whether the program counts its misses down rightly, as far as its messages show. */
async function countsDown(trial: Trial): Promise<boolean> {
	const {last} = await trial.play(trial.misses('OO'));
	return reportsTries(trial.known.empty.O, 2) === true && reportsTries(last, 1) === true;
}

export async function checkMiss(trial: Trial): Promise<void> {
	// If only the end of the game is wrong, that is the failure of `out-of-tries`.
	const isCounted = await countsDown(trial);
	const afterOne = isCounted ? await trial.triesAfter(trial.misses('O')) : STARTING_TRIES - 1;
	for (const intent of [OPPONENT, PARTNER]) {
		const inputs = trial.misses(intent);
		await expectCount(trial, inputs, await trial.expectTries(inputs, afterOne, 'A miss costs one of three tries'), 2);
	}
	if (!/\d|two/i.test(trial.known.empty.O.text)) {
		await trial.fail(trial.misses('O'), 'It tells the player how many tries remain.', 'It gives no number.', 'note');
	}
}

export async function checkOutOfTries(trial: Trial): Promise<void> {
	if (!(await countsDown(trial))) await requireThreeTries(trial);
	const ordinary = await ordinaryMisses(trial);
	const games = [trial.misses('OOO')];
	if ((await trial.triesAfter(trial.misses('P'))) === (await trial.triesAfter(trial.misses('O'))))
		games.push(trial.misses('OOP'));
	// The last try is found first, and doubles to two, which a miss and a second P then use.
	const found = [...trial.misses('OO'), ...findPartner(trial)];
	const cheated = [...found, ...findPartner(trial)];
	if ((await trial.triesAfter(found)) === 2 && (await trial.triesAfter(cheated)) === 1) {
		games.push([...found, ...trial.misses('OO', 2)], [...found, ...trial.misses('O', 2), ...findPartner(trial)]);
		ordinary.push(
			(await trial.play(cheated)).last,
			(await trial.play([...findPartner(trial), ...findPartner(trial)])).last,
		);
	}
	for (const inputs of games) {
		const reply = await trial.expectTries(inputs, 0, 'That was the last try');
		// A farewell that also follows a win does not say that the game is lost.
		const said = newSentences(reply, ordinary);
		const saysLost =
			newSentences(reply, [...ordinary, trial.known.opponent.O]).length > 0 ||
			said.some(sentence => /\b(over|end|los[et])/.test(sentence));
		const claimsWin = CLAIMS_WIN.test(reply.text) && !CLAIMS_WIN.test(trial.known.empty.O.text);
		if (!saysLost || claimsWin)
			await trial.fail(
				inputs,
				'It says that the game is lost.',
				claimsWin ? 'It says that the player won.' : 'It ended without saying so.',
			);
	}
}

/** Expects a move at this person to end the game with a message of its own, at any point in the game. */
async function checkEnding(trial: Trial, person: Person, intent: Intent, what: string): Promise<void> {
	const isWin = person === 'opponent' && intent === OPPONENT;
	const contradiction = isWin ? CLAIMS_LOSS : CLAIMS_WIN;
	const tries = await trial.triesAfter([]);
	const lastTry = trial.misses(OPPONENT.repeat(tries < ENDLESS ? Math.max(0, tries - 1) : 1));
	const others = [
		...(await ordinaryMisses(trial)),
		(await trial.play([...lastTry, ...trial.misses('O', ENDLESS - 1)])).last,
	];
	// P on the opponent, once the partner is found, may be read as cheating or as alerting, so it is not tried.
	const canFollowPartner = intent === OPPONENT && (await trial.triesAfter(findPartner(trial))) > 0;
	for (const before of [[], lastTry, ...(canFollowPartner ? [findPartner(trial)] : [])]) {
		const inputs = [...before, ...trial.at(person, intent)];
		const reply = await trial.expectTries(inputs, 0, `The player has ${what}`);
		const expected = `It says that the player has ${what}, and has ${isWin ? 'won' : 'lost'}.`;
		const wrong = contradiction.exec(reply.text)?.[0];
		if (wrong && !contradiction.test(trial.known.empty[intent].text))
			await trial.fail(inputs, expected, `It says "${wrong}".`);
		if (newSentences(reply, others).length === 0)
			await trial.fail(inputs, expected, 'It says nothing that it would not say after a miss.');
		const {O: win} = trial.known.opponent;
		const soundsLikeWin = !isWin && !CLAIMS_LOSS.test(win.text) && newSentences(reply, [...others, win]).length === 0;
		if (soundsLikeWin) await trial.fail(inputs, expected, 'It says just what it says after a win.');
	}
	await expectOnlyAt(trial, person, intent);
}

export const checkWin = (trial: Trial): Promise<void> => checkEnding(trial, 'opponent', OPPONENT, 'shot the opponent');

export const checkShotPartner = (trial: Trial): Promise<void> =>
	checkEnding(trial, 'partner', OPPONENT, 'shot the partner');

export const checkAlerted = (trial: Trial): Promise<void> =>
	checkEnding(trial, 'opponent', PARTNER, 'alerted the opponent');

export async function checkDoubles(trial: Trial): Promise<void> {
	await requireThreeTries(trial);
	for (const misses of ['', 'O', 'OO']) {
		const [inputs, tries] = [[...trial.misses(misses), ...findPartner(trial)], STARTING_TRIES - misses.length];
		const reply = await trial.expectTries(inputs, 2 * tries, `Finding the partner doubles ${tries} to ${2 * tries}`);
		// A message may give the count from before the doubling instead.
		if (!reportsTries(reply, tries)) await expectCount(trial, inputs, reply, 2 * tries);
	}
	await expectOnlyAt(trial, 'partner', PARTNER);
}

export async function checkCheat(trial: Trial): Promise<void> {
	await requireThreeTries(trial);
	const found = findPartner(trial);
	const tries = await trial.triesAfter(found);
	if (tries < 2 || tries === ENDLESS)
		throw new Concluded({status: 'unknown', actual: 'This can be checked once the partner can be found.'});
	const others = [...(await ordinaryMisses(trial)), trial.known.partner.P];
	for (const cheats of [[found], [trial.misses('P')], [found, found]].filter(({length}) => length < tries)) {
		const inputs = [...found, ...cheats.flat()];
		const reply = await trial.expectTries(
			inputs,
			tries - cheats.length,
			'Each P after the partner is found costs a try',
		);
		if (newSentences(reply, others).length > 0) continue;
		await trial.fail(
			inputs,
			'On any cell, it says that the partner is already found, as in sample 5.',
			'Here it gave no such message.',
		);
	}
}

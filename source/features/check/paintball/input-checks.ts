// The checks of what a program does with bad input.

import {type Point, samePoint} from '../../../engine/grid.js';
import {FIELD} from '../../../games/paintball/rules/field.js';
import {Intent} from '../../../games/paintball/rules/rules.js';
import {findQuestion} from '../conversation.js';
import {isFault} from '../program.js';
import type {Input} from './dialogue.js';
import {WRONG_LETTERS} from './forms.js';
import {likeness, similarity, splitSentences} from './replies.js';
import type {Trial} from './trial.js';

const afterOneMiss = (trial: Trial): Promise<number> => trial.triesAfter(trial.misses('O'));

const REFUSES_LOCATION = 'A location off the field is refused, and asked again at no cost.';

/** Expects the replies to these inputs to hold something that the program does not say on every turn. */
async function expectComplaint(trial: Trial, inputs: readonly Input[], what: string): Promise<void> {
	const [opening = '', ...prompts] = trial.dialogue.prompts.map(({text}) => text);
	const elsewhere = splitSentences(`${opening}\n${trial.known.opponent.O.text}`);
	const routine = [
		...[findQuestion(opening), ...prompts].flatMap(splitSentences),
		...splitSentences(trial.known.empty.O.text).filter(sentence => elsewhere.includes(sentence)),
	];
	const said = (await trial.play(inputs)).replies.slice(1).flatMap(({text}) => splitSentences(text));
	if (said.every(sentence => routine.includes(sentence)))
		await trial.fail(
			inputs,
			`It tells the player that the ${what} is wrong.`,
			'It asks again, and says nothing of the error.',
		);
}

/** A bad location after the letter. The program may then ask again for one number, for both, or for the whole move. */
async function refuseAfterLetter(trial: Trial, cell: Point, home: Point): Promise<Input[]> {
	const refused = trial.dialogue.move(cell, Intent.OPPONENT).map(({line}) => ({line}));
	const isMiss = async (inputs: Input[]): Promise<boolean> =>
		likeness((await trial.play(inputs)).last, trial.known.empty.O) === 2;
	await trial.expectReply(refused, REFUSES_LOCATION);
	if (await isMiss(refused)) await trial.fail(refused, REFUSES_LOCATION, 'It took the location as a move.');
	await expectComplaint(trial, refused, 'location');
	const move = trial.dialogue.move(home, Intent.OPPONENT);
	for (let count = 1; count < move.length; count++)
		if (await isMiss([...refused, ...move.slice(-count)])) return [...refused, ...move.slice(-count)];
	return [...refused, ...move];
}

export async function checkOffBoard(trial: Trial): Promise<void> {
	const {dialogue, known} = trial;
	const expected = REFUSES_LOCATION;
	for (const cell of known.refused.slice(0, 1)) {
		const inputs = dialogue.form.isChoiceFirst ? dialogue.move(cell, Intent.OPPONENT) : dialogue.location(cell);
		await trial.fail(inputs, 'Every location from 0 0 to 9 9 is taken.', 'It refused this one.');
	}
	// A program may ask again for just the bad number, so both numbers are the same, and neither is a person's.
	const taken = [known.opponent.cell, known.partner.cell].flatMap(({x, y}) => [x, y]);
	const safe = FIELD.axis.find(value => value > 0 && !taken.includes(value)) ?? 1;
	const home = {x: safe, y: safe};
	const outside = [10, -1].flatMap(bad => [
		{x: bad, y: safe},
		{x: safe, y: bad},
	]);
	const left = await afterOneMiss(trial);
	const reason = 'The refused location costs nothing, and the miss one try';
	if (dialogue.form.isChoiceFirst) {
		for (const cell of outside) await trial.expectTries(await refuseAfterLetter(trial, cell, home), left, reason);
		return;
	}
	let lateRefusal: Input[] | undefined;
	for (const cells of [
		...outside.map(cell => [cell]),
		[
			{x: 10, y: 12},
			{x: 12, y: 10},
		],
	]) {
		const inputs: Input[] = [];
		const asksChoice = async (): Promise<boolean> =>
			dialogue.isMidMove((await trial.play(inputs)).replies, inputs.length);
		for (const cell of cells) {
			inputs.push(...dialogue.location(cell));
			await trial.expectReply(inputs, expected);
			if (!(await asksChoice())) continue;
			inputs.push({line: dialogue.move(home, Intent.OPPONENT).at(-1)?.line ?? ''});
			const reply = await trial.expectReply(inputs, expected);
			const isFree = (await trial.triesAfter(inputs)) > left && likeness(reply, known.empty.O) < 2;
			if (!isFree) await trial.fail(inputs, expected, 'It took the location as a move.');
			lateRefusal ??= [...inputs];
		}
		const refused = [...inputs];
		const move = dialogue.move(home, Intent.OPPONENT);
		for (const input of move.slice(0, -1)) if (!(await asksChoice())) inputs.push(input);
		await trial.expectTries([...inputs, ...move.slice(-1)], left, reason);
		await expectComplaint(trial, refused, 'location');
	}
	if (lateRefusal)
		await trial.fail(lateRefusal, expected, 'It asks for O or P before it refuses the location.', 'note');
}

export async function checkChoice(trial: Trial): Promise<void> {
	const {dialogue, known} = trial;
	for (const {cell} of [known.empty, known.opponent, known.partner]) {
		for (const intent of Object.values(Intent)) {
			const cases = [intent, intent.toLowerCase()].map(letter => dialogue.move(cell, intent, letter));
			const [upper, lower] = await dialogue.playAll(known.chance, cases);
			if (!upper || !lower || likeness(upper.last, lower.last) === 2) continue;
			const {inputs} =
				likeness(upper.last, known.probes.find(probe => samePoint(probe.cell, cell))?.[intent] ?? upper.last) === 2
					? lower
					: upper;
			await trial.fail(
				inputs,
				`${intent} and ${intent.toLowerCase()} do the same.`,
				`It answers ${inputs.at(-1)?.line} differently.`,
			);
		}
	}
	const left = await afterOneMiss(trial);
	for (const count of [1, 2]) {
		const expected = 'Any other letter is refused, and O or P is asked again at no cost.';
		const move = trial.misses('O');
		const letterAt = dialogue.form.isChoiceFirst ? 0 : -1;
		// A program that asks for the letter first may look at it only once it has the location too.
		const isLate =
			letterAt === 0 &&
			similarity((await trial.play([{line: WRONG_LETTERS[0]}])).last.text, dialogue.prompts[1]?.text ?? '') === 1;
		const wrong = WRONG_LETTERS.slice(0, count).flatMap(line => [
			{line},
			...(isLate ? dialogue.location(trial.emptyCell(0)) : []),
		]);
		const refused = [...move.slice(0, letterAt), ...wrong];
		const refusal = await trial.expectReply(refused, expected);
		const isMove = Object.values(Intent).some(intent => likeness(refusal, known.empty[intent]) === 2);
		if (isMove || refusal.state !== 'waiting') await trial.fail(refused, expected, 'It took the letter as a move.');
		const inputs = [...refused, ...move.slice(letterAt)];
		// A program that has gone back to the location usually chokes on the letter.
		const isChoked = isFault((await trial.play(inputs)).last) && !isFault(known.empty.O);
		if (isChoked) await trial.fail(inputs, expected, 'It did not take O after that. Does it ask for a new location?');
		await trial.expectTries(inputs, left, 'A wrong letter is asked again at no cost, and the O after it is one miss');
		await expectComplaint(trial, refused, 'choice');
	}
}

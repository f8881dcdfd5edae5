// The checks of what a program does with bad input.

import {samePoint} from '../../../engine/grid.js';
import {FIELD} from '../../../games/paintball/rules/field.js';
import {Intent} from '../../../games/paintball/rules/rules.js';
import {isFault} from '../program.js';
import {type Input, WRONG_LETTERS} from './dialogue.js';
import {likeness} from './replies.js';
import type {Trial} from './trial.js';

const afterOneMiss = (trial: Trial): Promise<number> => trial.triesAfter(trial.misses('O'));

export async function checkOffBoard(trial: Trial): Promise<void> {
	const {dialogue, known} = trial;
	const expected = 'A location off the field is refused, and asked again at no cost.';
	// A program may ask again for just the bad number, so both numbers are the same, and neither is a person's.
	const taken = [known.opponent.cell, known.partner.cell].flatMap(({x, y}) => [x, y]);
	const safe = FIELD.axis.find(value => value > 0 && !taken.includes(value)) ?? 1;
	const home = {x: safe, y: safe};
	const outside = [10, -1].flatMap(bad => [
		{x: bad, y: safe},
		{x: safe, y: bad},
	]);
	const left = await afterOneMiss(trial);
	let lateRefusal: Input[] | undefined;
	for (const cells of [
		...outside.map(cell => [cell]),
		[
			{x: 10, y: 12},
			{x: 12, y: 10},
		],
	]) {
		const inputs: Input[] = [];
		const asksChoice = async (): Promise<boolean> => dialogue.asksChoice(await trial.play(inputs), inputs.length);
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
		const move = dialogue.move(home, Intent.OPPONENT);
		for (const input of move.slice(0, -1)) if (!(await asksChoice())) inputs.push(input);
		await trial.expectTries(
			[...inputs, ...move.slice(-1)],
			left,
			'The refused location costs nothing, and the miss one try',
		);
	}
	// The edges of the field must not be refused.
	for (const cell of [0, 9].flatMap(edge => [
		{x: edge, y: safe},
		{x: safe, y: edge},
	])) {
		const inputs = dialogue.location(cell);
		const isTaken = dialogue.asksChoice(await trial.play(inputs), inputs.length);
		if (!isTaken) await trial.fail(inputs, 'Every location from 0 0 to 9 9 is taken.', 'It refused this one.');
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
		const refused = [...move.slice(0, -1), ...WRONG_LETTERS.slice(0, count).map(line => ({line}))];
		const refusal = await trial.expectReply(refused, expected);
		const isMove = Object.values(Intent).some(intent => likeness(refusal, known.empty[intent]) === 2);
		if (isMove || refusal.state !== 'waiting') await trial.fail(refused, expected, 'It took the letter as a move.');
		const inputs = [...refused, ...move.slice(-1)];
		// A program that has gone back to the location usually chokes on the letter.
		const isChoked = isFault((await trial.play(inputs)).last) && !isFault(known.empty.O);
		if (isChoked) await trial.fail(inputs, expected, 'It did not take O after that. Does it ask for a new location?');
		await trial.expectTries(inputs, left, 'A wrong letter is asked again at no cost, and the O after it is one miss');
	}
}

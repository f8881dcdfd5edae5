import {parsePoint, parseYesNo} from '../../../engine/answers.js';
import {formatPoint, type Point, samePoint} from '../../../engine/grid.js';
import {type Conversation, type Dialogue, locationQuestion, type Question} from '../../dialogue.js';

const FIRE: Question<boolean> = {
	prompt: 'Fire the salvo? (Y/N): ',
	parse: parseYesNo,
	format: yes => (yes ? 'Y' : 'N'),
};

/** Has the player aim a whole salvo. Naming a cell again takes its shot back. */
export function* aimSalvo(dialogue: Dialogue, count: number): Conversation<Point[]> {
	let aimed: Point[] = [];
	for (;;) {
		const isFull = aimed.length === count;
		if (isFull && (yield* dialogue.ask(FIRE))) return aimed;
		const prompt = isFull
			? 'Take back the shot at (x y): '
			: `Aim shot ${aimed.length + 1} of ${count} (x y; again to take one back): `;
		const cell = yield* dialogue.ask(locationQuestion(prompt, parsePoint));
		const others = aimed.filter(other => !samePoint(other, cell));
		if (others.length < aimed.length) dialogue.say(`The shot at ${formatPoint(cell)} is taken back.`);
		else if (isFull) dialogue.say(`No shot is aimed at ${formatPoint(cell)}.`);
		else others.push(cell);
		aimed = others;
	}
}

/** What to type to fire this salvo. */
export function salvoAnswer(shots: readonly Point[]): string {
	return [...shots.map(formatPoint), FIRE.format(true)].join(' ');
}

import {formatPoint, type Point, samePoint} from '../../../engine/grid.js';
import {type Conversation, type Dialogue, type Question, yesNoQuestion} from '../../../plain/dialogue.js';
import type {Move} from '../rules/types.js';

const FIRE = yesNoQuestion('Fire the salvo?');

/** Asks for each shot of a salvo, using the `shot` question. Naming a cell again takes its shot back. */
export function* aimSalvo(dialogue: Dialogue, count: number, shot: Question<Point | 'resign'>): Conversation<Move> {
	let aimed: Point[] = [];
	for (;;) {
		const isFull = aimed.length === count;
		if (isFull && (yield* dialogue.ask(FIRE))) return {kind: 'salvo', shots: aimed};
		const prompt = isFull
			? 'Take back the shot at (x y): '
			: `Aim shot ${aimed.length + 1} of ${count} (x y, or repeat one to take it back): `;
		const cell = yield* dialogue.ask({...shot, prompt});
		if (cell === 'resign') return {kind: 'resign'};
		const others = aimed.filter(other => !samePoint(other, cell));
		if (others.length < aimed.length) dialogue.say(`The shot at ${formatPoint(cell)} is taken back.`);
		else if (isFull) dialogue.say(`No shot is aimed at ${formatPoint(cell)}.`);
		else others.push(cell);
		aimed = others;
	}
}

export function salvoAnswer(shots: readonly Point[]): string {
	return [...shots.map(formatPoint), FIRE.format(true)].join(' ');
}

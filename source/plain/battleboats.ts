import {parsePoint, parseYesNo} from '../engine/answers.js';
import {Problem} from '../engine/problem.js';
import {withAid} from '../engine/record.js';
import {parseFleet} from '../games/battleboats/answers.js';
import {BattleBoatsGame} from '../games/battleboats/battle-boats-game.js';
import {DEFAULT_FLEET} from '../games/battleboats/fleet.js';
import {boardOf} from '../games/battleboats/rules.js';
import {DEBUG_QUESTION, describeScore, SHOT_PROMPT} from '../games/battleboats/wording.js';
import type {BattleboatsRecord} from '../games/catalog.js';
import {type Dialogue, locationQuestion, type Question, type Talk} from './dialogue.js';

/** Asks for the boat lengths. The answer runs to the end of its line, or to a Y or N for the next question. */
export const FLEET: Question<readonly number[]> = {
	prompt: `Enter the boat lengths (empty for ${DEFAULT_FLEET.join(' ')}): `,
	isSettled: (_tokens, next) => next === undefined || !(parseYesNo([next]) instanceof Problem),
	parse: parseFleet,
	format: fleet => fleet.join(' '),
};

/** Asks whether to show the cheat board. */
export const SEE_BOARD: Question<boolean> = {
	prompt: `${DEBUG_QUESTION} (Y/N): `,
	parse: parseYesNo,
	format: yes => (yes ? 'Y' : 'N'),
};

/** Asks where to shoot. */
export const SHOT = locationQuestion(SHOT_PROMPT, parsePoint);

/** Plays a Battleboats record on from its last move to the end. */
export function* playBattleboats(dialogue: Dialogue, start: BattleboatsRecord, debug: boolean): Talk {
	const board = boardOf(start.options.fleet, start.layout.boats);
	const game = new BattleBoatsGame(board);
	const moves = [...start.moves];
	for (const {x, y} of moves) game.shot(x, y);
	// The record shares this list, since copying it each turn would make a long script slow.
	dialogue.record = {...(debug ? withAid(start, 'debug') : start), moves};

	while (!game.isOver()) {
		if (debug) dialogue.say(board.toString());
		dialogue.say(game.toString());
		const shot = yield* dialogue.ask(SHOT);
		dialogue.say(game.fire(shot.x, shot.y));
		moves.push(shot);
	}
	dialogue.say(describeScore(game.getTurnCount()));
}

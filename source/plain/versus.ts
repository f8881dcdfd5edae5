import {matchWord, parseInteger} from '../engine/answers.js';
import {formatPoint, type Point} from '../engine/grid.js';
import {Problem} from '../engine/problem.js';
import {withAid, withMove} from '../engine/record.js';
import {parsePlacement} from '../games/battleboats/answers.js';
import {BattleBoatsGame} from '../games/battleboats/battle-boats-game.js';
import {checkBerth, type Placement} from '../games/battleboats/placement.js';
import {boardOf} from '../games/battleboats/rules.js';
import {versus} from '../games/battleboats/versus.js';
import type {Shot} from '../games/battleboats/view.js';
import {describeReply, describeWinner} from '../games/battleboats/wording.js';
import {roundOf, type VersusRecord} from '../games/catalog.js';
import {placeRest} from '../games/deal.js';
import {SHOT} from './battleboats.js';
import type {Dialogue, Question, Talk} from './dialogue.js';

function berthQuestion(length: number, placed: readonly Placement[]): Question<Placement | 'random' | 'undo'> {
	return {
		prompt: `Place your boat of length ${length} (x y H/V, R for random, U to undo): `,
		isSettled: tokens => tokens.length === 3 || tokens.some(token => parseInteger(token) === undefined),
		parse([x = '', y = '', direction = '']) {
			const word = matchWord(x, ['random', 'undo']);
			if (word) return word === 'undo' && placed.length === 0 ? new Problem('There is no boat to take back.') : word;
			const boat = parsePlacement([x, y, String(length), direction]);
			return boat instanceof Problem ? new Problem('Enter x, y and H or V, such as 3 4 H.') : checkBerth(boat, placed);
		},
		format: answer =>
			typeof answer === 'string'
				? answer.charAt(0).toUpperCase()
				: `${formatPoint(answer)} ${answer.vertical ? 'V' : 'H'}`,
	};
}

/** The cheat board and the fog board of these boats, after these shots. */
function boardsOf(boats: readonly Placement[], shots: readonly Shot[]): [cheat: string, fog: string] {
	const board = boardOf(
		boats.map(boat => boat.length),
		boats,
	);
	const game = new BattleBoatsGame(board);
	for (const {x, y} of shots) game.shot(x, y);
	return [board.toString(), game.toString()];
}

/** Has the player place each boat of the fleet. */
export function* placeFleet(dialogue: Dialogue, fleet: readonly number[], seed: string): Talk<readonly Placement[]> {
	let placed: readonly Placement[] = [];
	for (let length = fleet[0]; length !== undefined; length = fleet[placed.length]) {
		if (placed.length > 0) dialogue.say(boardsOf(placed, [])[0]);
		const answer: Placement | 'random' | 'undo' = yield* dialogue.ask(berthQuestion(length, placed));
		if (answer === 'random') return placeRest(fleet, placed, seed);
		placed = answer === 'undo' ? placed.slice(0, -1) : [...placed, answer];
	}
	return placed;
}

/** Plays a versus record on from its last round to the end. `replies` are a record's, to use in place of new ones. */
export function* playVersus(
	dialogue: Dialogue,
	start: VersusRecord,
	debug: boolean,
	replies: readonly Point[] = [],
): Talk {
	const match = versus.start(start.options, start.layout);
	for (const round of start.moves) match.play(round);
	let record = debug ? withAid(start, 'debug') : start;
	dialogue.record = record;

	let view = match.view();
	while (!view.winner) {
		const [cheat, fog] = boardsOf(start.layout.boats, view.enemy.shots);
		dialogue.say(
			'Your fleet:',
			boardsOf(view.own, view.home.shots)[0],
			'Enemy waters:',
			...(debug ? [cheat, fog] : [fog]),
		);
		const turn = record.moves.length;
		const shot = yield* dialogue.ask(SHOT);
		const recorded = replies[turn];
		const round = recorded ? {...shot, reply: recorded} : roundOf(record, view, shot);
		match.play(round);
		record = withMove(record, round);
		dialogue.record = record;
		view = match.view();
		const [fired, answered] = [view.enemy.shots[turn], view.home.shots[turn]];
		dialogue.say(fired?.result ?? '', ...(answered ? [describeReply(answered)] : []));
	}
	dialogue.say(describeWinner(view));
}

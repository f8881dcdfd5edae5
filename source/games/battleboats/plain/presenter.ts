import {parsePoint, parseYesNo} from '../../../engine/answers.js';
import {formatPoint, type Point, samePoint} from '../../../engine/grid.js';
import {DEBUG_QUESTION} from '../../../engine/options.js';
import {Problem} from '../../../engine/problem.js';
import type {Snapshot} from '../../../engine/snapshot.js';
import {
	type Conversation,
	type Dialogue,
	locationQuestion,
	type Question,
	yesNoQuestion,
} from '../../../plain/dialogue.js';
import type {PlainPresenter} from '../../../plain/presenter.js';
import {parseFleet} from '../answers.js';
import type {BattleboatsChoices} from '../options.js';
import {placingSeed} from '../placing.js';
import {isFriend} from '../players.js';
import {DEFAULT_FLEET} from '../rules/fleet.js';
import {readHouseRules} from '../rules/house-rules.js';
import {checkRoom} from '../rules/random-layout.js';
import {hasEarnedShot} from '../rules/turns.js';
import {type Move, type SeatView, shotAt} from '../rules/types.js';
import {opponentName, playerName, SHOOT_AGAIN, SHOT_PROMPT} from '../wording.js';
import {boardsOf, describe} from './messages.js';
import {placeFleet} from './placing.js';

const FIRE = yesNoQuestion('Fire the salvo?');

/** Asks for each shot of a salvo, using the `shot` question. Naming a cell again takes its shot back. */
function* aimSalvo(dialogue: Dialogue, count: number, shot: Question<Point | 'resign'>): Conversation<Move> {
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

const salvoAnswer = (shots: readonly Point[]): string => [...shots.map(formatPoint), FIRE.format(true)].join(' ');

/** The answer runs to the end of its line, or to a Y or N for the next question. */
const FLEET: Question<readonly number[]> = {
	prompt: `Enter the boat lengths (empty for ${DEFAULT_FLEET.join(' ')}): `,
	isSettled: (_tokens, next) => next === undefined || !(parseYesNo([next]) instanceof Problem),
	parse: parseFleet,
	format: fleet => fleet.join(' '),
};

/** The same question, refusing a fleet that the house rules leave no room for. */
function fleetFor(choices: BattleboatsChoices): Question<readonly number[]> {
	return {
		...FLEET,
		parse(tokens) {
			const fleet = parseFleet(tokens);
			const rules = readHouseRules(choices, true);
			return fleet instanceof Problem || rules instanceof Problem ? fleet : checkRoom(fleet, rules);
		},
	};
}

const SEE_BOARD = yesNoQuestion(DEBUG_QUESTION);

const SHOT = locationQuestion(SHOT_PROMPT, parsePoint);

const hasBoats = ({boat = []}: BattleboatsChoices): boolean => boat.length > 0;

/** Between friends, `resign` is an answer too. */
const SHOT_OR_RESIGN: Question<Point | 'resign'> = {
	...SHOT,
	parse: tokens => (tokens[0] === 'resign' ? 'resign' : SHOT.parse(tokens)),
	format: answer => (answer === 'resign' ? answer : SHOT.format(answer)),
};

/** Enough empty lines to push a fleet off the screen. */
const BLANK_SCREEN = '\n'.repeat(60);

function* askMove(dialogue: Dialogue, {view, seed}: Snapshot<SeatView>): Conversation<Move> {
	if (!view.isPlacing) {
		dialogue.say(...(hasEarnedShot(view) ? [SHOOT_AGAIN] : []), ...boardsOf(view));
		const question: Question<Point | 'resign'> = isFriend(view.opponent) ? SHOT_OR_RESIGN : SHOT;
		if (view.salvo) return yield* aimSalvo(dialogue, view.salvo, question);
		const answer = yield* dialogue.ask(question);
		return answer === 'resign' ? {kind: 'resign'} : shotAt(answer);
	}
	if (view.opponent === 'friend')
		dialogue.say(`${playerName(view.seat)}, place your fleet while ${opponentName(view)} looks away.`);
	const boats = yield* placeFleet(dialogue, view.enemy, placingSeed(view, seed));
	if (view.opponent === 'friend') dialogue.say(BLANK_SCREEN);
	return {kind: 'place', boats};
}

export const presenter: PlainPresenter<Move, SeatView> = {
	showsSeed: (choices: BattleboatsChoices) =>
		choices.versus !== 'friend' && (!hasBoats(choices) || choices.versus !== undefined),
	*complete(dialogue, choices: BattleboatsChoices) {
		if (choices.fleet !== undefined || hasBoats(choices)) return choices;
		return {...choices, fleet: FLEET.format(yield* dialogue.ask(fleetFor(choices)))};
	},
	isSettingUp: view => view.isPlacing,
	*introduce(dialogue, match, debug) {
		match.setDebug(debug || (!match.snapshot.isBetweenFriends && (yield* dialogue.ask(SEE_BOARD))));
	},
	askMove,
	describe,
	debugAnswer: SEE_BOARD.format,
	answerFor: move => (move.kind === 'salvo' ? salvoAnswer(move.shots) : move.kind === 'shot' ? formatPoint(move) : ''),
};

import {formatPoint, type Point} from '../../../engine/grid.js';
import {movesAt, type Suspects, suspectsOf} from '../../../games/paintball/clues.js';
import type {FieldView} from '../../../games/paintball/definition.js';
import {FIELD} from '../../../games/paintball/field.js';
import {Intent, type PaintballOutcome, type PaintballResult} from '../../../games/paintball/rules.js';
import {describeOutcome} from '../../../games/paintball/wording.js';
import type {Lettering} from '../../picture/lettering.js';
import {type Ending, figure, logOf, type Scene} from '../../scene.js';
import {type Tone, tones} from '../../theme.js';
import {moveEffect, SCOUT_LEGEND, tileAt} from './tiles.js';

type Person = keyof Suspects;

const GUIDE = [
	'Attack the opponent to win. Find your partner to double your tries.',
	'Shoot your partner, or walk into the opponent, and you lose.',
];
const SCOUT_GUIDE = "Each move tells how many king's moves away each of them is.";

/** How each result reads in the list of moves. */
const RESULTS: Record<PaintballResult, {text: string; tone: Tone}> = {
	missed: {text: 'missed', tone: tones.quiet},
	cheated: {text: 'cheated', tone: tones.bad},
	'found-partner': {text: 'found partner', tone: tones.accent},
	'shot-opponent': {text: 'shot opponent', tone: tones.accent},
	'shot-partner': {text: 'shot partner', tone: tones.bad},
	'alerted-opponent': {text: 'alerted opponent', tone: tones.bad},
};

function describeMove(move: PaintballOutcome): string {
	const {text, tone} = RESULTS[move.result];
	const clue = move.distances ? `  o ${move.distances.opponent} p ${move.distances.partner}` : '';
	return `${formatPoint(move)} ${move.intent}  ${tone(text)}${clue}`;
}

function stateOf({ending, partner}: FieldView, person: Person): string {
	if (ending === `shot-${person}`) return 'shot';
	if (person === 'opponent') return ending === 'alerted-opponent' ? 'alerted' : 'hidden';
	return partner ? 'found' : 'hidden';
}

function describeSuspects([first, ...others]: readonly Point[]): string {
	return first && others.length === 0 ? `must be at ${formatPoint(first)}` : `in one of ${others.length + 1} cells`;
}

/** Where a person is, as far as the player knows. Once the game is over, that is where they were. */
function whereabouts(view: FieldView, person: Person, suspects?: Suspects): string {
	const state = stateOf(view, person);
	const cell = view.ending ? view.people?.[person] : person === 'partner' ? view.partner : undefined;
	if (cell) return state === 'hidden' ? `at ${formatPoint(cell)}` : `at ${formatPoint(cell)}, ${state}`;
	return suspects ? describeSuspects(suspects[person]) : state;
}

function endingOf({ending, moves}: FieldView): Ending | undefined {
	if (ending !== 'shot-opponent') return ending && {headline: 'GAME OVER', isWon: false};
	return {headline: 'YOU WON', isWon: true, score: {value: moves.length, unit: moves.length === 1 ? 'move' : 'moves'}};
}

function shoutOf({moves}: FieldView): Lettering | undefined {
	const move = moves.at(-1);
	if (!move) return undefined;
	if (move.result === 'found-partner') return {text: 'found', ink: 'gold'};
	if (move.result === 'cheated') return {text: 'cheat', ink: 'flame'};
	return move.intent === Intent.OPPONENT ? {text: 'splat', ink: 'paint'} : {text: 'empty', ink: 'water'};
}

function saidOf({moves}: FieldView): string[] {
	const [result, ...rest] = moves.slice(-1).flatMap(describeOutcome);
	return result ? [tones.strong(result), ...rest] : [];
}

/** Paintball as the view knows it. */
export function sceneOf(view: FieldView): Scene {
	const {people, moves, scout} = view;
	// Before the first clue anyone could be anywhere, which is not worth marking.
	const suspects = scout && moves.length > 0 && !view.ending ? suspectsOf(view) : undefined;
	const secretOf = (label: string, person: Person): string[] =>
		people ? [`${figure(label, formatPoint(people[person]))} ${stateOf(view, person)}`] : [];
	return {
		board: {
			title: 'Territory',
			tiles: FIELD.map(cell => tileAt(cell, view, suspects)),
			moves: moves.length,
			said: saidOf(view),
			shout: shoutOf(view),
			roster: () => [
				figure('Opponent', whereabouts(view, 'opponent', suspects)),
				figure('Partner', whereabouts(view, 'partner', suspects)),
			],
			effectAt: (cell, frame) => moveEffect(view, cell, frame),
		},
		figures: [`${figure('Tries', view.tries)}  ${tones.paint('●'.repeat(view.tries))}`],
		log: logOf(moves, describeMove),
		guide: scout ? [...GUIDE, SCOUT_GUIDE] : GUIDE,
		legend: suspects && SCOUT_LEGEND,
		secrets: [...secretOf('Opponent at', 'opponent'), ...secretOf('Partner at', 'partner')],
		ending: endingOf(view),
		wasTried: cell => movesAt(view, cell).length > 0,
	};
}

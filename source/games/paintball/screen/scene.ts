import {formatPoint, type Point} from '../../../engine/grid.js';
import {drawTiles, pictureCell} from '../../../ui/board/tile.js';
import type {Lettering} from '../../../ui/picture/lettering.js';
import {type Ending, figure, logOf, type Scene} from '../../../ui/scene.js';
import {type Tone, tones} from '../../../ui/theme.js';
import type {FieldView} from '../definition.js';
import {movesAt, type Suspects, suspectsOf} from '../rules/clues.js';
import {FIELD} from '../rules/field.js';
import {Intent, type PaintballOutcome, type PaintballResult} from '../rules/rules.js';
import {describeOutcome} from '../wording.js';
import {CLUE_LEGEND, moveEffect, PORTRAITS, SUSPECT_LEGEND, tileAt} from './tiles.js';

type Person = keyof Suspects;

const GUIDE = ['Find your opponent, and spare your partner.'];
const SCOUT_GUIDE = "Each move tells how many king's moves away each of them is.";

/** How each result reads in the list of moves. */
const RESULTS: Record<PaintballResult, {text: string; tone: Tone}> = {
	missed: {text: 'missed', tone: tones.quiet},
	cheated: {text: 'cheated', tone: tones.bad},
	'found-partner': {text: 'found her', tone: tones.accent},
	'shot-opponent': {text: 'shot him', tone: tones.accent},
	'shot-partner': {text: 'shot her', tone: tones.bad},
	'alerted-opponent': {text: 'alerted him', tone: tones.bad},
};

function describeMove(move: PaintballOutcome): string {
	const {text, tone} = RESULTS[move.result];
	// The board shows every other clue, but has the partner's picture on this one's cell.
	const clue = move.distances && move.result === 'found-partner' ? `  ${move.distances.opponent}/0` : '';
	return `${move.intent === Intent.OPPONENT ? 'attack ' : 'partner'} at ${formatPoint(move)}  ${tone(text)}${clue}`;
}

function stateOf({ending, partner}: FieldView, person: Person): string {
	if (ending === `shot-${person}`) return 'shot';
	if (person === 'opponent') return ending === 'alerted-opponent' ? 'alerted' : 'hidden';
	return partner ? 'found' : 'hidden';
}

function describeSuspects([first, ...others]: readonly Point[]): string {
	return first && others.length === 0 ? `must be at ${formatPoint(first)}` : `in one of ${others.length + 1} cells`;
}

/** A person's cell, if the player has found it or the game is over. */
function knownCell(view: FieldView, person: Person): Point | undefined {
	return view.ending ? view.people?.[person] : person === 'partner' ? view.partner : undefined;
}

function whereabouts(view: FieldView, person: Person, suspects?: Suspects): string {
	const [state, cell] = [stateOf(view, person), knownCell(view, person)];
	if (cell) return state === 'hidden' ? `at ${formatPoint(cell)}` : `at ${formatPoint(cell)}, ${state}`;
	return suspects ? describeSuspects(suspects[person]) : state;
}

const PORTRAIT_ROWS = [5, 4, 3];

/** The columns of the longest line beside a portrait. Each line keeps them, so that the portraits keep their size. */
const WHEREABOUTS_COLUMNS = '  Opponent in one of 100 cells'.length;

/** Where each person is: beside their portrait in each size, and then in words alone. */
function drawRosters(view: FieldView, suspects: Suspects | undefined, isPicture: boolean): string[][] {
	const opponent = figure('Opponent', whereabouts(view, 'opponent', suspects));
	const partner = figure('Partner', whereabouts(view, 'partner', suspects));
	const beside = (person: Person, words: string, height: number): string[] =>
		drawTiles([PORTRAITS[person]], pictureCell(height)).map(
			(line, row) => line + (row === Math.floor(height / 2) ? `  ${words}` : ' '.repeat(WHEREABOUTS_COLUMNS)),
		);
	const pictures = (isPicture ? PORTRAIT_ROWS : []).map(height => [
		...beside('opponent', opponent, height),
		'',
		...beside('partner', partner, height),
	]);
	return [...pictures, [opponent, partner]];
}

function endingOf(view: FieldView): Ending | undefined {
	const {ending, moves} = view;
	if (!ending) return undefined;
	const isWon = ending === 'shot-opponent';
	const score = isWon ? {value: moves.length, unit: moves.length === 1 ? 'move' : 'moves'} : undefined;
	return {headline: moves.slice(-1).flatMap(describeOutcome).at(-1) ?? '', isWon, score, lines: []};
}

function largeResultOf({moves}: FieldView): Lettering | undefined {
	const move = moves.at(-1);
	if (!move) return undefined;
	if (move.result === 'found-partner') return {text: 'found', ink: 'gold'};
	if (move.result === 'cheated') return {text: 'cheat', ink: 'flame'};
	return move.intent === Intent.OPPONENT ? {text: 'splat', ink: 'paint'} : {text: 'empty', ink: 'water'};
}

/** The last move's sentences, but for the one that ends the game, which is the ending's headline. */
function messagesOf({moves, scout, ending}: FieldView): string[] {
	const [result, ...rest] = moves
		.slice(-1)
		.flatMap(describeOutcome)
		.slice(0, ending && -1);
	// The status has the tries. Only the classic game keeps the handout's sentence on them, for the checkoff.
	return result ? [tones.strong(result), ...rest.filter(line => !scout || !line.endsWith('remaining.'))] : [];
}

export function drawScene(view: FieldView, hasMap = false): Scene {
	const {moves, scout} = view;
	const suspects = hasMap && !view.ending ? suspectsOf(view) : undefined;
	const hasClues = !view.ending && moves.some(move => move.distances);
	return {
		board: {
			title: 'Territory',
			tiles: FIELD.map(cell => tileAt(cell, view, suspects)),
			moves: moves.length,
			messages: messagesOf(view),
			largeResult: largeResultOf(view),
			rosterTitle: 'People',
			roster: isPicture => drawRosters(view, suspects, isPicture),
			effectAt: (cell, frame) => moveEffect(view, cell, frame),
		},
		figures: [`${figure('Tries', view.tries)}  ${tones.paint('●'.repeat(view.tries))}`],
		log: logOf(moves, describeMove),
		guide: scout ? [...GUIDE, SCOUT_GUIDE] : GUIDE,
		legend: hasMap ? SUSPECT_LEGEND : hasClues ? CLUE_LEGEND : undefined,
		ending: endingOf(view),
		wasTried: cell => movesAt(view, cell).length > 0,
	};
}

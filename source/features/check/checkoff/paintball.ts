import type {Point} from '../../../engine/grid.js';
import {FIELD} from '../../../games/paintball/rules/field.js';
import {
	endingOf,
	Intent,
	type PaintballOutcome,
	paintball,
	STARTING_TRIES,
} from '../../../games/paintball/rules/rules.js';
import {Conversation} from '../conversation.js';
import {Dialogue} from '../paintball/dialogue.js';
import {findPeople} from '../paintball/exploration.js';
import {findForm, SAMPLE_CELL, WRONG_LETTERS} from '../paintball/forms.js';
import {readTries} from '../paintball/messages.js';
import type {Chance, Program, Reply} from '../program.js';
import {type Examiner, type Finding, type Move, memoize, type Reading, readIntegers} from './examiner.js';

const REQUIREMENTS = {
	banner: 'The banner',
	'off-board': 'A bad location is refused',
	choice: 'A bad letter is refused',
	miss: 'A miss costs a try',
	doubles: 'The partner doubles the tries',
	cheat: 'Cheating costs a try',
	win: 'Shooting the opponent wins',
	'shot-partner': 'Shooting the partner loses',
	alerted: 'Alerting the opponent loses',
	'out-of-tries': 'The last try ends the game',
};

const IDS = {
	missed: 'miss',
	'found-partner': 'doubles',
	cheated: 'cheat',
	'shot-opponent': 'win',
	'shot-partner': 'shot-partner',
	'alerted-opponent': 'alerted',
};

const LETTERS: Readonly<Record<string, Intent>> = {enter: Intent.OPPONENT, p: Intent.PARTNER};

function judgeMove(outcome: PaintballOutcome, {text, state}: Reply, goesOn: boolean): Omit<Finding, 'step'> {
	const ending = endingOf(outcome);
	const id = ending === 'out-of-tries' ? ending : IDS[outcome.result];
	if (ending) return {id, fault: goesOn ? 'The game should have ended.' : undefined};
	if (state !== 'waiting') return {id, fault: 'The game should have gone on.'};
	// Finding the partner may be told with the count from before, so that is left to its check.
	const said = id === 'doubles' ? [] : readTries(text);
	return {
		id,
		fault: said.length > 0 && !said.includes(outcome.tries) ? `The tries left are ${outcome.tries}.` : undefined,
	};
}

export function examinePaintball(program: Program, chance: Chance): Examiner {
	/** The dialogue and the two people, if the game begins after these lines. */
	const findGame = memoize(async opening => {
		const answers = {opening, recurring: {}};
		const form = await findForm(new Conversation(program, answers), chance);
		const dialogue = form && (await Dialogue.open(program, chance, answers));
		const known = dialogue && (await findPeople(dialogue, chance));
		return known && {dialogue, people: {opponent: known.opponent.cell, partner: known.partner.cell}};
	});

	async function isReady(lines: readonly string[], start = lines.length): Promise<boolean> {
		const {dialogue} = (await findGame(lines.slice(0, start))) ?? {};
		if (!dialogue || start === lines.length) return dialogue !== undefined;
		const probe = [
			...lines,
			...dialogue
				.move(SAMPLE_CELL, Intent.OPPONENT)
				.slice(0, -1)
				.map(({line}) => line),
		];
		return dialogue.isMidMove(await program.run({chance, lines: probe}), probe.length);
	}

	async function read(lines: readonly string[], replies: readonly Reply[]): Promise<Reading> {
		let start = 0;
		while (start < lines.length && !(await isReady(lines.slice(0, start)))) start++;
		const {dialogue, people} = (await findGame(lines.slice(0, start))) ?? {};
		if (!dialogue || !people) return {findings: [], view: {tries: STARTING_TRIES, moves: []}, moveLines: []};
		const game = paintball.start({}, people);
		const [findings, moveLines]: [Finding[], number[]] = [[{id: 'banner', step: start}], []];
		let [numbers, intent, isMidMove]: [number[], Intent | undefined, boolean] = [[], undefined, false];
		for (let index = start; index < lines.length && !game.isOver(); index++) {
			if (!isMidMove && numbers.length === 0 && !(await isReady(lines.slice(0, index), start))) continue;
			const [line = '', step] = [lines[index], index + 1];
			moveLines.push(index);
			const wantsLetter: boolean = dialogue.form.isChoiceFirst
				? !intent
				: numbers.length > 1 && dialogue.isMidMove(replies, index);
			const given: number[] = wantsLetter ? [] : readIntegers(line);
			const onField = given.filter(value => FIELD.axis.includes(value));
			// A pair is asked again whole, if either of its numbers is bad.
			if (onField.length === given.length) numbers.push(...given);
			else findings.push({id: 'off-board', step});
			if (wantsLetter) intent = Object.values(Intent).find(letter => line.trim().toUpperCase().startsWith(letter));
			if (wantsLetter && !intent && line.trim()) findings.push({id: 'choice', step});
			isMidMove = intent !== undefined || numbers.length > 0;
			const [[x, y], reply] = [numbers.slice(-2), replies[step]];
			if (x === undefined || y === undefined || !intent || !reply) continue;
			findings.push({step, ...judgeMove(game.play({x, y, intent}), reply, await isReady(lines.slice(0, step), start))});
			[numbers, intent, isMidMove] = [[], undefined, false];
		}
		const view = {...game.view(), people};
		return {findings, view, start, moveLines, isMidMove, cell: view.moves.at(-1), isOver: game.isOver()};
	}

	return {
		requirements: REQUIREMENTS,
		moveKeys: [
			['enter', 'fire'],
			['p', 'partner', 1],
		],
		isReady,
		read,
		async formatMove({lines, start}, [cell, key]) {
			const {dialogue} = (await findGame(lines.slice(0, start))) ?? {};
			const intent = LETTERS[key];
			const move =
				dialogue?.move(cell, intent ?? Intent.OPPONENT, intent ? undefined : key).map(({line}) => line) ?? [];
			// A move that will be refused is typed only as far as its bad part.
			if (dialogue?.form.isChoiceFirst) return intent ? move : move.slice(0, 1);
			return FIELD.has(cell) ? move : move.slice(0, -1);
		},
		async plan({lines, start}) {
			const {people} = (await findGame(lines.slice(0, start))) ?? {};
			if (!people) return [];
			const {opponent, partner} = people;
			const empty = FIELD.cells.filter(({y}) => y !== opponent.y && y !== partner.y).slice(0, STARTING_TRIES);
			const fire = (cell: Point): Move => [cell, 'enter'];
			return [
				[],
				[fire({x: 10, y: 12})],
				[[SAMPLE_CELL, WRONG_LETTERS[0]]],
				empty.map(fire),
				[fire(partner)],
				[[opponent, 'p']],
				[[partner, 'p'], [partner, 'p'], fire(opponent)],
			];
		},
	};
}

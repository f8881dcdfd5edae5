import {formatPoint, gridOf, type Point} from '../../../engine/grid.js';
import {BOARD_SIZE} from '../../../games/battleboats/rules/board-options.js';
import {cellsOf, formatPlacement, type Placement} from '../../../games/battleboats/rules/placement.js';
import {type Exchange, findWrongResult, predictResult, readTurnCounts, showsFogBoard} from '../battleboats/judges.js';
import {Model} from '../battleboats/model.js';
import {type Game, PROBE, probeGame} from '../battleboats/play.js';
import {Conversation, findQuestion} from '../conversation.js';
import {type Chance, type Program, type Reply, toQuestionKey} from '../program.js';
import {type Examiner, type Finding, type Move, memoize, type Reading, readIntegers} from './examiner.js';

const GRID = gridOf(BOARD_SIZE);

/** A shot, with the reply that answered it. Its `text` runs up to the next shot. */
type Turn = Exchange & {readonly cell: Point; readonly step: number};

function drawView(boats: readonly Placement[], shots: readonly Point[]): unknown {
	const model = new Model();
	model.answer(['board', ...boats.map(boat => boat.length)], boats.map(formatPlacement).join(';'));
	for (const {x, y} of shots.filter(GRID.has)) model.answer(['game.shot', x, y], '');
	return model.view();
}

const listAfloat = (boats: readonly Placement[], shots: readonly Point[]): Point[] =>
	boats.flatMap(cellsOf).filter(cell => predictResult(boats, shots, cell) !== 'miss');

/** A program that asks for the two numbers apart may ask for the row first. */
const orient = ({format, probed}: Game, {x, y}: Point): Point =>
	format(PROBE).length > 1 && probed.x === PROBE.y ? {x: y, y: x} : {x, y};

export function examineBattleboats(program: Program, chance: Chance): Examiner {
	const findGame = memoize(lines => probeGame(new Conversation(program), {chance, lines}));
	const readQuestion = memoize(async lines => {
		const last = (await program.run({chance, lines}))[lines.length];
		return last?.state === 'waiting' && toQuestionKey(findQuestion(last.text));
	});

	/** An interface may answer a repeated shot without calling `shot`, so the first turn's question counts too. */
	async function isReady(lines: readonly string[], start?: number): Promise<boolean> {
		const first = start !== undefined && (await readQuestion(lines.slice(0, start)));
		return (!!first && first === (await readQuestion(lines))) || (await findGame(lines)) !== undefined;
	}

	/** Picks the shots out of the lines. */
	async function follow(lines: readonly string[], replies: readonly Reply[]) {
		const [turns, moveLines]: [Turn[], number[]] = [[], []];
		let [start, numbers]: [number, number[]] = [0, []];
		while (start < lines.length && !(await isReady(lines.slice(0, start)))) start++;
		const game = await findGame(lines.slice(0, start));
		const boats = game?.boats ?? [];
		const listShots = (): Point[] => turns.map(({cell}) => cell);
		for (let index = start; game && index < lines.length && listAfloat(boats, listShots()).length > 0; index++) {
			if (numbers.length === 0 && !(await isReady(lines.slice(0, index), start))) continue;
			moveLines.push(index);
			numbers.push(...readIntegers(lines[index] ?? ''));
			const [x, y] = numbers;
			if (x === undefined || y === undefined) continue;
			const cell = orient(game, {x, y});
			turns.push({cell, step: index + 1, result: predictResult(boats, listShots(), cell), text: ''});
			numbers = [];
		}
		const hear = (from: number, to?: number): string =>
			replies
				.slice(from, to)
				.map(({text}) => text)
				.join('\n');
		const heard = turns.map((turn, index) => ({...turn, text: hear(turn.step, turns[index + 1]?.step)}));
		return {
			turns: heard,
			opening: hear(0, turns[0]?.step),
			shots: listShots(),
			boats,
			start: game && start,
			moveLines,
			isMidMove: numbers.length > 0,
		};
	}

	async function read(lines: readonly string[], replies: readonly Reply[]): Promise<Reading> {
		const {turns, opening, shots, boats, start, ...rest} = await follow(lines, replies);
		const view = drawView(boats, shots);
		if (start === undefined) return {findings: [], view, ...rest};
		const isOver = listAfloat(boats, shots).length === 0;
		const hasEnded = replies.at(-1)?.state !== 'waiting';
		const isAsking = await isReady(lines, start);
		const judgeFog = (text: string, count: number, step: number): Finding => {
			const fault = showsFogBoard(text, shots.slice(0, count), boats)
				? undefined
				: `No right fog board before turn ${count + 1}.`;
			return {id: 'fog', step, fault};
		};
		const findings = [{id: 'debug', step: start}, judgeFog(opening, 0, start)];
		for (const [index, turn] of turns.entries()) {
			const {cell, step, result, text} = turn;
			const isLast = index === turns.length - 1;
			// The result or the board may still wait behind a question of the program's own.
			const isWhole = !isLast || isAsking;
			const isWrong = findWrongResult([turn, ...turns.filter(other => other !== turn)])?.exchange === turn;
			const fault = isWrong ? `The shot at ${formatPoint(cell)} should give ${result}.` : undefined;
			if (!fault || isWhole || hasEnded || isOver) findings.push({id: result, step, fault});
			if (isWhole && !(isLast && isOver)) findings.push(judgeFog(text, index + 1, step));
		}
		const texts = turns.map(({text}) => text);
		const isMiscounted = hasEnded && !readTurnCounts(texts.pop() ?? '', texts).includes(turns.length);
		const fault = isOver
			? isMiscounted && `It should report ${turns.length} turns.`
			: hasEnded && 'It ended while a boat was afloat.';
		if (isOver || fault) findings.push({id: 'ending', step: replies.length - 1, fault: fault || undefined});
		return {findings, view, start, isOver, cell: shots.filter(GRID.has).at(-1), ...rest};
	}

	return {
		requirements: {
			debug: 'It asks about the board',
			fog: 'The fog board comes first',
			miss: 'miss',
			hit: 'hit',
			sunk: 'sunk',
			ending: 'It ends, and gives the turns',
		},
		moveKeys: [['enter', 'fire']],
		isReady,
		read,
		async formatMove({lines, start}, [cell]) {
			const game = await findGame(lines.slice(0, start));
			return game?.format(orient(game, cell)) ?? [];
		},
		async plan({lines, replies}) {
			const {boats, shots} = await follow(lines, replies);
			const water = GRID.cells.filter(cell => predictResult(boats, [], cell) === 'miss').slice(0, 1);
			const afloat = listAfloat(boats, shots);
			const repeat = afloat.length > 1 ? afloat.slice(0, 1) : [];
			return [[...water, {x: -1, y: 0}, ...repeat, ...afloat].map((cell): Move => [cell, 'enter'])];
		},
	};
}

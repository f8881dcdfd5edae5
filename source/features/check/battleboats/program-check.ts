// Decides whether a solution has an interface that can be played, and has it checked if so.
import {gridOf} from '../../../engine/grid.js';
import {BOARD_SIZE} from '../../../games/battleboats/rules/board-options.js';
import {cellsOf, overlap} from '../../../games/battleboats/rules/placement.js';
import {type Context, PASSED, type Sources} from '../assignment.js';
import {isFault, type Program} from '../program.js';
import {blockedBy, UNREPEATABLE} from './class-checks.js';
import {checkInterface, type Finding} from './interface-checks.js';
import {CHANCE, countCells, findGame, type Game} from './play.js';
import {dropComments} from './spy.js';

/** The checks whose bugs can stop a program in its set-up, or in the starter's tests. */
const BEFORE_PLAY = 'intersects placement getBoat hit isHit isSunk shot turns isRevealed getBoatsSunk'.split(' ');

const READS_INPUT = /\b(cin\s*>>|getline|scanf)/;

const ONE_CELL: Finding = {
	status: 'unknown',
	actual: 'Its fleet has only one cell. Set up a larger one in blindshot checkoff.',
};

/** Why no typed location reached `shot`. */
async function explainNoGame(sources: Sources, program?: Program): Promise<Finding> {
	const text = [...sources.values()].join('\n');
	const code = dropComments(text);
	const countMains = (each: string): number => each.split(/\b(?:int|void)\s+main\s*\(/).length;
	const [opening] = (await program?.run({chance: CHANCE, lines: []})) ?? [];
	const steps = opening && [{output: opening.text.slice(-2000)}];
	if (program && opening && isFault(opening))
		return {status: 'failed', actual: (await program.explain(opening)).sentence, steps, suspects: BEFORE_PLAY};
	if (countMains(text) > countMains(code) && READS_INPUT.test(text) && !READS_INPUT.test(code))
		return {status: 'unknown', actual: 'The main that reads input is commented out. Make it the one that runs.', steps};
	if (!program) return {status: 'failed', actual: 'It has no main function, so there is no game to play.'};
	if (opening?.state === 'ended' || !READS_INPUT.test(code) || !/(?<!bool\s+(\w+::)?)\bshot\s*\(/.test(code))
		return {
			status: 'failed',
			actual: 'It has no interface: it never reads a location and shoots there.',
			steps,
			suspects: READS_INPUT.test(code) && opening?.state === 'ended' ? BEFORE_PLAY : [],
		};
	const actual = 'No typed location reached shot. Answer its questions once in blindshot checkoff.';
	return {status: 'unknown', actual, steps, suspects: BEFORE_PLAY};
}

function isLegal({boats}: Game): boolean {
	const isApart = boats.every((boat, index) => !boats.slice(0, index).some(other => overlap(boat, other)));
	return isApart && boats.flatMap(cellsOf).every(gridOf(BOARD_SIZE).has);
}

/** The findings of `program` and of the four checks that need it. */
export async function checkProgram(context: Context): Promise<Record<string, Finding>> {
	const {program, programVerdict, solution, answers} = context;
	const skipGames = (own: Finding, rest: Finding): Record<string, Finding> => ({
		program: own,
		debug: rest,
		fog: rest,
		results: rest,
		ending: rest,
	});
	if (!program && (programVerdict.status === 'failed' || programVerdict.steps))
		return skipGames(programVerdict, blockedBy('program'));
	const game = program && (await findGame(program, answers));
	if (!game) return skipGames(await explainNoGame(solution.sources, program), blockedBy('program'));
	if (!game.isRepeatable) return skipGames(PASSED, UNREPEATABLE);
	if (countCells(game) === 1) return skipGames(PASSED, ONE_CELL);
	if (game.boats.length > 0 && isLegal(game)) return {program: PASSED, ...(await checkInterface(game))};
	const actual = "The game's board has no legal layout that the checker can read.";
	return skipGames(PASSED, {status: 'unknown', actual, suspects: ['intersects', 'placement']});
}

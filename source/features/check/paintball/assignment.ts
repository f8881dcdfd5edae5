import {formatPoint} from '../../../engine/grid.js';
import {Problem} from '../../../engine/problem.js';
import {PAINTBALL} from '../../../games/paintball/definition.js';
import {IS_SOURCE} from '../../../system/submission.js';
import {type Assignment, type Context, PASSED, type Sources, type Verdict} from '../assignment.js';
import {isFault, type Program, type Reply} from '../program.js';
import {LENIENT_DIALECTS} from '../visual-studio/stand-ins.js';
import {judgeBanner} from './banner.js';
import {checkCheat, checkDoubles, checkMiss} from './count-checks.js';
import {Dialogue, stepsOf} from './dialogue.js';
import {checkAlerted, checkOutOfTries, checkShotPartner, checkWin} from './ending-checks.js';
import {findPeople} from './exploration.js';
import {SAMPLE_CELL} from './forms.js';
import {checkChoice, checkOffBoard} from './input-checks.js';
import {chanceFor, checkLayouts} from './layouts.js';
import type {Survey} from './people.js';
import {checkPortable, STANDARDS} from './portable.js';
import {checkSource, SOURCE_RULES} from './source-checks.js';
import {Concluded, Trial} from './trial.js';

const RULES = {
	portable: 'The program builds on Linux as it was handed in.',
	banner: 'The output starts with your name, EUID, e-mail address, department and course.',
	random: 'Both people are placed at random, from 0 to 9 on each axis.',
	distinct: 'The opponent and the partner are never on the same cell.',
	hidden: 'The player is not shown where they are.',
	'off-board': 'A location outside 0 to 9 is refused and asked again, at no cost.',
	choice: 'O and P work in either case. Anything else is refused, at no cost.',
	win: 'Shooting the opponent wins the game.',
	'shot-partner': 'Shooting the partner loses the game.',
	alerted: 'Finding the opponent with P loses the game.',
	miss: 'A miss costs one of three tries, and the player is told how many remain.',
	'out-of-tries': 'Losing the last try ends the game, and the player is told.',
	doubles: 'Finding the partner is announced, and doubles the tries that remain.',
	cheat: 'Once the partner is found, each P costs a try and gets a message.',
};

const TRIALS = {
	miss: checkMiss,
	'out-of-tries': checkOutOfTries,
	'off-board': checkOffBoard,
	choice: checkChoice,
	win: checkWin,
	'shot-partner': checkShotPartner,
	alerted: checkAlerted,
	doubles: checkDoubles,
	cheat: checkCheat,
};

/** A program may hide one person under the other or off the field, so several layouts are tried. */
const SURVEYS = 6;

const NOT_PAINTBALL: Verdict = {
	status: 'failed',
	expected: 'A solution to the Paintball or the Battleboats handout.',
	actual: 'It compiles, but it is not this assignment: it has no opponent and partner to find. Is it the right file?',
};

/** The verdict for a program whose people cannot be found, with its replies to these lines to show why. */
async function describeUnplayable(program: Program, lines: readonly string[]): Promise<Verdict> {
	const replies = await program.run({chance: chanceFor(0), lines});
	const last = replies.at(-1) as Reply;
	const steps = stepsOf({inputs: lines.map(line => ({line})), replies, last});
	// A program that asks other questions gets answers of the wrong kind, and may then loop on them.
	if (last.state === 'crashed' || replies[0]?.state !== 'waiting') {
		const actual = isFault(last) ? (await program.explain(last)).sentence : 'It ended without asking for one.';
		return {status: 'failed', expected: 'It takes a move.', actual, steps};
	}
	const actual =
		'The two people could not be found. If it asks questions of its own, answer them once in `blindshot checkoff`. Its chance must come from rand, the clock or random_device.';
	return {status: 'unknown', actual, steps};
}

async function* check({program, solution, answers}: Context): AsyncGenerator<readonly [string, Verdict]> {
	if (!program) return;
	const [opening] = await program.run({chance: chanceFor(0), lines: []});
	// All that comes before the first question is the placing of the two people.
	if (!opening || isFault(opening)) return yield ['random', await describeUnplayable(program, [])];
	const code = solution.entries.map(name => solution.sources.get(name)).join();
	const namesBoth = /opp?on/i.test(code) && /partn?er/i.test(code);
	const dialogue = await Dialogue.open(program, chanceFor(0), answers);
	let known: Survey | undefined;
	if (dialogue && (namesBoth || dialogue.form.knowsLetters))
		for (let run = 0; run < SURVEYS && !known; run++) known = await findPeople(dialogue, chanceFor(run));
	if (!known && !namesBoth) return yield ['build', NOT_PAINTBALL];
	const banner = judgeBanner(dialogue?.prompts[0]?.text ?? opening.text);
	// The rest of a banner may come after a question that could not be answered.
	if (dialogue || banner.status !== 'failed' || opening.state === 'ended') yield ['banner', banner];
	if (!dialogue || !known) return yield ['miss', await describeUnplayable(program, [formatPoint(SAMPLE_CELL), 'O'])];
	for (const [id, run] of Object.entries(TRIALS)) {
		try {
			await run(new Trial(dialogue, known));
			yield [id, PASSED];
		} catch (error) {
			if (!(error instanceof Concluded)) throw error;
			yield [id, error.verdict];
		}
	}
	yield* checkLayouts(dialogue, known);
}

/** The one program among the files. The handout's file name, and then the game's words, settle a tie. */
function entryFiles(sources: Sources): string[] | Problem | undefined {
	const programs = [...sources].filter(([name, text]) => IS_SOURCE.test(name) && /\bmain\s*\(/.test(text));
	const named = programs.filter(([name]) => /hw2\./i.test(name));
	const aboutTheGame = programs.filter(([, text]) => /opponent|partner/i.test(text));
	const names = [named, aboutTheGame, programs].find(({length}) => length > 0)?.map(([name]) => name);
	if (!names || names.length === 1) return names;
	return new Problem(`It holds several programs, such as ${names.slice(0, 2).join(' and ')}. Name the ones to check.`);
}

export const assignment: Assignment = {
	game: PAINTBALL,
	rules: {...RULES, ...SOURCE_RULES},
	byHand: ['The name and EUID are your own.', 'The quality of the comments and of the code.', 'The design document.'],
	checkSource,
	entryFiles,
	dialects: [...STANDARDS.slice(0, 2).map(standard => [standard]), ...LENIENT_DIALECTS],
	async *check(context) {
		yield ['portable', await checkPortable(context)];
		yield* check(context);
	},
};

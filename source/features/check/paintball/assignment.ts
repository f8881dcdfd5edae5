import {Problem} from '../../../engine/problem.js';
import {PAINTBALL} from '../../../games/paintball/definition.js';
import {Intent} from '../../../games/paintball/rules/rules.js';
import {type Assignment, type Context, PASSED, type Sources, type Verdict} from '../assignment.js';
import {isFault, type Reply} from '../program.js';
import {IS_SOURCE} from '../sources.js';
import {LENIENT_DIALECTS} from '../visual-studio/stand-ins.js';
import {Dialogue, stepsOf, type Transcript} from './dialogue.js';
import {checkChoice, checkOffBoard} from './input-checks.js';
import {chanceFor, checkLayouts} from './layouts.js';
import {type Survey, survey} from './people.js';
import {checkPortable, STANDARDS} from './portable.js';
import {
	checkAlerted,
	checkCheat,
	checkDoubles,
	checkMiss,
	checkOutOfTries,
	checkShotPartner,
	checkWin,
} from './rule-checks.js';
import {checkSource, SOURCE_RULES} from './source-checks.js';
import {Concluded, Trial} from './trial.js';

const RULES = {
	portable: 'The program builds on Linux as it was handed in.',
	banner: 'The output starts with your name, EUID, e-mail address, department and course.',
	random: 'Both people are placed at random, from 0 to 9 on each axis.',
	distinct: 'The opponent and the partner are never on the same cell.',
	'off-board': 'A location outside 0 to 9 is asked again, at no cost.',
	choice: 'O and P work in either case. Anything else is asked again, at no cost.',
	win: 'Shooting the opponent wins the game.',
	'shot-partner': 'Shooting the partner loses the game.',
	alerted: 'Finding the opponent with P loses the game.',
	miss: 'A miss costs one of three tries.',
	'out-of-tries': 'Losing the last try ends the game, and the player is told.',
	doubles: 'Finding the partner doubles the tries that remain.',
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

function checkBanner({text}: Reply): Verdict {
	if (/\w@\w|\b[a-z]{2,4}\d{4}\b|\bcsce?\s*\d|\b(euid|e-?mail|department|dept|course|computer science)\b/i.test(text))
		return PASSED;
	const actual = 'Nothing like that comes before the first question.';
	return {
		status: 'failed',
		expected: 'A banner with an e-mail address, an EUID or a course.',
		actual,
		steps: [{output: text}],
	};
}

/** The verdict for a program whose people cannot be found, with its output to show why. */
async function unplayable(dialogue: Dialogue, transcript: Transcript): Promise<Verdict> {
	const steps = stepsOf(transcript);
	// A program that asks other questions gets answers of the wrong kind, and may then loop on them.
	if (transcript.last.state === 'crashed' || isFault(transcript.replies[0])) {
		return {
			status: 'failed',
			expected: 'It takes a move.',
			actual: (await dialogue.program.explain(transcript.last)).sentence,
			steps,
		};
	}
	const actual =
		'The two people could not be found. The program must ask only for a location and then O or P, and get its chance from rand, the clock or random_device.';
	return {status: 'unknown', actual, steps};
}

/** Detects a wait for Enter between moves, which would put every later answer out of step. */
async function findPause(trial: Trial): Promise<Verdict | undefined> {
	const [first, second] = [trial.misses('O'), trial.misses('O', 1).slice(0, -1)];
	const [direct, paused] = [
		await trial.play([...first, ...second]),
		await trial.play([...first, {line: ''}, ...second]),
	];
	const [takesDirect, takesPaused] = [direct, paused].map(game => trial.dialogue.asksChoice(game, game.inputs.length));
	if (takesDirect || !takesPaused) return undefined;
	return {
		status: 'unknown',
		actual: 'It waits for Enter between moves, which the handout does not. Take that out to have it checked.',
		steps: stepsOf(direct),
	};
}

async function* check({program}: Context): AsyncGenerator<readonly [string, Verdict]> {
	if (!program) return;
	const dialogue = new Dialogue(program);
	const opening = await dialogue.play(chanceFor(0), []);
	// All that comes before the first question is the placing of the two people.
	if (isFault(opening.last)) return yield ['random', await unplayable(dialogue, opening)];
	yield ['banner', checkBanner(opening.last)];
	let known: Survey | undefined;
	if (await dialogue.learn(chanceFor(0))) {
		for (let run = 0; run < SURVEYS && !known; run++) known = await survey(dialogue, chanceFor(run));
	}
	if (!known) {
		const verdict = await unplayable(
			dialogue,
			await dialogue.play(chanceFor(0), dialogue.move({x: 3, y: 4}, Intent.OPPONENT)),
		);
		return yield ['miss', verdict];
	}
	const pause = await findPause(new Trial(dialogue, known));
	if (pause) return yield ['miss', pause];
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

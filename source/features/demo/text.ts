import {Match} from '../../engine/match.js';
import {BATTLEBOATS} from '../../games/battleboats/definition.js';
import {presenter as battleboats} from '../../games/battleboats/plain/presenter.js';
import {PAINTBALL} from '../../games/paintball/definition.js';
import {presenter as paintball} from '../../games/paintball/plain/presenter.js';
import {Dialogue} from '../../plain/dialogue.js';
import {Driver} from '../../plain/driver.js';
import {openNewGame} from '../../plain/new-game.js';
import type {PlainPresenter} from '../../plain/presenter.js';
import {bannerLines, type Identity} from '../../saves/profile.js';
import {type Findings, listOutcomes, REFERENCE_NOTICE, runChecks, summarize} from './findings.js';
import {judgeStep, type Observation, SCENARIO_SEED, type Scenario, type StepResult, startsAtForm} from './scenario.js';
import {isScenario, type Suite} from './suite.js';

const BOARD_ROWS = 10;

const isBoardRow = (line: string): boolean => /^\d .{30}$/.test(line);

/** Reads what was printed since the last answer: its echo, what the game said, any boards, and the next prompt. */
function observe(printed: string, banner: string): Observation {
	const lines = printed.split('\n').slice(1, -1);
	const rows = lines.filter(isBoardRow).map(row => row.slice(2));
	return {
		messages: lines.filter(line => !isBoardRow(line) && !line.startsWith('   0')),
		banner,
		'cheat board': rows.length === 2 * BOARD_ROWS ? rows.slice(0, BOARD_ROWS) : undefined,
		'fog board': rows.length >= BOARD_ROWS ? rows.slice(-BOARD_ROWS) : undefined,
	};
}

/** Types a scenario's answers into the real plain-mode dialogue. */
function perform(scenario: Scenario, identity: Identity): [results: StepResult[], transcript: string] {
	const game = scenario.game === PAINTBALL.name ? PAINTBALL : BATTLEBOATS;
	const presenters = (): PlainPresenter => (game === PAINTBALL ? paintball : battleboats);
	let text = '';
	let answeredAt = 0;
	const dialogue = new Dialogue(more => {
		text += more;
	});
	const driver = new Driver(dialogue, presenters);
	const request = {game, choices: scenario.choices, seed: SCENARIO_SEED, banner: identity};
	const answer = (line: string): void => {
		answeredAt = text.length;
		driver.take(line);
	};
	let opening: string | undefined;
	const play = (answers: readonly string[]): Observation => {
		if (opening === undefined) {
			driver.open(openNewGame(dialogue, presenters, request), record => new Match(record));
			opening = text;
			const debugAnswer = presenters().debugAnswer?.(!scenario.isDebugOff);
			if (debugAnswer) answer(debugAnswer);
		}
		for (const line of answers) answer(line);
		return observe(text.slice(answeredAt), opening);
	};
	return [scenario.steps.map(step => judgeStep(scenario, step, identity, () => play(step.answers))), text];
}

/** Runs every check, and every scenario but those that start at the set-up form, which plain mode does not have. */
export function runSuite(whole: Suite, identity: Identity): Findings {
	const suite = whole.filter(item => !(isScenario(item) && startsAtForm(item)));
	const steps: Record<string, StepResult[]> = {};
	const transcripts: Record<string, string> = {};
	for (const scenario of suite.filter(isScenario))
		[steps[scenario.id], transcripts[scenario.id]] = perform(scenario, identity);
	return {suite, steps, transcripts, checks: runChecks(suite)};
}

/** The identity, a line for each scenario and check, and the conclusion. */
export function describeFindings(findings: Findings, identity: Identity): string[] {
	const outcomes = listOutcomes(findings, identity);
	const lines = outcomes.map(({game, id, failure, note}, index) => {
		const mark = failure ? 'FAIL' : note ? 'todo' : 'pass';
		const line = `${mark}  ${game.padEnd(11)}  ${id.padEnd(13)}  ${findings.suite[index]?.title}`;
		return failure ? `${line}: ${failure}` : line;
	});
	return [...bannerLines(identity), '', REFERENCE_NOTICE, ...lines, '', ...summarize(outcomes)];
}

import {type GameDefinition, gameNamed, type Presenters} from '../../engine/definition.js';
import {Match} from '../../engine/match.js';
import {Dialogue} from '../../plain/dialogue.js';
import {Driver} from '../../plain/driver.js';
import {openNewGame} from '../../plain/new-game.js';
import type {PlainPresenter} from '../../plain/presenter.js';
import {bannerLines, type Identity} from '../../saves/profile.js';
import type {Findings, Transcript} from './findings.js';
import {judge, REFERENCE_NOTICE, runCheck, runSteps, summaryLines, type Verdict} from './runner.js';
import {type Observation, SCENARIO_SEED, type Scenario} from './scenario.js';
import {plainModeSuite, type Suite} from './suite.js';

const BOARD_ROWS = 10;

const isBoardRow = (line: string): boolean => /^\d .{30}$/.test(line);

/** Reads what was printed since the last answer: its echo, what the game said, any boards, and the next prompt. */
function observe(printed: string, opening: string): Observation {
	const lines = printed.split('\n').slice(1, -1);
	const rows = lines.filter(isBoardRow).map(row => row.slice(2));
	return {
		messages: lines.filter(line => !isBoardRow(line) && !line.startsWith('   0')),
		banner: opening.split('\n'),
		'cheat board': rows.length === 2 * BOARD_ROWS ? rows.slice(0, BOARD_ROWS) : undefined,
		'fog board': rows.length >= BOARD_ROWS ? rows.slice(-BOARD_ROWS) : undefined,
	};
}

/** Types a scenario's answers into the real plain-mode dialogue. */
function perform(
	scenario: Scenario,
	game: GameDefinition,
	presenters: Presenters<PlainPresenter>,
	identity: Identity,
): Transcript & {verdict: Verdict} {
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
	const results = runSteps(scenario, identity, answers => {
		if (opening === undefined) {
			driver.open(openNewGame(dialogue, presenters, request), record => new Match(record));
			opening = text;
			const debugAnswer = presenters(game).debugAnswer?.(!scenario.isDebugOff);
			if (debugAnswer) answer(debugAnswer);
		}
		for (const line of answers) answer(line);
		return observe(text.slice(answeredAt), opening);
	});
	return {scenario, results, text, verdict: judge(scenario, results)};
}

/** Runs every scenario that plain mode has, and every check. */
export function runSuite(whole: Suite, presenters: Presenters<PlainPresenter>, identity: Identity): Findings {
	const suite = plainModeSuite(whole);
	const transcripts = suite.scenarios.map(scenario =>
		perform(scenario, gameNamed(suite.games, scenario.game), presenters, identity),
	);
	const all = [...transcripts.map(({verdict}) => verdict), ...suite.checks.map(runCheck)];
	const verdicts = suite.games.flatMap(({name}) => all.filter(verdict => verdict.game === name));
	return {run: 'text', suite, identity, verdicts, transcripts};
}

/** The identity, a line for each scenario and check, and the conclusion. */
export function describeFindings({suite, identity, verdicts}: Findings): string[] {
	const lines = verdicts.map(({game, id, title, failure}) => {
		const line = `${failure ? 'FAIL' : 'pass'}  ${game.padEnd(11)}  ${id.padEnd(13)}  ${title}`;
		return failure ? `${line}: ${failure}` : line;
	});
	return [...bannerLines(identity), '', REFERENCE_NOTICE, ...lines, '', ...summaryLines(suite, verdicts)];
}

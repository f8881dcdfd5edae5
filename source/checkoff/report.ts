import {identityRows} from '../profile/identity.js';
import {type Findings, type Outcome, outcomesOf, type Transcript} from './findings.js';
import {conclude} from './runner.js';

/** The first line of every report. */
export const REPORT_HEADING = '# Blindshot checkoff';

/** More backticks in a row than the text has, so that it cannot close its own code span or block. */
function fenceFor(text: string, least: number): string {
	return '`'.repeat(Math.max(least, ...(text.match(/`+/g) ?? []).map(run => run.length + 1)));
}

/** In a code span no character is markup, and no address becomes a link. */
function literal(text: string): string {
	const fence = fenceFor(text, 1);
	return text.includes('`') ? `${fence} ${text} ${fence}` : `${fence}${text}${fence}`;
}

const RUNS = {
	text: 'Each scenario was typed into plain mode, and judged by what that printed.',
	demo: 'Each scenario was played on the full screen, and judged by the frames that were drawn.',
};

const prose = (text: string): string => text.replaceAll('~', '\\~');

function checklistItem(
	{id, game, requirement, kind, result, failure, evidence, note}: Outcome,
	{run}: Findings,
): string {
	const passed = run === 'demo' && kind === 'scenario' ? 'Shown and passed' : 'Passed';
	const words = {passed, failed: `**Failed** at ${literal(failure ?? '')}`, 'not run': '**Not run**'}[result];
	return [
		`- [${result === 'passed' ? 'x' : ' '}] ${prose(requirement)} (${literal(`${game} ${id}`)}). ${words}`,
		...(evidence
			? [`  - Called ${evidence.calls}: ${evidence.cases} cases, such as ${literal(evidence.example)}`]
			: []),
		...(note ? [`  - ${literal(note)}`] : []),
	].join('\n');
}

function transcriptSection({scenario, results, text}: Transcript, {run}: Findings): string[] {
	const fence = fenceFor(text, 3);
	const rules = scenario.steps.map(({rule, answers}, index) => {
		const typed = answers.length > 0 ? `Type ${answers.map(literal).join(', ')}` : 'Look';
		const actual = results[index]?.actual.join(' ');
		const seen = actual === undefined ? '. Not shown' : `. On screen: ${literal(actual)}`;
		return `- ${typed}: ${prose(rule)}${run === 'demo' ? seen : ''}`;
	});
	const heading = `### ${scenario.requirement} (${scenario.title})`;
	return [heading, rules.join('\n'), `${fence}text\n${text.replace(/\n$/, '')}\n${fence}`];
}

/** The Markdown to hand in. */
export function renderReport(findings: Findings, date: string, version: string): string {
	const {run, suite, identity, verdicts, transcripts} = findings;
	const facts = [...identityRows(identity), ['Date', date], ['Blindshot version', version]] as const;
	const blocks = [
		REPORT_HEADING,
		facts.map(([label, value]) => `- ${label}: ${literal(value)}`).join('\n'),
		'## Checklist',
		RUNS[run],
		outcomesOf(findings)
			.map(outcome => checklistItem(outcome, findings))
			.join('\n'),
		...conclude(suite, verdicts),
		...(transcripts.length > 0
			? [run === 'demo' ? '## Steps, and the last frame of each scenario' : '## Transcripts']
			: []),
		...transcripts.flatMap(transcript => transcriptSection(transcript, findings)),
	];
	return `${blocks.join('\n\n')}\n`;
}

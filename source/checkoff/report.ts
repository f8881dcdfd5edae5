import {identityRows} from '../profile/identity.js';
import {type Findings, type Outcome, outcomesOf, type Transcript} from './findings.js';
import {summaryLines} from './runner.js';

export const REPORT_HEADING = '# Blindshot checkoff';

/** A run of backticks longer than any in the text, so that the text cannot close its own code span or block. */
function fenceFor(text: string, least: number): string {
	return '`'.repeat(Math.max(least, ...(text.match(/`+/g) ?? []).map(run => run.length + 1)));
}

/** Wraps text in a code span, so that Markdown neither formats it nor turns it into a link. */
function codeSpan(text: string): string {
	const fence = fenceFor(text, 1);
	return text.includes('`') ? `${fence} ${text} ${fence}` : `${fence}${text}${fence}`;
}

const RUNS = {
	text: 'Each scenario was typed into plain mode, and judged by what that printed.',
	demo: 'Each scenario was played on the full screen, and judged by the frames that were drawn.',
};

const escapeTildes = (text: string): string => text.replaceAll('~', '\\~');

function checklistItem(
	{id, game, requirement, kind, result, failure, evidence, note}: Outcome,
	{run}: Findings,
): string {
	const passed = run === 'demo' && kind === 'scenario' ? 'Shown and passed' : 'Passed';
	const words = {passed, failed: `**Failed** at ${codeSpan(failure ?? '')}`, 'not run': '**Not run**'}[result];
	return [
		`- [${result === 'passed' ? 'x' : ' '}] ${escapeTildes(requirement)} (${codeSpan(`${game} ${id}`)}). ${words}`,
		...(evidence
			? [`  - Called ${evidence.calls}: ${evidence.cases} cases, such as ${codeSpan(evidence.example)}`]
			: []),
		...(note ? [`  - ${codeSpan(note)}`] : []),
	].join('\n');
}

function transcriptSection({scenario, results, text}: Transcript, {run}: Findings): string[] {
	const fence = fenceFor(text, 3);
	const rules = scenario.steps.map(({rule, answers}, index) => {
		const typed = answers.length > 0 ? `Type ${answers.map(codeSpan).join(', ')}` : 'Look';
		const actual = results[index]?.actual.join(' ');
		const seen = actual === undefined ? '. Not shown' : `. On screen: ${codeSpan(actual)}`;
		return `- ${typed}: ${escapeTildes(rule)}${run === 'demo' ? seen : ''}`;
	});
	const heading = `### ${scenario.requirement} (${scenario.title})`;
	return [heading, rules.join('\n'), `${fence}text\n${text.replace(/\n$/, '')}\n${fence}`];
}

export function renderReport(findings: Findings, date: string, version: string): string {
	const {run, suite, identity, verdicts, transcripts} = findings;
	const facts = [...identityRows(identity), ['Date', date], ['Blindshot version', version]] as const;
	const blocks = [
		REPORT_HEADING,
		facts.map(([label, value]) => `- ${label}: ${codeSpan(value)}`).join('\n'),
		'## Checklist',
		RUNS[run],
		outcomesOf(findings)
			.map(outcome => checklistItem(outcome, findings))
			.join('\n'),
		...summaryLines(suite, verdicts),
		...(transcripts.length > 0
			? [run === 'demo' ? '## Steps, and the last frame of each scenario' : '## Transcripts']
			: []),
		...transcripts.flatMap(transcript => transcriptSection(transcript, findings)),
	];
	return `${blocks.join('\n\n')}\n`;
}

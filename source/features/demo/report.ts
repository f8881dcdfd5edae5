import {identityRows} from '../../saves/profile.js';
import {codeBlock, codeSpan} from '../../system/markdown.js';
import {type Findings, type Outcome, outcomesOf, type Transcript} from './findings.js';
import {REFERENCE_NOTICE, summaryLines} from './runner.js';

export const REPORT_HEADING = '# Blindshot checkoff';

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

/** How many items of a report's checklist were run, whether they passed or failed. */
export function countResults(report: string): number {
	return report.match(/^- \[[x ]\] (?!.*\*\*Not run\*\*)/gm)?.length ?? 0;
}

function transcriptSection({scenario, results, text}: Transcript, {run}: Findings): string[] {
	const rules = scenario.steps.map(({rule, answers}, index) => {
		const typed = answers.length > 0 ? `Type ${answers.map(codeSpan).join(', ')}` : 'Look';
		const actual = results[index]?.actual.join(' ');
		const seen = actual === undefined ? '. Not shown' : `. On screen: ${codeSpan(actual)}`;
		return `- ${typed}: ${escapeTildes(rule)}${run === 'demo' ? seen : ''}`;
	});
	const heading = `### ${scenario.requirement} (${scenario.title})`;
	return [heading, rules.join('\n'), codeBlock(text)];
}

export function renderReport(findings: Findings, date: string, version: string): string {
	const {run, suite, identity, verdicts, transcripts} = findings;
	const facts = [...identityRows(identity), ['Date', date], ['Blindshot version', version]] as const;
	const blocks = [
		REPORT_HEADING,
		REFERENCE_NOTICE,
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

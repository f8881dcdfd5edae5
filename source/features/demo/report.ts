import {type Identity, identityRows} from '../../saves/profile.js';
import {codeBlock, codeSpan} from '../../system/markdown.js';
import {type Findings, listOutcomes, type Outcome, REFERENCE_NOTICE, summarize} from './findings.js';
import type {Scenario} from './scenario.js';
import {isScenario} from './suite.js';

export const REPORT_HEADING = '# Blindshot checkoff';

const escapeTildes = (text: string): string => text.replaceAll('~', '\\~');

function renderItem({id, game, requirement, kind, result, failure, evidence, note}: Outcome, isDemo: boolean): string {
	const words = {
		passed: isDemo && kind === 'scenario' ? 'Shown and passed' : 'Passed',
		failed: `**Failed** at ${codeSpan(failure ?? '')}`,
		'not run': '**Not run**',
		'not filled in': '**Not filled in**',
	}[result];
	const lines = [
		`- [${result === 'passed' ? 'x' : ' '}] ${escapeTildes(requirement)} (${codeSpan(`${game} ${id}`)}). ${words}`,
		evidence && `  - Called ${evidence.calls}: ${evidence.cases} cases, such as ${codeSpan(evidence.example)}`,
		note && `  - ${codeSpan(note)}`,
	];
	return lines.filter(Boolean).join('\n');
}

/** How many items of a report's checklist were run, whether they passed or failed. */
export function countResults(report: string): number {
	return report.match(/^- \[[x ]\] (?!.*\*\*Not run\*\*)/gm)?.length ?? 0;
}

function renderSteps({id, requirement, title, steps}: Scenario, findings: Findings): string[] {
	const transcript = findings.transcripts?.[id];
	const rules = steps.map(({rule, answers}, index) => {
		const typed = answers.length > 0 ? `Type ${answers.map(codeSpan).join(', ')}` : 'Look';
		const actual = findings.steps[id]?.[index]?.actual;
		const seen = actual ? `. On screen: ${codeSpan(actual)}` : '. Not shown';
		return `- ${typed}: ${escapeTildes(rule)}${transcript ? '' : seen}`;
	});
	return [`### ${requirement} (${title})`, rules.join('\n'), ...(transcript ? [codeBlock(transcript)] : [])];
}

export function renderReport(findings: Findings, identity: Identity, date: string, version: string): string {
	const isDemo = !findings.transcripts;
	const outcomes = listOutcomes(findings, identity);
	const played = findings.suite.filter(isScenario).filter(({id}) => findings.steps[id]);
	const facts = [...identityRows(identity), ['Date', date], ['Blindshot version', version]] as const;
	const blocks = [
		REPORT_HEADING,
		`${REFERENCE_NOTICE} This report is no proof of a student's work.`,
		facts.map(([label, value]) => `- ${label}: ${codeSpan(value)}`).join('\n'),
		'## Checklist',
		`Each scenario was typed into ${isDemo ? 'the full screen' : 'plain mode'}, and judged by what the game answered.`,
		outcomes.map(outcome => renderItem(outcome, isDemo)).join('\n'),
		...summarize(outcomes),
		...(played.length > 0 ? [isDemo ? '## Steps' : '## Transcripts'] : []),
		...played.flatMap(scenario => renderSteps(scenario, findings)),
	];
	return `${blocks.join('\n\n')}\n`;
}

import {type Identity, identityRows} from '../profile/identity.js';
import type {Verdict} from './runner.js';
import type {Scenario} from './scenario.js';

/** A scenario as plain mode printed it. */
export type Transcript = {readonly scenario: Scenario; readonly text: string};

/** Everything that a checkoff in text form found. */
export type Findings = {
	readonly verdicts: readonly Verdict[];
	readonly transcripts: readonly Transcript[];
	readonly conclusion: readonly string[];
};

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

function checklistItem({id, game, title, failure}: Verdict): string {
	const item = `${literal(`${game} ${id}`)}: ${title.replaceAll('~', '\\~')}`;
	return failure ? `- [ ] ${item}. **Failed** at ${literal(failure)}` : `- [x] ${item}`;
}

function transcriptSection({scenario, text}: Transcript): string[] {
	const fence = fenceFor(text, 3);
	const rules = scenario.steps.map(({rule, answers}) => {
		const typed = answers.length > 0 ? `Type ${answers.map(literal).join(', ')}` : 'Look';
		return `- ${typed}: ${rule.replaceAll('~', '\\~')}`;
	});
	return [`### ${scenario.title}`, rules.join('\n'), `${fence}text\n${text.replace(/\n$/, '')}\n${fence}`];
}

/** The Markdown to hand in. */
export function renderReport(findings: Findings, identity: Identity, date: string, version: string): string {
	const facts = [...identityRows(identity), ['Date', date], ['Blindshot version', version]] as const;
	const blocks = [
		REPORT_HEADING,
		facts.map(([label, value]) => `- ${label}: ${literal(value)}`).join('\n'),
		'## Checklist',
		findings.verdicts.map(checklistItem).join('\n'),
		...findings.conclusion,
		'## Transcripts',
		...findings.transcripts.flatMap(transcriptSection),
	];
	return `${blocks.join('\n\n')}\n`;
}

// The checklist of a checkoff, as lines for the shell and as a Markdown report.
import {hostname} from 'node:os';
import {basename, resolve} from 'node:path';
import {printable} from '../../../engine/text.js';
import {type Identity, loginName} from '../../../saves/profile.js';
import {VERSION} from '../../../system/flags.js';
import {codeBlock, codeSpan} from '../../../system/markdown.js';
import {reportDate} from '../../../system/report.js';
import type {Checkoff, Item} from './checkoff.js';
import type {Run} from './examiner.js';

/** A student is known by the name of their file or folder. */
export const nameStudent = (path: string): string => printable(basename(resolve(path)).replace(/\.(cpp|zip)$/i, ''));

/** It names the student, so that one student's report never replaces another's. */
export const formatHeading = (path: string): string => `# Lab checkoff of ${codeSpan(nameStudent(path))}`;

export const MARKS: Record<Item['status'], string> = {seen: '✓', wrong: '✗', unknown: '?', 'not seen': '·'};

/** The run as a terminal would show it, with a line above each reply that was wrong. */
export function transcribe({lines, replies, findings}: Run, mark = (fault: string): string => fault): string[] {
	const shown = replies.map(({text}, step) => {
		const faults = findings.filter(finding => finding.step === step && finding.fault);
		// The marks go before the last line, which is the next prompt.
		const prompt = text.lastIndexOf('\n') + 1;
		const marks = faults
			.map(({fault, isUnknown}) => `${mark(`${isUnknown ? MARKS.unknown : MARKS.wrong} ${fault}`)}\n`)
			.join('');
		return text.slice(0, prompt) + marks + text.slice(prompt) + (step < lines.length ? `${lines[step]}\n` : '');
	});
	return shown.join('').split('\n');
}

export function summarize({items, award}: Checkoff): string {
	const count = (wanted: Item['status']): number => items.filter(({status}) => status === wanted).length;
	const wrong = count('wrong') > 0 && `${count('wrong')} wrong`;
	return [`${count('seen')} of ${items.length} seen`, wrong, award].filter(Boolean).join(', ');
}

export function describeCheckoff(checkoff: Checkoff): string[] {
	const faults = checkoff.items.flatMap(({label, status, fault}) =>
		status === 'seen' ? [] : `${status.padEnd(10)}${label}${fault ? `: ${fault}` : ''}`,
	);
	return [`${printable(checkoff.path)}: ${summarize(checkoff)}`, ...faults];
}

/** How many requirements a report has a result for. */
export function countResults(report: string): number {
	return report.split('\n## Run')[0]?.match(/^- \[[x ]\] .*\*\*(seen|wrong|unknown)\*\*/gm)?.length ?? 0;
}

export function renderReport(checkoff: Checkoff, {name, euid}: Identity): string {
	const {path, game, hash, items, runs} = checkoff;
	const facts = {
		Path: path,
		Assignment: game.title,
		'SHA-256': hash,
		'Checked by': [name, euid].filter(Boolean).join(', '),
		Login: `${loginName()}@${hostname()}`,
		Time: reportDate(),
		'Blindshot version': VERSION,
	};
	const checklist = items.map(
		({label, status, fault}) =>
			`- [${status === 'seen' ? 'x' : ' '}] ${label}: **${status}**${fault ? `. ${codeSpan(printable(fault))}` : ''}`,
	);
	const blocks = [
		formatHeading(path),
		Object.entries(facts)
			.map(([label, value]) => `- ${label}: ${codeSpan(printable(value))}`)
			.join('\n'),
		checklist.join('\n'),
		summarize(checkoff),
		...runs.flatMap((run, index) => [`## Run ${index + 1}`, codeBlock(transcribe(run).join('\n'))]),
	];
	return `${blocks.join('\n\n')}\n`;
}

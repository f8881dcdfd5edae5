// Results as text, a table, JSON and Markdown.
import {printable} from '../../engine/text.js';
import {codeBlock, codeSpan} from '../../system/markdown.js';
import {alignColumns, type Table} from '../../system/table.js';
import type {Status, Step} from './assignment.js';
import {type Check, hasPassed, isPass, type Submission} from './results.js';

export const REPORT_HEADING = '# Blindshot check';

const STATUSES: readonly Status[] = ['passed', 'note', 'failed', 'unknown'];

const MAX_OUTPUT_LINES = 24;

/** A step as it would look in a terminal: what was typed, after a `>`, and the end of what was printed. */
export function stepLines({input, output}: Step): string[] {
	const printed = output.split('\n').filter(line => line.trim());
	const shown = printed.slice(-MAX_OUTPUT_LINES).map(line => line.trimEnd().slice(0, 300));
	return [...(input === undefined ? [] : [`> ${input}`]), ...shown];
}

/** Such as `11 passed, 2 failed`. */
export function countsOf({checks}: Submission): string {
	const counts = STATUSES.map(status => [checks.filter(check => check.status === status).length, status] as const);
	return counts.flatMap(([count, status]) => (count > 0 ? `${count} ${status}` : [])).join(', ');
}

/** What a solution was built and run with, in a line. */
export function describeTools({tools}: Submission): string[] {
	return tools
		? [`Compiler: ${printable(tools.compiler)}. Sandbox: ${tools.sandbox}. Sanitizers: ${tools.sanitizers}.`]
		: [];
}

/** Each warning, and under it the line of code. */
export function warningLines({warnings = []}: Check): string[] {
	return warnings.flatMap(({file, line, message, code}) => [
		`Warning at ${printable(file)}:${line}: ${message}`,
		`  ${code}`,
	]);
}

/** Why a check did not simply pass. */
export function detailLines(check: Check): string[] {
	const {expected, actual, layout, steps = []} = check;
	const reasons = [expected && `Expected: ${expected}`, actual && (expected ? `Instead:  ${actual}` : actual), layout];
	return [
		...warningLines(check),
		...reasons.filter(line => line !== undefined),
		...steps.flatMap(stepLines).map(line => `  ${line}`),
	];
}

/** Every check of one submission, with the details of each that has any. */
export function describeSubmission(submission: Submission): string[] {
	const {path, game, checks, byHand} = submission;
	const list = alignColumns(checks.map(({status = 'unknown', id, rule}) => [status, id, rule]));
	const details = checks.flatMap(check =>
		check.actual ? ['', `${check.id}: ${check.rule}`, ...detailLines(check).map(line => `  ${line}`)] : [],
	);
	return [
		`${game ? `${game.title}: ` : ''}${printable(path)}`,
		'',
		...list,
		...details,
		'',
		...describeTools(submission),
		countsOf(submission),
		...(byHand.length > 0 ? ['', 'Only a person can check:', ...byHand.map(item => `- ${item}`)] : []),
	];
}

/** What is wrong with a submission, in a line. */
function problemsOf({game, checks}: Submission): string {
	const idsOf = (status: Status): string[] => checks.flatMap(check => (check.status === status ? check.id : []));
	if (!game) return printable(checks[0]?.actual ?? '');
	if (idsOf('failed').includes('build')) return 'failed build';
	return STATUSES.slice(1)
		.flatMap(status => (idsOf(status).length > 0 ? `${status} ${idsOf(status).join(' ')}` : []))
		.join('; ');
}

/** The path or, in Canvas's download, the student's name and id. */
function formatOwner({path, student}: Submission): string {
	return printable(path) + (student?.isLate ? ' (late)' : '');
}

/** A row for each submission, and the totals. */
export function describeAll(submissions: readonly Submission[]): string[] {
	const rows = submissions.map(submission => {
		const {game, checks} = submission;
		const result = `${hasPassed(submission) ? 'pass' : 'FAIL'} ${checks.filter(isPass).length}/${checks.length}`;
		return [formatOwner(submission), game?.title ?? '-', result, problemsOf(submission)];
	});
	const isDownload = submissions.some(({student}) => student);
	const advice = isDownload ? 'Add --report FILE to see the failures.' : 'Check one path alone to see its failures.';
	return [
		...alignColumns([[isDownload ? 'Student' : 'Path', 'Game', 'Result', 'Details'], ...rows]),
		'',
		`${submissions.filter(hasPassed).length} of ${submissions.length} passed. ${advice}`,
		...new Set(submissions.flatMap(describeTools)),
		...(submissions.some(({game}) => game) ? ['', 'Only a person can check:'] : []),
		...new Set(submissions.flatMap(({game, byHand}) => byHand.map(item => `- ${game?.title}: ${item}`))),
	];
}

/** A row for each submission, with a column for each check. */
export function toTable(submissions: readonly Submission[]): Table {
	const ids = [...new Set(submissions.flatMap(({checks}) => checks.map(({id}) => id)))];
	const owner = submissions.some(({student}) => student) ? ['id', 'name', 'late'] : [];
	const rows = submissions.map(submission => {
		const {path, student, game, checks, hash = '', tools} = submission;
		const statuses = ids.map(id => checks.find(check => check.id === id)?.status ?? '');
		return [
			printable(path),
			game?.name ?? '',
			String(hasPassed(submission)),
			checks.filter(isPass).length,
			checks.length,
			...statuses,
			hash,
			tools?.sandbox ?? '',
			...(student ? [student.id, printable(student.name), String(student.isLate)] : owner.map(() => '')),
		];
	});
	return [['path', 'game', 'passed', 'checks_passed', 'checks', ...ids, 'sha256', 'sandbox', ...owner], ...rows];
}

/** The output of `check --json`. Its keys must not change. */
export function toJson(submissions: readonly Submission[]): string {
	const entries = submissions.map(submission => ({
		path: submission.path,
		id: submission.student?.id,
		name: submission.student?.name,
		late: submission.student?.isLate,
		game: submission.game?.name ?? null,
		passed: hasPassed(submission),
		sha256: submission.hash ?? null,
		...submission.tools,
		checks: submission.checks.map(({steps, ...check}) => ({
			...check,
			steps: steps?.map(({input, output}) => ({input, output})),
		})),
		byHand: submission.byHand,
	}));
	return JSON.stringify({submissions: entries}, undefined, 2);
}

/** The Markdown report. `facts` say who ran the check, where and when. */
export function toReport(submissions: readonly Submission[], facts: Readonly<Record<string, string>>): string {
	const sections = submissions.flatMap(submission => {
		const {game, hash, checks, byHand} = submission;
		return [
			`## ${codeSpan(formatOwner(submission))}`,
			`${game?.title ?? 'No solution'}: ${countsOf(submission)}.${hash ? ` SHA-256 of the sources: ${codeSpan(hash)}` : ''}`,
			...describeTools(submission),
			checks
				.map(
					check => `- [${isPass(check) ? 'x' : ' '}] ${codeSpan(check.id)} ${check.status ?? 'unknown'}. ${check.rule}`,
				)
				.join('\n'),
			...checks.flatMap(check => (check.actual ? [`### ${check.id}`, codeBlock(detailLines(check).join('\n'))] : [])),
			...(byHand.length > 0 ? ['### Only a person can check', byHand.map(item => `- [ ] ${item}`).join('\n')] : []),
		];
	});
	const header = Object.entries(facts).map(([label, value]) => `- ${label}: ${codeSpan(printable(value))}`);
	return `${[REPORT_HEADING, header.join('\n'), ...sections].join('\n\n')}\n`;
}

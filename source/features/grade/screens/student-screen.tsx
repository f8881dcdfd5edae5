import {Problem} from '../../../engine/problem.js';
import {asPlainText, printable} from '../../../engine/text.js';
import {errorReason} from '../../../system/causes.js';
import {decodeText} from '../../../system/encoding.js';
import {readStudentFiles, type Student} from '../../../system/students.js';
import type {App} from '../../../ui/app.js';
import {pressCommon} from '../../../ui/common-keys.js';
import type {Help} from '../../../ui/help.js';
import {commandOf, moveInList, type Next, type Screen} from '../../../ui/screen.js';
import {formScreen} from '../../../ui/screens/form/screen.js';
import {textScreen} from '../../../ui/screens/text-screen.js';
import {tones} from '../../../ui/theme.js';
import {createChecker} from '../../check/checker.js';
import {detailLines} from '../../check/output.js';
import type {Answers} from '../../check/program.js';
import {checkoffScreen} from '../../check/screens/checkoff-screen.js';
import {stepsScreen} from '../../check/screens/screen.js';
import type {SandboxFinder} from '../../check/toolchain.js';
import {findResults} from '../check-class.js';
import type {Score} from '../grades.js';
import type {Grade, Grading} from '../grading.js';
import {parsePoints} from '../sheet.js';
import {pagerScreen} from './pager.js';
import {StudentPage} from './student-page.js';

/** What the grading screens share. */
export type Context = {
	readonly app: App;
	readonly grading: Grading;
	readonly isSandboxed: boolean;
	readonly getSandbox: SandboxFinder;
};

export const HELP: Help = {
	keys: [
		['arrows', 'choose a student or row'],
		['enter', 'open, or set the points'],
		['f', "see a row's failure"],
		['s', 'read the source'],
		['p', 'play the program'],
	],
	rules: [
		{
			title: 'Grading',
			lines: [
				'Each decision is saved at once.',
				'Quitting writes grades and feedback.',
				'Only final grades go in grades.csv.',
				'?  you must set its points',
				'*  you have set them',
				'!  it has changed since: set it again',
			],
		},
	],
};

async function sourceScreen(app: App, student: Student, back: () => Screen): Promise<Screen> {
	const files = await readStudentFiles(student);
	if (files instanceof Problem) return textScreen(app, 'Source', [printable(files.message)], back);
	// The files that are not C++ come last, by name alone.
	const lines = [...files]
		.sort(([, a], [, b]) => Number(!a) - Number(!b))
		.flatMap(([name, content]) => {
			const heading = tones.accent(printable(name));
			if (!content || content instanceof Problem) return `${heading}  ${printable(content?.message ?? 'is not C++')}`;
			const text = asPlainText(decodeText(content)).split('\n');
			return [heading, ...text.map((line, index) => `${tones.quiet(String(index + 1).padStart(4))} ${line}`)];
		});
	return pagerScreen(app, {title: 'Source', lines}, back);
}

/** Plays the program as at a checkoff. If the instructor answers its questions, it is checked again with the answers. */
function playScreen({app, grading, isSandboxed, getSandbox}: Context, grade: Grade, back: () => Screen): Screen {
	const {student} = grade;
	const checkAgain = (answers: Answers): Screen => {
		const next = findResults(createChecker(getSandbox), student, answers)
			.then(results => grading.improveResults(grade, results))
			.then(back, error => textScreen(app, 'Cannot check', [printable(errorReason(error))], back));
		// The tick lets this page be drawn before keys start to wait.
		const waiting = textScreen(app, 'Grade', ['Checking it again with your answers...'], back);
		return {...waiting, tickIn: 'now', update: () => ({...waiting, loading: next})};
	};
	return checkoffScreen(app, student.path, {
		student,
		isSandboxed,
		back,
		done: ({answers}) =>
			answers && grade.outcome.checks.some(({status}) => status === 'unknown') ? checkAgain(answers) : back(),
	});
}

/** The keys that act on a whole student, in the class's list or on their own page. */
export function pressOnStudent(context: Context, grade: Grade, command: string, here: () => Screen): Next {
	if (command === 's') return {...here(), loading: sourceScreen(context.app, grade.student, here)};
	return command === 'p' ? playScreen(context, grade, here) : undefined;
}

function decisionForm(
	{app, grading}: Context,
	grade: Grade,
	score: Score,
	back: () => Screen,
	saved: () => Screen,
): Screen {
	const {criterion, decision} = score;
	return formScreen(app, {
		title: printable(`${criterion.id}: ${grade.name}`),
		action: 'save',
		rows: [
			{
				name: 'points',
				label: `Points of ${criterion.points}`,
				hint: printable(`${criterion.rule} An empty answer takes your decision back.`).trim(),
				initial: String(score.points ?? ''),
			},
			{name: 'remark', label: 'Remark', hint: 'The student reads it.', initial: printable(decision?.remark ?? '')},
		],
		back,
		submit(answerTo) {
			const [typed, remark] = [answerTo('points').trim(), answerTo('remark').trim()];
			const points = parsePoints(typed);
			// A new remark with no points would be lost.
			const isTakenBack = !typed && ['', decision?.remark].includes(remark);
			if (!isTakenBack && (points === undefined || points > criterion.points))
				return new Problem(`Give a number from 0 to ${criterion.points}.`);
			return grading.decide(grade, criterion.id, points, remark) ?? saved();
		},
	});
}

/** One student's rows of the rubric. It opens on the first that needs a person, or else the first that lost points. */
export function studentScreen(context: Context, student: Student, back: () => Screen, chosen?: number): Screen {
	const {app, grading} = context;
	const grade = grading.grades.find(each => each.student === student) as Grade;
	const {scores} = grade;
	const results = grading.readResults(grade);
	const show = (selected: number): Screen => {
		const here = (): Screen => studentScreen(context, student, back, selected);
		const score = scores[selected] as Score;
		const waiting = scores.findIndex(each => each.needsPerson && each !== score);
		const moveOn = (): Screen =>
			studentScreen(context, student, back, score.needsPerson && waiting >= 0 ? waiting : selected);
		const check = results.checks.find(({id}) => id === score.criterion.id);
		return {
			element: <StudentPage {...{grade, selected, check}} pointsPossible={grading.pointsPossible} />,
			update(event) {
				const command = event.name === 'pick' && event.index === selected ? 'enter' : commandOf(event);
				if (command === 'enter') return decisionForm(context, grade, score, here, moveOn);
				const moved = event.name === 'pick' ? event.index : moveInList(command, selected, scores.length);
				if (moved !== undefined) return show(moved);
				if (command !== 'f' || !check?.actual)
					return pressOnStudent(context, grade, command, here) ?? pressCommon(app, event, here, back, HELP);
				if (check.steps?.some(({input}) => input !== undefined)) return stepsScreen(app, results, check, here);
				return pagerScreen(app, {title: check.id, lines: detailLines(check).flatMap(line => line.split('\n'))}, here);
			},
		};
	};
	const first = scores.find(({needsPerson}) => needsPerson) ?? scores.find(({status}) => status === 'failed');
	return show(chosen ?? (first ? scores.indexOf(first) : 0));
}

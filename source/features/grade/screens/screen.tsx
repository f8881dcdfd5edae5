import {Problem} from '../../../engine/problem.js';
import {printable} from '../../../engine/text.js';
import {errorReason} from '../../../system/causes.js';
import {warn} from '../../../system/failure.js';
import {findSandbox, NO_SANDBOX} from '../../../system/sandbox.js';
import type {App} from '../../../ui/app.js';
import {pressCommon} from '../../../ui/common-keys.js';
import {Lines} from '../../../ui/components/lines.js';
import {Page} from '../../../ui/components/page.js';
import {commandOf, moveInList, QUIT, type Screen} from '../../../ui/screen.js';
import {formScreen} from '../../../ui/screens/form/screen.js';
import {textScreen} from '../../../ui/screens/text-screen.js';
import {tones} from '../../../ui/theme.js';
import {faultScreen} from '../../check/screens/fault-screen.js';
import {parseTypedPath} from '../../check/screens/screen.js';
import type {SandboxFinder} from '../../check/toolchain.js';
import type {Grade} from '../grading.js';
import {type GradeRequest, openGrading, writeOutputs} from '../open.js';
import {summarize} from '../summary.js';
import {ClassPage} from './class-page.js';
import {type Context, HELP, pressOnStudent, studentScreen} from './student-screen.js';

const BAR_COLUMNS = 30;

/** Those who need a person come first, so deciding one student brings the next under the cursor. */
export function classScreen(context: Context, selected = 0): Screen {
	const {app, grading} = context;
	const grades = [...grading.grades].sort((a, b) => Number(a.isFinal) - Number(b.isFinal));
	const grade = grades[selected] as Grade;
	const here = (): Screen => classScreen(context, selected);
	return {
		element: <ClassPage grading={grading} grades={grades} selected={selected} />,
		update(event) {
			const command = event.name === 'pick' && event.index === selected ? 'enter' : commandOf(event);
			if (command === 'enter') return studentScreen(context, grade.student, here);
			const moved = event.name === 'pick' ? event.index : moveInList(command, selected, grades.length);
			if (moved !== undefined) return classScreen(context, moved);
			return pressOnStudent(context, grade, command, here) ?? pressCommon(app, event, here, undefined, HELP);
		},
	};
}

/** Checks a class, and then lists it. With no form to go `back` to, bad input ends the program with its message. */
export function gradeScreen(
	app: App,
	request: GradeRequest,
	back?: () => Screen,
	isSandboxed = app.launch.isSandboxed,
): Screen {
	const warnings: string[] = [];
	let [done, total] = [0, 0];
	let fault: Problem | undefined;
	let next: (() => Screen | typeof QUIT) | undefined;
	const getSandbox: SandboxFinder = async compiler => {
		const sandbox = isSandboxed ? await findSandbox(compiler) : NO_SANDBOX;
		if (sandbox instanceof Problem) fault = sandbox;
		return sandbox;
	};
	const onProgress = (...progress: [number, number]): void => {
		[done, total] = progress;
		app.refresh();
	};
	app.onExit.set('grade', () => ({lines: ['No grades were written. Run it again to go on.'], hasFailed: true}));
	void openGrading(request, app.definitions, {getSandbox, onProgress, onWarning: line => warnings.push(line)})
		.then(grading => {
			app.onExit.set('grade', async () => {
				for (const warning of [...warnings, ...(await writeOutputs(grading))]) warn(warning);
				return {lines: summarize(grading)};
			});
			next = () => classScreen({app, grading, isSandboxed, getSandbox});
		})
		.catch(error => {
			if (back) app.onExit.delete('grade');
			else app.onExit.set('grade', () => Promise.reject(error));
			next = () => {
				if (fault) return faultScreen(app, fault, () => gradeScreen(app, request, back, false), back ?? app.menu);
				return back ? textScreen(app, 'Cannot grade', [printable(errorReason(error))], back) : QUIT;
			};
		})
		.then(() => app.refresh());
	const show = (): Screen => {
		const filled = Math.floor((BAR_COLUMNS * done) / (total || 1));
		const bar = tones.accent('█'.repeat(filled)) + tones.quiet('·'.repeat(BAR_COLUMNS - filled));
		return {
			element: (
				<Page title="Grade" keys={[['q', 'stop, and keep what is checked']]} columns={BAR_COLUMNS}>
					<Lines lines={[total ? `Checked ${done} of ${total}` : 'Reading the submissions...', bar]} />
				</Page>
			),
			isListening: true,
			update: event => (commandOf(event) === 'q' ? QUIT : (next ?? show)()),
		};
	};
	return show();
}

const QUESTIONS = [
	{name: 'path', label: 'Submissions', hint: "Canvas's zip, or a folder with one entry for each student."},
	{name: 'roster', label: 'Roster', hint: "The export of Canvas's grade book.", placeholder: 'none'},
	{name: 'assignment', label: 'Assignment', hint: "The grade book's column.", placeholder: "the handout's"},
	{name: 'out', label: 'Write to', hint: 'The folder for the grades and the feedback.', placeholder: 'grading'},
];

export function gradeForm(app: App, back: () => Screen, initial = (_name: string): string => ''): Screen {
	return formScreen(app, {
		title: 'Grade a class',
		action: 'grade',
		rows: QUESTIONS.map(row => ({...row, initial: initial(row.name)})),
		back,
		submit(answerTo) {
			const [path, roster, assignment, out] = QUESTIONS.map(({name}) => parseTypedPath(answerTo(name)) || undefined);
			if (!path) return new Problem("Give the path of Canvas's download, such as submissions.zip.");
			return gradeScreen(app, {path, roster, assignment, out}, () => gradeForm(app, back, answerTo));
		},
	});
}

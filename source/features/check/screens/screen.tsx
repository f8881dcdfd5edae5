import {homedir} from 'node:os';
import {Problem} from '../../../engine/problem.js';
import {printable} from '../../../engine/text.js';
import {findSandbox, NO_SANDBOX} from '../../../system/sandbox.js';
import type {App} from '../../../ui/app.js';
import {pressCommon} from '../../../ui/common-keys.js';
import type {Help} from '../../../ui/help.js';
import {commandOf, moveInList, type Next, type Screen} from '../../../ui/screen.js';
import {formScreen} from '../../../ui/screens/form/screen.js';
import {createChecker} from '../checker.js';
import type {Answers} from '../conversation.js';
import {countsOf} from '../output.js';
import {type Check, hasPassed, type Submission} from '../results.js';
import {watchSubmission} from '../watch.js';
import {ChecklistPage} from './checklist-page.js';
import {checkoffScreen} from './checkoff-screen.js';
import {faultScreen} from './fault-screen.js';
import {StepsPage} from './steps-page.js';

const HELP: Help = {
	keys: [
		['arrows', 'choose a check or step'],
		['enter', 'step through a failure'],
		['p', 'play it, and answer its questions'],
		['r', 'check again'],
	],
	rules: [
		{
			title: 'Checking',
			lines: [
				'Your program is built, then played.',
				'Each line is a rule of the handout.',
				'Saving a file checks it again.',
			],
		},
	],
};

/** The program that was checked last, as far as it got. */
export const lastChecked = new WeakMap<App, Submission>();

/** Steps through the game that shows one check's failure, until the student saves a file. */
export function stepsScreen(
	app: App,
	{game}: Submission,
	check: Check,
	back: () => Screen,
	isStale = () => false,
): Screen {
	const steps = check.steps ?? [];
	const show = (index: number): Screen => {
		const view = steps[index]?.view;
		const board = game && view ? app.presenters(game).drawScene(view).board : undefined;
		return {
			element: <StepsPage check={check} index={index} board={board} />,
			isListening: true,
			update(event) {
				if (event.name === 'change') return isStale() ? back() : undefined;
				const [next, previous] = [index + 1, index - 1];
				const moves = {
					right: next,
					down: next,
					enter: next,
					left: previous,
					up: previous,
					home: 0,
					end: steps.length - 1,
				};
				const moved = (moves as Record<string, number>)[commandOf(event)];
				if (moved === undefined) return pressCommon(app, event, () => show(index), back, HELP);
				return steps[moved] && show(moved);
			},
		};
	};
	return show(0);
}

type Request = {
	readonly path: string;
	readonly starter?: string;
	readonly isSandboxed?: boolean;
	readonly answers?: Answers;
};

/** Checks the solution at a path, and shows the checklist as it fills in. Saving a file starts it again. */
export function checkScreen(app: App, request: Request, back: () => Screen): Screen {
	const {path, starter, answers, isSandboxed = app.launch.isSandboxed} = request;
	const running = new AbortController();
	let submission: Submission = {path, checks: [{id: 'build', rule: ''}], byHand: []};
	let fault: Problem | undefined;
	let isStale = false;
	const onProgress = (latest: Submission | Problem): void => {
		if (running.signal.aborted) return;
		if (latest instanceof Problem) fault = latest;
		else submission = latest;
		lastChecked.set(app, submission);
		app.refresh();
	};
	lastChecked.set(app, submission);
	app.onExit.set('check', () => ({
		lines: [`${printable(path)}: ${countsOf(submission) || 'not checked'}`],
		hasFailed: !hasPassed(submission),
	}));
	const check = createChecker(isSandboxed ? findSandbox : async () => NO_SANDBOX);
	void check(path, {onProgress, starter, answers, signal: running.signal}).then(onProgress);
	const onSave = (): void => {
		isStale = true;
		app.refresh();
	};
	void watchSubmission(path, onSave, running.signal);
	const leaveFor = (next: () => Screen) => (): Screen => {
		running.abort();
		return next();
	};
	const restart = (next: Request): (() => Screen) => leaveFor(() => checkScreen(app, next, back));
	const play = leaveFor(() =>
		checkoffScreen(app, path, {
			starter,
			isSandboxed,
			back: restart(request),
			done: played => restart({...request, answers: played.answers ?? answers})(),
		}),
	);
	const show = (chosen?: number): Screen => {
		if (fault) return faultScreen(app, fault, restart({...request, isSandboxed: false}), leaveFor(back));
		if (isStale) return restart(request)();
		const {checks} = submission;
		// Until the student moves, the first failure is chosen for them.
		const selected =
			chosen ??
			Math.max(
				0,
				checks.findIndex(({status}) => status === 'failed'),
			);
		const open = (index: number): Next => {
			const check = checks[index];
			return check?.steps
				? stepsScreen(
						app,
						submission,
						check,
						() => show(index),
						() => isStale,
					)
				: show(index);
		};
		return {
			element: <ChecklistPage submission={submission} selected={selected} />,
			isListening: true,
			update(event) {
				const command = commandOf(event);
				const moved = moveInList(command, selected, checks.length);
				if (command === 'change' || moved !== undefined) return show(moved ?? chosen);
				if (event.name === 'pick') return event.index === selected ? open(selected) : show(event.index);
				if (command === 'p' && checks[0]?.status === 'passed') return play();
				if (command === 'r') return restart(request)();
				return command === 'enter' ? open(selected) : pressCommon(app, event, () => show(chosen), leaveFor(back), HELP);
			},
		};
	};
	return show();
}

/** No shell has removed the quotes of a pasted path, or expanded its ~. */
export function parseTypedPath(typed: string): string {
	return typed
		.trim()
		.replace(/^(['"])(.*)\1$/, '$2')
		.replace(/^~(?=\/|$)/, homedir);
}

/** Asks for a file or folder, and opens a screen on it. */
function pathForm(
	app: App,
	words: {title: string; action: string; owner: string},
	open: (path: string, back: () => Screen) => Screen,
	back: () => Screen,
	initial = '.',
): Screen {
	return formScreen(app, {
		title: words.title,
		action: words.action,
		rows: [
			{
				name: 'path',
				label: 'File or folder',
				hint: `${words.owner} Paintball .cpp file, or a folder or zip with either assignment. A dot is the folder that you are in.`,
				initial,
			},
		],
		back,
		submit(answerTo) {
			const typed = answerTo('path').trim() || '.';
			return open(parseTypedPath(typed), () => pathForm(app, words, open, back, typed));
		},
	});
}

export function checkForm(app: App, back: () => Screen): Screen {
	const words = {title: 'Check my program', action: 'check', owner: 'Your'};
	return pathForm(app, words, (path, toForm) => checkScreen(app, {path}, toForm), back);
}

export function checkoffForm(app: App, back: () => Screen): Screen {
	const words = {title: 'Checkoff', action: 'run it', owner: "The student's"};
	return pathForm(app, words, (path, toForm) => checkoffScreen(app, path, {back: toForm}), back);
}

import type {Point} from '../../../engine/grid.js';
import {Problem} from '../../../engine/problem.js';
import {printable} from '../../../engine/text.js';
import {FIELD} from '../../../games/paintball/rules/field.js';
import {errorReason} from '../../../system/causes.js';
import {findSandbox, NO_SANDBOX} from '../../../system/sandbox.js';
import type {App} from '../../../ui/app.js';
import {pressCommon} from '../../../ui/common-keys.js';
import type {KeyHint} from '../../../ui/components/keys.js';
import {moveCursor} from '../../../ui/cursor.js';
import {edit, type Field, fieldOf, textOf} from '../../../ui/field.js';
import {commandOf, type Event, isInput, type Next, QUIT, type Screen} from '../../../ui/screen.js';
import {textScreen} from '../../../ui/screens/text-screen.js';
import {tones} from '../../../ui/theme.js';
import type {Checkoff} from '../checkoff/checkoff.js';
import {openCheckoff} from '../checkoff/open.js';
import {describeCheckoff, nameStudent, summarize, transcribe} from '../checkoff/report.js';
import type {CheckOptions} from '../results.js';
import {CheckoffPage} from './checkoff-page.js';
import {faultScreen} from './fault-screen.js';

type Moves = ReturnType<Checkoff['playOut']>;

type State = {
	readonly cursor: Point;
	/** The line being typed to the program, while keys go to it. */
	readonly field?: Field;
	/** The moves that remain, while it plays itself out. */
	readonly playing?: Moves;
	/** How many of the newest lines are scrolled out of view. */
	readonly scroll?: number;
	readonly notice?: string;
};

const [MOVE_MS, SCROLL_LINES] = [120, 5];

const SCROLLS: Readonly<Record<string, number>> = {
	'page-up': SCROLL_LINES,
	'page-down': -SCROLL_LINES,
	'wheel-up': 1,
	'wheel-down': -1,
};

const KEYS: readonly KeyHint[] = [
	['tab', 'type', 1],
	['a', 'play it out', 2],
	['r', 'restart', 3],
	['q', 'done'],
];

const TYPING_KEYS: readonly KeyHint[] = [
	['enter', 'send the line'],
	['tab', 'stop typing'],
];

function liveScreen(app: App, checkoff: Checkoff, finish: () => Next, state: State): Screen {
	const {cursor, field, playing, scroll = 0} = state;
	const {run, examiner} = checkoff;
	const here = (): Screen => liveScreen(app, checkoff, finish, {cursor, field});
	const show = (change: Partial<State>): Screen => liveScreen(app, checkoff, finish, {cursor, field, ...change});
	/** Keys wait until the program has answered. */
	const after = (work: Promise<Partial<State> | Problem | undefined>): Screen => ({
		...screen,
		loading: work
			.catch(error => new Problem(printable(errorReason(error))))
			.then(change => show(change instanceof Problem ? {notice: change.message} : {...change})),
	});
	const playOn = (moves: Moves): Screen =>
		after(moves.next().then(({done, value}) => (done ? value : {playing: moves})));
	const isWaiting = run.replies.at(-1)?.state === 'waiting';
	const output = transcribe(run, tones.bad);
	const typed = field ? field.before + tones.lit(field.after.slice(0, 1) || ' ') + field.after.slice(1) : '_';
	output.push(...(isWaiting ? [output.pop() + typed] : [tones.quiet('The program has ended.')]));
	const aimKeys: KeyHint[] = [['arrows', 'aim'], ...examiner.moveKeys];

	const type = (line: Field, event: Event): Next => {
		if (event.name === 'tab' || event.name === 'escape') return show({field: undefined});
		const edited = isInput(event) && edit(line, event);
		if (event.name !== 'enter') return edited ? show({field: edited}) : undefined;
		return after(
			checkoff
				.type(textOf(line))
				.then(() => ({field: checkoff.run.replies.at(-1)?.state === 'waiting' ? fieldOf('') : undefined})),
		);
	};
	const aim = (event: Event): Next => {
		const command = commandOf(event);
		const moved = event.name === 'cell' ? {x: event.x, y: event.y} : moveCursor(cursor, command, FIELD);
		if (moved) return show({cursor: moved});
		if (command === 'q' || command === 'escape') return finish();
		if (command === 'r') return after(checkoff.restart().then(() => undefined));
		if (command === 'a') return playOn(checkoff.playOut());
		if (command === 'tab' && isWaiting) return show({field: fieldOf('')});
		if (examiner.moveKeys.some(([key]) => key === command)) return after(checkoff.fire([cursor, command]));
		return pressCommon(app, event, here, undefined, {keys: [...aimKeys, ...KEYS, ['page up', 'show earlier output']]});
	};
	const screen: Screen = {
		element: (
			<CheckoffPage
				title="Checkoff"
				subject={`${checkoff.game.title}  ${nameStudent(checkoff.path)}`}
				aside={summarize(checkoff)}
				notice={state.notice}
				keys={
					playing
						? [['esc', 'stop']]
						: field
							? TYPING_KEYS
							: [...(checkoff.isPlayable ? aimKeys : []), ...KEYS.slice(Number(!isWaiting))]
				}
				tiles={app.presenters(checkoff.game).drawScene(run.view).board.tiles}
				cursor={playing ? run.cell : field ? undefined : cursor}
				items={checkoff.items}
				output={output.slice(0, output.length - scroll)}
			/>
		),
		tickIn: playing && MOVE_MS,
		update(event) {
			if (playing) return isInput(event) ? here() : playOn(playing);
			const lines = SCROLLS[event.name];
			if (lines) return show({scroll: Math.max(0, Math.min(output.length - SCROLL_LINES, scroll + lines))});
			return field ? type(field, event) : aim(event);
		},
	};
	return screen;
}

export type CheckoffOptions = Pick<CheckOptions, 'starter' | 'student'> & {
	/** Where to go if the program cannot be run. */
	readonly back: () => Screen;
	/** Where to go when the person is done. By default the program quits, and leaves the result in the shell. */
	readonly done?: (checkoff: Checkoff) => Next;
	/** Called once the program is running. */
	readonly onOpen?: (checkoff: Checkoff) => void;
	readonly isSandboxed?: boolean;
};

/** Builds the student's program at a path, and runs it live beside the true layout. */
export function checkoffScreen(app: App, path: string, options: CheckoffOptions): Screen {
	const {back, done, onOpen, starter, isSandboxed = app.launch.isSandboxed} = options;
	const running = new AbortController();
	const leave = (): Screen => {
		running.abort();
		return back();
	};
	let next: Screen | undefined;
	const onBuilt = (checkoff: Checkoff | Problem): Screen => {
		if (checkoff instanceof Problem)
			return faultScreen(app, checkoff, () => checkoffScreen(app, path, {...options, isSandboxed: false}), leave);
		onOpen?.(checkoff);
		if (!done) app.onExit.set('checkoff', () => ({lines: describeCheckoff(checkoff), hasFailed: !checkoff.isComplete}));
		const finish = (): Next => {
			running.abort();
			return done ? done(checkoff) : QUIT;
		};
		return liveScreen(app, checkoff, finish, {cursor: {x: 0, y: 0}});
	};
	if (!done) app.onExit.set('checkoff', () => ({lines: [`${printable(path)}: not checked off`], hasFailed: true}));
	const getSandbox = isSandboxed ? findSandbox : async () => NO_SANDBOX;
	void openCheckoff(path, getSandbox, {
		seed: app.launch.seed ?? app.launch.drawSeed(),
		starter,
		student: options.student,
		signal: running.signal,
	}).then(opened => {
		if (running.signal.aborted) return;
		next = onBuilt(opened);
		app.refresh();
	});
	const waiting = textScreen(app, 'Checkoff', [`Compiling ${printable(path)}...`], leave);
	const screen: Screen = {
		...waiting,
		isListening: true,
		update: event => next ?? (commandOf(event) === '?' ? undefined : waiting.update(event)),
	};
	return screen;
}

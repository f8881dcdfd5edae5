import type {Coroutine} from '../engine/coroutine.js';
import type {Next, Screen} from './screen.js';

/** How long a task runs before it lets keys be handled, in milliseconds. */
const SLICE_MS = 3;

/** Runs a generator in short time slices, so that keys stay responsive. */
export class Task<Result> {
	/** Undefined until the work is done. */
	result: Result | undefined;

	constructor(private readonly work: Coroutine<Result>) {}

	/** Does one slice. True once there is a result. */
	advance(): boolean {
		const deadline = performance.now() + SLICE_MS;
		while (this.result === undefined && performance.now() < deadline) {
			const step = this.work.next();
			if (step.done) this.result = step.value;
		}
		return this.result !== undefined;
	}
}

/**
 * Wraps a screen so that it runs the unfinished tasks while idle, and calls `onResult` for the next screen as each one
 * ends. The screen gets no ticks of its own until all are done.
 */
export function withTasks(screen: Screen, tasks: readonly (Task<unknown> | undefined)[], onResult: () => Next): Screen {
	const task = tasks.find(candidate => candidate && candidate.result === undefined);
	if (!task) return screen;
	const busy: Screen = {
		...screen,
		tickIn: 0,
		update(event) {
			if (event.name !== 'tick') return screen.update(event);
			return task.advance() ? onResult() : busy;
		},
	};
	return busy;
}

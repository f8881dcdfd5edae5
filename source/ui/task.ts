import type {Work} from '../engine/work.js';
import type {Next, Screen} from './screen.js';

/** The longest that a key can wait for a task, in milliseconds. */
const SLICE_MS = 3;

/** Work that is done a slice at a time, between keys. */
export class Task<Result> {
	/** Undefined until the work is done. */
	result: Result | undefined;

	constructor(private readonly work: Work<Result>) {}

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
 * The screen, working through the tasks while it is left alone, and replaced by `onResult` as each one ends.
 * Its own tick waits until they are done.
 */
export function working(screen: Screen, tasks: readonly (Task<unknown> | undefined)[], onResult: () => Next): Screen {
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

import type {Work} from '../engine/work.js';
import {describeRank} from '../scores/ranking.js';
import {readResults} from '../storage/results.js';
import {Saver} from '../storage/saver.js';
import type {Shelf, Stored} from '../storage/shelf.js';
import type {Settings} from './app.js';
import {Advisor} from './play/advice.js';
import type {Play} from './play/play.js';
import {reviewGame} from './play/review.js';
import {Task} from './task.js';

function* findRank(shelf: Shelf, saver: Saver): Work<string> {
	return describeRank(yield* readResults(shelf), saver.path);
}

/** One game for as long as it is open: where it stands, and its saving. */
export class Sitting {
	readonly saver: Saver;
	readonly advisor = new Advisor();
	/** Once the game is over: how the solver does on its layout, and where it ranks. */
	verdicts: readonly Task<string>[] = [];

	constructor(
		private readonly settings: Settings,
		public play: Play,
		resumed?: Stored,
	) {
		this.saver = new Saver(settings.shelf, resumed);
		this.advisor.follow(play);
		this.keep();
	}

	/** Takes the next state, and stores any move in it before it can be shown. */
	update(play: Play): void {
		const hasChanged = play.position !== this.play.position;
		this.play = play;
		this.advisor.follow(play);
		if (hasChanged) this.keep();
	}

	/** Why the game is not saved or not recorded, if it is not. */
	get warning(): string | undefined {
		const [unsaved, unrecorded] = [this.saver.problem, this.settings.recorder?.problem];
		if (unsaved) return `Not saved: ${unsaved.message}`;
		return unrecorded && `Not recorded: ${unrecorded.message}`;
	}

	private keep(): void {
		const {position} = this.play;
		this.saver.save(position);
		this.settings.recorder?.note(position.record);
		if (position.isOver)
			this.verdicts = [new Task(reviewGame(position)), new Task(findRank(this.settings.shelf, this.saver))];
	}
}

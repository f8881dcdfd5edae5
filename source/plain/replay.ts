import type {Replay} from '../play/replay.js';
import {Dialogue} from './dialogue.js';
import type {PlainPresenter} from './presenter.js';

/** What plain mode prints for a record's game, without the banner and the setting up. */
export function transcriptOf(replay: Replay, presenter: PlainPresenter, debug: boolean): string {
	const game = replay.gameAt(0);
	const {seed, isFixed} = game.snapshot;
	// The computer's choices come from the seed, whatever the layout does.
	const parts = isFixed && !game.players.includes('computer') ? [] : [`Seed: ${seed}\n`];
	const debugAnswer = presenter.debugAnswer?.(debug);
	const conversation = presenter.play(new Dialogue(text => parts.push(text)), game, debug && !debugAnswer);
	let {done} = conversation.next();
	if (debugAnswer) ({done} = conversation.next(debugAnswer));
	for (const move of replay.keyboardMoves()) ({done} = conversation.next(presenter.answerFor(move)));
	return parts.join('') + (done ? '' : '\nThe record ends here, with the game unfinished.\n');
}

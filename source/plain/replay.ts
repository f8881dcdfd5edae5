import type {Replay} from '../engine/replay.js';
import {originOf} from '../engine/snapshot.js';
import {Dialogue} from './dialogue.js';
import type {PlainPresenter} from './presenter.js';

const UNFINISHED = '\nThe record ends here, with the game unfinished.\n';

/** A game between friends had two people's questions, so it is told a turn at a time. */
function storyOf(replay: Replay, {turns}: PlainPresenter): string {
	const end = replay.at(replay.length);
	const lines = [`${end.title}, ${originOf(end)}`];
	for (let turn = 0, before = replay.start(); turn <= replay.length; turn++) {
		const after = replay.at(turn);
		lines.push(...(turns?.describe(before.view, after.view) ?? []));
		before = after;
	}
	return `${lines.join('\n')}\n${end.isOver ? '' : UNFINISHED}`;
}

/** What plain mode prints for a record's game, without the banner and the setting up. */
export function transcriptOf(replay: Replay, presenter: PlainPresenter, debug: boolean): string {
	const game = replay.gameAt(0);
	const {seed, isFixed, isBetweenFriends} = game.snapshot;
	if (isBetweenFriends) return storyOf(replay, presenter);
	// The computer's choices come from the seed, whatever the layout does.
	const parts = isFixed && !game.players.includes('computer') ? [] : [`Seed: ${seed}\n`];
	// A game for two that has no moves stops at placing a fleet, before debug mode is asked about.
	const isUnbegun = game.players.length > 1 && game.snapshot.moves === 0;
	const debugAnswer = isUnbegun ? undefined : presenter.debugAnswer?.(debug);
	const conversation = presenter.play(new Dialogue(text => parts.push(text)), game, debug && !debugAnswer);
	let {done} = conversation.next();
	if (debugAnswer) ({done} = conversation.next(debugAnswer));
	for (const move of replay.keyboardMoves()) ({done} = conversation.next(presenter.answerFor(move)));
	return parts.join('') + (done ? '' : UNFINISHED);
}

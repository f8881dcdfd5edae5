import type {Timed} from '../engine/clock.js';
import {Match} from '../engine/match.js';
import {EVENT_DRIVEN, KEYBOARD, type Player} from '../engine/player.js';
import {rewind} from '../engine/record.js';
import type {Replay} from '../engine/replay.js';
import {originOf} from '../engine/snapshot.js';
import {Dialogue} from './dialogue.js';
import {Driver} from './driver.js';
import type {PlainPresenter} from './presenter.js';

const UNFINISHED = '\nThe record ends here, with the game unfinished.\n';

/** A game between friends had questions for two people, so only what happened on each turn is printed. */
function describeTurns(replay: Replay, presenter: PlainPresenter): string {
	const end = replay.at(replay.length);
	const lines = [`${end.title}, ${originOf(end)}`];
	for (let turn = 0, before = new Match(rewind(replay.record, 0)).snapshot; turn <= replay.length; turn++) {
		const after = replay.at(turn);
		lines.push(...presenter.describe(before.view, after.view));
		before = after;
	}
	return `${lines.join('\n')}\n${end.isOver ? '' : UNFINISHED}`;
}

/** What plain mode printed for a recorded game, without the banner and the setting up. */
export function transcriptOf(replay: Replay, presenter: PlainPresenter, debug: boolean): string {
	const {players, moves} = replay.record;
	const match = replay.matchAt(0);
	const {seed, isLayoutGiven, isBetweenFriends, view, moves: setUpMoves} = match.snapshot;
	if (isBetweenFriends || !players.includes(KEYBOARD)) return describeTurns(replay, presenter);
	// The seed also drives the computer's choices, so against it the seed matters even on a fixed layout.
	const parts = isLayoutGiven && players.length === 1 ? [] : [`Seed: ${seed}\n`];
	const debugAnswer = presenter.isSettingUp?.(view) ? undefined : presenter.debugAnswer?.(debug);
	const driver = new Driver(new Dialogue(text => parts.push(text)), () => presenter, debug && !debugAnswer);
	const recorded: Player = {move: () => moves[match.record.moves.length]};
	const seats = players.map(name => (name === KEYBOARD ? EVENT_DRIVEN : recorded));
	let recordedMs = 0;
	match.startClock(() => recordedMs);
	driver.play(match, seats);
	driver.update();
	if (debugAnswer) driver.take(debugAnswer);
	for (const move of moves.slice(setUpMoves)) {
		recordedMs += (move as Timed<object>).ms ?? 0;
		if (players[move.seat ?? 0] === KEYBOARD) driver.take(presenter.answerFor(move));
	}
	return parts.join('') + (driver.isDone ? '' : UNFINISHED);
}

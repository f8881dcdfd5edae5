import type {Snapshot} from '../../../engine/snapshot.js';
import {EFFECT_FRAMES, type Scene, type SceneBoard} from '../../scene.js';

/** An animation in progress. It affects only drawing: the moves since `before` are already made and saved. */
export type Motion = {readonly before: Snapshot; readonly frame: number};

/** How long a frame stays, in milliseconds. A shot and its reply take eight. */
export const FRAME_MS = 65;

/** The next frame, if there is one. A reply's frames follow those of the move that it answers. */
export function nextFrame({before, frame}: Motion, now: Snapshot): Motion | undefined {
	const frames = EFFECT_FRAMES * (now.moves - before.moves > 1 || now.seat !== before.seat ? 2 : 1);
	return frame + 1 < frames ? {before, frame: frame + 1} : undefined;
}

/** Applies one animation frame. Untouched rows keep their identity, so they are not drawn again. */
function inFrame(board: SceneBoard, frame: number): SceneBoard {
	if (frame >= EFFECT_FRAMES) return board;
	const tiles = board.tiles.map((row, y) => {
		const changed = row.map((tile, x) => board.effectAt?.({x, y}, frame) ?? tile);
		return changed.some((tile, x) => tile !== row[x]) ? changed : row;
	});
	return {...board, tiles};
}

/** One frame of the animation from `before` to `next`. The opponent's shot is animated after the player's. */
export function animate(next: Scene, before: Scene, frame: number): Scene {
	// At a shared keyboard the boards change places with the turn, but only once the shot has been seen.
	const scene =
		next.home?.title === before.board.title
			? {...next, board: next.home, home: next.board, isMirrored: before.isMirrored}
			: next;
	const hasMoved = scene.board.moves > before.board.moves;
	const board = hasMoved ? inFrame(scene.board, frame) : scene.board;
	if (!scene.home || !before.home || scene.home.moves <= before.home.moves) return {...scene, board};
	const replyFrame = hasMoved ? frame - EFFECT_FRAMES : frame;
	return {...scene, board, home: replyFrame < 0 ? {...before.home, messages: []} : inFrame(scene.home, replyFrame)};
}

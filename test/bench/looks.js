import {PROGRAM} from '../support/program.js';
import {KEY} from '../support/terminal.js';
import {Subject} from './subject.js';

/** The text look, and the picture look in a small window and a large one, each with its targets. */
export const LOOKS = {
	text: {name: 'Text, 80×24', look: 'text', size: {cols: 80, rows: 24}, atMost: {move: 120, key: 0.5, memory: 2.2}},
	small: {
		name: 'Picture, 80×24',
		look: 'picture',
		size: {cols: 80, rows: 24},
		atMost: {move: 120, key: 0.5, memory: 2, frame: 10_000, shot: 4000},
	},
	large: {
		name: 'Picture, 200×55',
		look: 'picture',
		size: {cols: 200, rows: 55},
		atMost: {move: 450, key: 1, memory: 2.2, frame: 40_000, shot: 12_000},
	},
};

/** Starts Battleboats in a look. */
export function startIn({look, size}, {env, flags = [], nodeFlags = []} = {}) {
	return new Subject([...nodeFlags, PROGRAM, 'battleboats', '--seed', 'bench', '--look', look, ...flags], env, size);
}

/** Longer than a frame of an effect stays, even on a busy machine. */
export const EFFECT_QUIET_MS = 400;

const OTHER_BOATS = ['6,6,4,h', '6,7,3,h', '6,8,3,h', '6,9,2,h'];

/** The most bytes that one shot and its effect take, of a miss, four hits and the 5-boat's sinking, across and down. */
export async function measureWorstShot(look) {
	let worst = 0;
	for (const [boat, along] of [
		['1,0,5,h', KEY.right],
		['0,1,5,v', KEY.down],
	]) {
		const subject = startIn(look, {flags: [boat, ...OTHER_BOATS].flatMap(place => ['--boat', place])});
		await subject.timeTo('Target');
		await subject.quiet(EFFECT_QUIET_MS);
		for (let shot = 0; shot < 6; shot++) {
			if (shot > 0) await subject.press(along);
			const {text, bytes} = await subject.press(KEY.enter, EFFECT_QUIET_MS);
			if (shot === 5 && !text.includes('5-boat')) throw new Error('The 5-boat did not sink.');
			worst = Math.max(worst, bytes);
		}
		await subject.stop();
	}
	return worst;
}

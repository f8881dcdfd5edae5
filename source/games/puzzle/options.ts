import type {Deal} from '../../engine/definition.js';
import type {Mode, Option} from '../../engine/options.js';
import {Problem} from '../../engine/problem.js';
import {quote} from '../../engine/text.js';
import {BOARDS, type Layout, LEVELS, type Level, type Options} from './rules/puzzle.js';
import {generate} from './solver/generate.js';

/** The level of the daily, and of a puzzle with none chosen. */
const USUAL: Level = 'normal';

export const OPTIONS: readonly Option[] = [
	{
		name: 'level',
		value: LEVELS.join('|'),
		help: `6x6, 8x8 or 10x10; by default ${USUAL}`,
		question: {
			label: 'Level',
			hint: 'A harder puzzle is larger, and needs harder steps.',
			fallback: USUAL,
			answers: LEVELS,
		},
	},
];

function modeOf(level: Level, label: string, skill: string): Mode {
	const {size} = BOARDS[level];
	return {label, detail: `${size}×${size}, ${skill}`, choices: {level}};
}

export const MODES: readonly Mode[] = [
	modeOf('easy', 'Easy', 'count along the lines'),
	modeOf('normal', 'Normal', 'find room for each boat'),
	modeOf('hard', 'Hard', 'look one step ahead'),
];

export const DAILY: Mode = {label: 'Puzzle', detail: USUAL, choices: {level: USUAL}};

/** Layouts are kept, because a daily is dealt again whenever a record is compared with it. */
const dealt = new Map<string, Layout>();

export function newDeal(choices: {readonly level?: string}, seed: string): Deal<Options, Layout> | Problem {
	const {level: wanted = USUAL} = choices;
	const level = LEVELS.find(name => name === wanted.trim().toLowerCase());
	if (!level) return new Problem(`${quote(wanted)} is not a level. Use ${LEVELS.join(', ')}.`, 'level');
	const key = `${level} ${seed}`;
	const layout = dealt.get(key) ?? generate(level, seed);
	dealt.set(key, layout);
	return {options: {level}, layout};
}

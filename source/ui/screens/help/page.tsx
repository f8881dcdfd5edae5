import {Box} from 'ink';
import type {ReactNode} from 'react';
import {type KeyHint, WAYS_OUT} from '../../components/keys.js';
import {Lines} from '../../components/lines.js';
import {Page, roomIn} from '../../components/page.js';
import {tones} from '../../theme.js';
import {useWindow} from '../../window.js';

/** A titled block of help: at most 10 lines of 37 columns, so that one fits the smallest window. */
export type Section = {readonly title: string; readonly lines: readonly string[]};

const [COLUMNS, ROWS, GAP] = [37, 11, 3];

function keySection(title: string, keys: readonly KeyHint[]): Section {
	return {title, lines: keys.map(([key, action]) => tones.strong(key.padEnd(14)) + action)};
}

/** Every key of a game's screen. */
export const KEY_SECTIONS: readonly Section[] = [
	keySection('Keys that aim', [
		['arrows, hjkl', 'aim'],
		['home, end', 'left or right edge'],
		['pgup, pgdn', 'top or bottom edge'],
		['enter, space', 'fire, or ask O or P'],
		['o, p', 'attack, find partner'],
		['0-9, -, :', 'type x y'],
		['click', 'aim; again for enter'],
		['right click', 'rotate a boat'],
	]),
	keySection('Other keys', [
		['t, m', 'hint, heat map'],
		['d', 'debug overlay'],
		['tab', 'the board not shown'],
		['a, n', 'play again, new game'],
		['esc', 'back'],
		['ctrl-l', 'redraw'],
		['ctrl-z', 'suspend'],
		['?, q', 'this help, quit'],
	]),
];

/** Every section if the window has room, or else as many as fit, from the one at `first`. */
export function HelpPage({
	sections,
	first,
}: {
	readonly sections: readonly Section[];
	readonly first: number;
}): ReactNode {
	const room = roomIn(useWindow());
	const across = Math.max(1, Math.floor((room.columns + GAP) / (COLUMNS + GAP)));
	const fitting = across * Math.max(1, Math.floor((room.rows + 1) / ROWS));
	const shown = fitting >= sections.length ? sections : [...sections, ...sections].slice(first, first + fitting);
	const perRow = Math.ceil(shown.length / Math.ceil(shown.length / across));
	const columns = perRow * (COLUMNS + GAP) - GAP;
	const more: KeyHint[] = shown === sections ? [] : [['arrows', 'more']];
	return (
		<Page
			title="Help"
			aside={tones.quiet('x is the column, y is the row')}
			keys={[...more, ...WAYS_OUT]}
			columns={columns}
		>
			<Box flexWrap="wrap" flexShrink={0} width={columns} columnGap={GAP} rowGap={1}>
				{shown.map(({title, lines}) => (
					<Box key={title} flexDirection="column" width={COLUMNS}>
						<Lines lines={[tones.accent(title), ...lines]} />
					</Box>
				))}
			</Box>
		</Page>
	);
}

import {Box} from 'ink';
import type {ReactNode} from 'react';
import {Lines} from '../components/lines.js';
import {type KeyHint, Page} from '../components/page.js';
import {Panel} from '../components/panel.js';
import {inColumns} from '../layout.js';
import {commandOf, QUIT, type Screen} from '../screen.js';
import {SCREEN, tones} from '../theme.js';

const KEYS: readonly KeyHint[] = [
	['arrows, hjkl', 'aim'],
	['home, end', 'left or right edge'],
	['pgup, pgdn', 'top or bottom edge'],
	['enter, space', 'fire, or ask O or P'],
	['o, p', 'attack, find partner'],
	['0-9, -, :', 'type x y'],
	['click', 'aim; again for enter'],
	['t', 'hint'],
	['m', 'heat map'],
	['d', 'debug overlay'],
	['n', 'new game'],
	['esc', 'back'],
	['ctrl-l', 'redraw'],
	['ctrl-z', 'suspend'],
	['?', 'this help'],
	['q', 'quit'],
];

const PAINTBALL = [
	'Your opponent and your partner hide',
	'on the field. You have three tries.',
	'',
	`${tones.strong('O')} on the opponent wins.`,
	`${tones.strong('P')} on the partner doubles your tries.`,
	`${tones.strong('O')} on the partner loses.`,
	`${tones.strong('P')} on the opponent loses.`,
	'Anything else costs a try, as does',
	'P once the partner is found.',
	`${tones.strong('Scout')} adds distances to each move.`,
];

const BATTLEBOATS = [
	'A fleet hides in the fog. Boats run',
	'across or down, and may touch.',
	'',
	'Hit every cell of a boat to sink it.',
	'Sink them all in few turns: a lower',
	'score is better.',
	'',
	'Repeats and shots off the board are',
	'misses, and cost a turn.',
	`In ${tones.strong('Versus')}, the computer shoots back.`,
];

function HelpPage(): ReactNode {
	const keys = KEYS.map(([key, action]) => tones.strong(key.padEnd(14)) + action);
	return (
		<Page
			title="Help"
			aside="x is the column, y is the row"
			keys={[
				['esc', 'back'],
				['q', 'quit'],
			]}
		>
			<Panel title="Keys">
				<Lines lines={inColumns(keys, Math.ceil(keys.length / 2), SCREEN.columns / 2)} />
			</Panel>
			<Box>
				<Panel title="Paintball" width={SCREEN.columns / 2}>
					<Lines lines={PAINTBALL} />
				</Panel>
				<Panel title="Battleboats" width={SCREEN.columns / 2}>
					<Lines lines={BATTLEBOATS} />
				</Panel>
			</Box>
		</Page>
	);
}

/** The keys and the rules. */
export function helpScreen(back: () => Screen): Screen {
	return {
		element: <HelpPage />,
		press(key) {
			const command = commandOf(key);
			if (command === 'q') return QUIT;
			return command === 'escape' || command === '?' ? back() : undefined;
		},
	};
}

import {Box} from 'ink';
import type {ReactNode} from 'react';
import {Lines} from '../../components/lines.js';
import {type KeyHint, Page} from '../../components/page.js';
import {Panel} from '../../components/panel.js';
import {inColumns} from '../../layout.js';
import type {Note} from '../../scene.js';
import {SCREEN, tones} from '../../theme.js';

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

/** Every key, above each game's rules. */
export function HelpPage({games}: {readonly games: readonly Note[]}): ReactNode {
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
				{games.map(({title, lines}) => (
					<Panel key={title} title={title} width={Math.floor(SCREEN.columns / games.length)}>
						<Lines lines={lines} />
					</Panel>
				))}
			</Box>
		</Page>
	);
}

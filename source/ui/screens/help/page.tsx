import {Box} from 'ink';
import type {ReactNode} from 'react';
import {CARD, Card} from '../../components/card.js';
import {EXIT_KEYS, type KeyHint} from '../../components/keys.js';
import {Lines} from '../../components/lines.js';
import {contentSize, Page} from '../../components/page.js';
import type {Section} from '../../help.js';
import {fitLettering, LETTER_ROWS} from '../../picture/lettering.js';
import {tones} from '../../theme.js';
import {type Size, useWindow} from '../../window.js';

const [COLUMNS, ROWS, GAP] = [37, 11, 3];

type HelpPageProps = {readonly sections: readonly Section[]; readonly first: number};

/** How many blocks of this size fit side by side, and how many in all. */
function countIn(room: Size, block: Size): {across: number; fitting: number} {
	const across = Math.max(1, Math.floor((room.columns + GAP) / (block.columns + GAP)));
	return {across, fitting: across * Math.max(1, Math.floor((room.rows + 1) / block.rows))};
}

/** Every section if the window has room, or else as many as fit, from the one at `first`. */
export function HelpPage({sections, first}: HelpPageProps): ReactNode {
	const window = useWindow();
	const room = contentSize(window);
	const framed = {columns: COLUMNS + CARD.columns, rows: ROWS + CARD.rows + 1};
	const isFramed = room.rows >= framed.rows && countIn(room, framed).fitting >= sections.length;
	const block = isFramed ? framed : {columns: COLUMNS, rows: ROWS};
	const {across, fitting} = countIn(room, block);
	const shown = fitting >= sections.length ? sections : [...sections, ...sections].slice(first, first + fitting);
	const down = Math.ceil(shown.length / across);
	const columns = Math.ceil(shown.length / down) * (block.columns + GAP) - GAP;

	const spareRows = window.isPicture ? Math.min(3 * LETTER_ROWS, room.rows - down * block.rows - 3) : 0;
	const heading = fitLettering({text: 'Help', ink: 'water'}, {columns, rows: spareRows});
	const more: KeyHint[] = shown === sections ? [] : [['arrows', 'more']];
	return (
		<Page
			title="Help"
			aside={tones.quiet('x is the column, y is the row')}
			keys={[...more, ...EXIT_KEYS]}
			columns={columns}
		>
			{heading.length > 0 && <Lines lines={[...heading, '']} />}
			<Box flexWrap="wrap" flexShrink={0} width={columns} columnGap={GAP} rowGap={1}>
				{shown.map(({title, lines}) => (
					<Card key={title} isFramed={isFramed}>
						<Box flexDirection="column" width={COLUMNS}>
							<Lines lines={[tones.accent(title), ...lines]} />
						</Box>
					</Card>
				))}
			</Box>
		</Page>
	);
}

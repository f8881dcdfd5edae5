import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {Point} from '../../../engine/grid.js';
import {Grid} from '../../../ui/board/grid.js';
import {largestFit, type Viewport} from '../../../ui/board/layout.js';
import {TEXT_CELL, type Tile} from '../../../ui/board/tile.js';
import {useRows} from '../../../ui/components/clipped.js';
import {fitted, Lines, Prose} from '../../../ui/components/lines.js';
import {contentSize, type Heading, Page} from '../../../ui/components/page.js';
import {FRAME_COLOUR, tones} from '../../../ui/theme.js';
import {useWindow} from '../../../ui/window.js';
import type {Item} from '../checkoff/checkoff.js';
import {MARKS} from '../checkoff/report.js';

/** The least and most columns for the student's output, when it stands beside the grid. */
const OUTPUT = {least: 38, most: 84};

const TEXT_GRID: Viewport = {cell: TEXT_CELL, across: 10, down: 10, columns: 32, rows: 11};

const TONES = {seen: tones.good, wrong: tones.hit, unknown: tones.warning, 'not seen': tones.plain};

/** The student's output. Like a terminal, it keeps the newest lines in view. */
function Output({lines, rows}: {readonly lines: readonly string[]; readonly rows: number}): ReactNode {
	const [content, wanted] = useRows();
	const isCut = wanted > rows;
	return (
		<>
			{isCut && <Lines lines={[tones.quiet('… page up shows earlier lines')]} />}
			<Box
				flexDirection="column"
				flexShrink={0}
				height={rows - Number(isCut)}
				justifyContent={isCut ? 'flex-end' : 'flex-start'}
				overflowY="hidden"
			>
				<Box ref={content} flexShrink={0} flexDirection="column">
					<Prose lines={lines.slice(-rows - 1).map(line => line || ' ')} />
				</Box>
			</Box>
		</>
	);
}

type CheckoffPageProps = Heading & {
	/** The assignment and the student, shown after the title. */
	readonly subject: string;
	readonly aside: string;
	readonly tiles: readonly (readonly Tile[])[];
	readonly cursor?: Point;
	readonly items: readonly Item[];
	readonly output: readonly string[];
};

/** The true layout and the checklist, with the student's program beside them or, in a narrow window, below. */
export function CheckoffPage({subject, aside, tiles, cursor, items, output, ...heading}: CheckoffPageProps): ReactNode {
	const window = useWindow();
	const room = contentSize(window);
	const left = {columns: room.columns - OUTPUT.least, rows: room.rows - items.length};
	const beside = largestFit(left, tiles.length, window.isPicture);
	const grid = beside ?? TEXT_GRID;
	const columns = Math.min(room.columns, grid.columns + OUTPUT.most);
	const marks = items.map(({id, label, status}) => `${TONES[status](MARKS[status])} ${beside ? label : id}`);
	return (
		<Page
			{...heading}
			keys={beside || !cursor ? heading.keys : [...heading.keys, ['?', 'keys']]}
			aside={`${fitted(subject, columns - heading.title.length - aside.length - 4)}  ${aside}`}
			columns={columns}
		>
			<Box flexDirection={beside ? 'row' : 'column'} flexShrink={0} width={columns} height={room.rows}>
				<Box
					flexDirection={beside ? 'column' : 'row'}
					flexShrink={0}
					width={beside ? grid.columns + 1 : columns}
					columnGap={1}
					rowGap={Number(left.rows > grid.rows)}
				>
					<Grid tiles={tiles} viewport={grid} cursor={cursor} isTarget />
					<Box flexDirection="column" flexGrow={1} flexBasis={0}>
						<Lines lines={marks} />
					</Box>
				</Box>
				<Box
					flexDirection="column"
					flexGrow={1}
					flexBasis={0}
					paddingLeft={1}
					borderStyle="single"
					borderColor={FRAME_COLOUR}
					borderTop={false}
					borderBottom={false}
					borderRight={false}
				>
					<Output lines={output} rows={beside ? room.rows : room.rows - grid.rows} />
				</Box>
			</Box>
		</Page>
	);
}

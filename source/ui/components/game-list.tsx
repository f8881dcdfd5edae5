import {Box} from 'ink';
import type {ReactNode} from 'react';
import {Grid} from '../board/grid.js';
import {GAP, largestFit} from '../board/layout.js';
import type {Scene} from '../scene.js';
import {tones} from '../theme.js';
import {useWindow} from '../window.js';
import {Choices} from './choices.js';
import {Flow, Line, Prose} from './lines.js';
import {contentSize, type Heading, Page} from './page.js';

type GameListProps = Omit<Heading, 'aside'> & {
	readonly count: number;
	readonly selected: number;
	/** An item's text, and the headings over the items, for a list of this width. */
	itemAt(index: number, columns: number): string;
	headerAt?(columns: number): string;
	/** The chosen game, and a line about it. */
	readonly scene?: Scene;
	readonly detail: string;
};

const [LEAST_COLUMNS, MOST_COLUMNS, LEAST_ROWS, DETAIL_ROWS] = [33, 64, 21, 5];

/** A page with a list of games, beside the chosen one's board if there is room. */
export function GameList({count, selected, itemAt, headerAt, scene, detail, ...heading}: GameListProps): ReactNode {
	const window = useWindow();
	const room = contentSize(window);
	const tiles = scene?.board.tiles;
	const viewport =
		tiles && largestFit({...room, columns: room.columns - LEAST_COLUMNS - GAP}, tiles.length, window.isPicture);
	const taken = viewport ? viewport.columns + GAP : 0;
	const columns = Math.min(MOST_COLUMNS, room.columns - taken);
	const rows = Math.min(room.rows, Math.max(viewport?.rows ?? 0, LEAST_ROWS));
	return (
		<Page {...heading} aside={`${selected + 1} of ${count}`} columns={taken + columns}>
			<Box flexShrink={0} columnGap={GAP}>
				{viewport && <Grid tiles={tiles} labels={scene?.board.labels} viewport={viewport} />}
				<Box flexDirection="column" flexShrink={0} width={columns} height={rows} paddingTop={1} overflowY="hidden">
					{headerAt && <Line>{`  ${tones.quiet(headerAt(columns))}`}</Line>}
					<Choices
						{...{count, selected, columns}}
						itemAt={index => itemAt(index, columns)}
						rows={rows - DETAIL_ROWS - 1}
					/>
					<Box flexDirection="column" flexShrink={0} marginTop={1} paddingLeft={2}>
						<Flow items={scene?.figures ?? []} />
						<Prose lines={[detail]} />
					</Box>
				</Box>
			</Box>
		</Page>
	);
}

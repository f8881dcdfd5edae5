import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {Point} from '../../engine/grid.js';
import {Line} from '../components/lines.js';
import {type Heading, Page} from '../components/page.js';
import {tones} from '../theme.js';
import {FlatGrid} from './flat-grid.js';
import {Grid, type Labels} from './grid.js';
import {columnsOf, GAP, type Layout, labelWidthOf, type Viewport} from './layout.js';
import type {Tile} from './tile.js';

export type Board = {readonly title: string; readonly tiles: readonly (readonly Tile[])[]; readonly labels?: Labels};

type BoardPageProps = Heading & {
	readonly layout: Layout;
	readonly board: Board;
	readonly second?: Board;
	/** Whether the second board, if it is beside the main one, goes on the left. */
	readonly isMirrored?: boolean;
	readonly cursor?: Point;
	/** The cell to keep in view, if not all fit. By default, the cursor. */
	readonly focus?: Point;
	/** Whether clicking a cell of the main board moves the cursor there. */
	readonly isTarget?: boolean;
	/** The panel's content, most important first. Whatever may not fit belongs in `Clipped`. */
	readonly children: ReactNode;
};

function Titled({board, children}: {readonly board: Board; readonly children: ReactNode}): ReactNode {
	return (
		<Box flexDirection="column" flexShrink={0}>
			<Line>{' '.repeat(labelWidthOf(board.tiles.length)) + tones.strong(board.title)}</Line>
			{children}
		</Box>
	);
}

function SecondBoard({board, viewport}: {readonly board: Board; readonly viewport: Viewport}): ReactNode {
	return (
		<Titled board={board}>
			{viewport.cell.isPicture && viewport.cell.height === 1 ? (
				<FlatGrid tiles={board.tiles} />
			) : (
				<Grid tiles={board.tiles} viewport={viewport} />
			)}
		</Titled>
	);
}

/** A page with one or two boards, and a text panel in the remaining space. */
export function BoardPage(props: BoardPageProps): ReactNode {
	const {layout, board, second, isMirrored, cursor, focus, isTarget, children, ...heading} = props;
	const {main, panel} = layout;
	const grid = <Grid tiles={board.tiles} labels={board.labels} viewport={main} {...{cursor, focus, isTarget}} />;
	const other = second && layout.second && <SecondBoard board={second} viewport={layout.second} />;
	const isPair = layout.second?.place === 'beside';
	const isBeside = panel.place === 'beside';
	const columns = columnsOf(layout);
	return (
		<Page {...heading} columns={columns} isCramped={layout.isCramped}>
			<Box flexDirection={isBeside ? 'row' : 'column'} flexShrink={0} width={columns} columnGap={GAP}>
				<Box
					flexShrink={0}
					flexDirection={isMirrored ? 'row-reverse' : 'row'}
					columnGap={GAP}
					alignSelf={isBeside && !main.cell.isPicture ? 'flex-start' : 'center'}
				>
					{isPair ? <Titled board={board}>{grid}</Titled> : grid}
					{isPair && other}
				</Box>
				<Box flexDirection="column" flexShrink={0} width={panel.columns} height={panel.rows}>
					<Box flexDirection="column" flexGrow={1} flexBasis={0} overflowY="hidden">
						{children}
					</Box>
					{!isPair && other}
				</Box>
			</Box>
		</Page>
	);
}

import {Box} from 'ink';
import type {ReactNode} from 'react';
import {gridOf} from '../../../engine/grid.js';
import {alignColumns} from '../../../system/table.js';
import type {Board} from '../../../ui/board/board-page.js';
import {FlatGrid} from '../../../ui/board/flat-grid.js';
import {Grid} from '../../../ui/board/grid.js';
import {GAP, largestFit} from '../../../ui/board/layout.js';
import {Choices} from '../../../ui/components/choices.js';
import type {KeyHint} from '../../../ui/components/keys.js';
import {Line, Lines} from '../../../ui/components/lines.js';
import {contentSize, Page} from '../../../ui/components/page.js';
import {rampTile} from '../../../ui/heat.js';
import type {Scene} from '../../../ui/scene.js';
import {tones} from '../../../ui/theme.js';
import {useWindow} from '../../../ui/window.js';
import {drawCrossTable} from '../cross-table.js';
import {describeTies, type Standing, standingsTable} from '../standings.js';
import type {Tournament} from '../tournament.js';

const SHADES = '░▒▓█';

/** A board shaded by how often each cell was used. */
function habitBoard(title: string, counts: readonly number[], size: number): Board {
	const [grid, most] = [gridOf(size), Math.max(...Object.values(counts))];
	const tiles = grid.map(cell => {
		const share = (counts[grid.indexOf(cell)] ?? 0) / most;
		const shade = SHADES[Math.ceil(share * SHADES.length) - 1];
		return {
			...rampTile(share, ''),
			art: (shade ?? ' ').repeat(3),
			tone: tones.paint,
			sign: shade && tones.paint(shade),
		};
	});
	return {title, tiles};
}

export type ArenaPageProps = {
	readonly tournament: Tournament;
	readonly standings: readonly Standing[];
	readonly selected: number;
	/** The game on show. */
	readonly scene?: Scene;
	/** Which board comes first, where not all of them fit. */
	readonly firstBoard: number;
	readonly notice?: string;
};

export function describeStatus({job: {sandbox, seed}, lineup, isOver, progress}: Tournament): string {
	const leftOut = lineup.leftOut.length > 0 ? `${lineup.leftOut.length} left out, ` : '';
	return leftOut + (sandbox ? `sandbox: ${sandbox.kind}, ` : '') + (isOver ? `seed ${seed}` : progress);
}

/** The standings, above one game and the chosen player's habits. */
export function ArenaPage({tournament, standings, selected, scene, firstBoard, notice}: ArenaPageProps): ReactNode {
	const window = useWindow();
	const room = contentSize(window);
	const {entrant, faults = 0} = standings[selected] ?? {};
	const [heading = '', ...rows] = alignColumns(standingsTable(tournament, standings, true));

	const size = scene?.board.tiles.length ?? 0;
	const habits = [
		habitBoard('Where it hides', entrant?.hides ?? [], size),
		habitBoard('Where it shoots first', entrant?.opens ?? [], size),
	];
	const all = scene
		? [
				{...scene.board, title: scene.board.shooter ? `${scene.board.shooter.name} shoots` : 'A game'},
				...habits.slice(Number(tournament.isSolo)),
			]
		: [];
	const boardRows = size + 2;
	const boards =
		room.rows >= boardRows + 4
			? [...all.slice(firstBoard % all.length), ...all.slice(0, firstBoard % all.length)].slice(
					0,
					Math.floor((room.columns + GAP) / (2 * size + 3 + GAP)),
				)
			: [];
	const listRows = Math.min(rows.length, room.rows - (boards.length > 0 ? boardRows : 0) - 2);
	const rowsLeft = room.rows - boardRows - listRows - 1;
	const table = tournament.isSolo || rows.length >= rowsLeft ? undefined : drawCrossTable(tournament, standings, 74);
	const ties = tournament.isSolo && entrant ? describeTies(tournament, entrant) : [];
	const comparisons = table
		? [...table.heading.map(line => tones.quiet(line)), ...table.rows, tones.quiet(table.legend)].slice(0, rowsLeft)
		: ties.slice(0, Math.max(1, rowsLeft - 2));
	const spare = {
		columns: (room.columns + GAP) / boards.length - GAP,
		rows: room.rows - listRows - comparisons.length - 4,
	};
	const viewport = window.isPicture
		? largestFit({...spare, rows: Math.max(spare.rows, size + 1)}, size, true, 1)
		: undefined;

	const keys: (KeyHint | false)[] = [
		['arrows', 'choose', 2],
		['enter', 'games', 1],
		boards.length > 0 && boards.length < all.length && ['right', 'next board', 3],
		!tournament.isSolo && ['t', 'cross-table', 4],
		faults > 0 && ['f', 'faults'],
		['q', 'quit'],
	];
	const columns = Math.min(room.columns, Math.max(76, heading.length + 4));
	return (
		<Page
			title="Arena"
			aside={describeStatus(tournament)}
			notice={notice}
			keys={keys.filter(key => key !== false)}
			columns={room.columns}
		>
			<Box flexDirection="column" flexShrink={0} width={columns} rowGap={spare.rows >= boardRows - 1 ? 1 : 0}>
				<Box flexDirection="column" flexShrink={0}>
					<Line>{`  ${tones.quiet(heading)}`}</Line>
					<Choices
						count={rows.length}
						selected={selected}
						itemAt={index => rows[index] ?? ''}
						columns={columns}
						rows={listRows}
					/>
				</Box>
				<Lines lines={comparisons.map(line => `  ${line}`)} />
			</Box>
			<Box flexShrink={0} columnGap={GAP} marginTop={spare.rows >= boardRows - 1 ? 1 : 0}>
				{boards.map(({title, tiles}) => (
					<Box
						key={title}
						flexDirection="column"
						flexShrink={0}
						width={Math.max(viewport?.cell.isPicture ? viewport.columns : 0, 2 * size + 3)}
					>
						<Line>{`  ${tones.strong(title)}`}</Line>
						{viewport?.cell.isPicture && (viewport.cell.height > 1 || title !== all[0]?.title) ? (
							<Grid tiles={tiles} viewport={viewport} />
						) : (
							<FlatGrid tiles={tiles} />
						)}
					</Box>
				))}
			</Box>
		</Page>
	);
}

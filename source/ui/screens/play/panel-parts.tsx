import {Box} from 'ink';
import {type ReactNode, useMemo} from 'react';
import stringWidth from 'string-width';
import {type Layout, textRows} from '../../board/layout.js';
import type {MeasuredLayout} from '../../board/use-layout.js';
import {Clipped, useRows} from '../../components/clipped.js';
import {Lines, Prose} from '../../components/lines.js';
import type {Summary} from '../../presenter.js';
import type {Rows, Scene, SceneBoard} from '../../scene.js';
import {FRAME_COLOUR, tones} from '../../theme.js';
import type {Size} from '../../window.js';

/** The text of a game's panel, in addition to the scene's. */
export type PanelProps = MeasuredLayout & {
	readonly scene: Scene;
	/** The status: the target and the counts. */
	readonly figures: readonly string[];
	/** An open question. Where rows are few, it takes the last result's place. */
	readonly prompt?: ReactNode;
	/** The handout's prompt for a move, shown where there is room while nothing else is asked. */
	readonly idlePrompt?: string;
	/** Sentences to follow the last result. */
	readonly notes: readonly string[];
	/** The debug overlay, which takes the place of the records. */
	readonly overlay?: ReactNode;
	readonly banner: readonly string[];
	readonly legend: readonly string[];
	readonly summary?: Summary;
};

/** The minimum height at which a panel has gaps between its blocks. */
const ROOMY_ROWS = 14;

const LOG_ROWS = {least: 3, most: 20};

/** The minimum width at which a panel under the board joins its sentences into a paragraph. */
const RUN_ON_COLUMNS = 60;

/** One blank row, if the panel has at least so many rows and its text leaves room. */
export function gapFrom({layout, isTight}: MeasuredLayout, rows = ROOMY_ROWS): number {
	return !isTight && textRows(layout) >= rows ? 1 : 0;
}

/** Joins the lines into one paragraph if the panel is below the board, where it is wide and short. */
export function flowed({panel}: Pick<Layout, 'panel'>, lines: readonly string[]): readonly string[] {
	return panel.place === 'below' && panel.columns >= RUN_ON_COLUMNS ? [lines.filter(Boolean).join('  ')] : lines;
}

/** The panel's essential text, and then as much as fits of the banner and the legend. */
export function PanelText({children, ...props}: PanelProps & {readonly children: ReactNode}): ReactNode {
	const {layout, essentials, banner, legend} = props;
	return (
		<Clipped>
			<Box ref={essentials} flexDirection="column" flexShrink={0}>
				{children}
			</Box>
			{banner.length + legend.length > 0 && (
				<Box flexDirection="column" flexShrink={0} marginTop={gapFrom(props)}>
					{layout.panel.place === 'below' && <Prose lines={[banner.join('  ')]} />}
					{layout.panel.place === 'beside' && banner.length > 0 && (
						<Box flexDirection="column" flexShrink={0} borderStyle="round" borderColor={FRAME_COLOUR} paddingX={1}>
							<Prose lines={banner} />
						</Box>
					)}
					<Lines lines={legend} />
				</Box>
			)}
		</Clipped>
	);
}

/** The largest form of a board's roster that fits the room, or else the smallest. */
export function useRoster(board: SceneBoard | undefined, {columns, rows}: Size, {main: {cell}}: Layout): Rows {
	const roster = board?.roster;
	return useMemo(() => {
		const forms = roster?.(cell.isPicture, rows) ?? [];
		const fits = (form: Rows): boolean => form.length <= rows && form.every(row => stringWidth(row) <= columns);
		return forms.find(fits) ?? forms.at(-1) ?? [];
	}, [roster, cell.isPicture, columns, rows]);
}

function drawHeading(title: string, columns: number): string {
	return `${title} ${tones.quiet('─'.repeat(Math.max(0, columns - title.length - 1)))}`;
}

/** The fleet or people, and the latest moves, each under a heading, in the rows that Ink's layout leaves for them. */
export function Records(props: PanelProps): ReactNode {
	const {layout, scene} = props;
	const {board, log, ending} = scene;
	const {columns} = layout.panel;
	const [box, height] = useRows();
	const gap = gapFrom(props);
	const rows = height - gap - 1 - (log && !scene.home ? LOG_ROWS.least + gap + 1 : 0);
	const roster = useRoster(ending || height === 0 ? undefined : board, {columns, rows: Math.max(1, rows)}, layout);
	const title = board.rosterTitle ?? 'Fleet';
	// Moving the cursor changes none of this, so React can skip it.
	const list = useMemo(() => {
		const lines: string[] = [];
		const parts = {[title]: roster, Moves: log?.slice(0, LOG_ROWS.most) ?? []};
		for (const [name, part] of Object.entries(parts)) {
			const heading = [...(gap ? [''] : []), drawHeading(name, columns)];
			const room = height - lines.length;
			if (part.length > 0 && room > heading.length + Number(part.length > 1)) lines.push(...heading, ...part);
			else if (part === roster && part.length <= room) lines.push(...part);
		}
		return <Lines lines={lines.length > height ? [...lines.slice(0, height - 1), tones.quiet('…')] : lines} />;
	}, [title, roster, log, gap, columns, height]);
	return (
		<Box ref={box} flexDirection="column" flexGrow={1} flexBasis={0}>
			{list}
		</Box>
	);
}

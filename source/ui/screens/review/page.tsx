import {Box} from 'ink';
import {type ReactNode, useMemo} from 'react';
import {formatPoint, type Point} from '../../../engine/grid.js';
import {withBetterMove} from '../../better-move.js';
import {BoardPage} from '../../board/board-page.js';
import {useLayout} from '../../board/use-layout.js';
import {Choices} from '../../components/choices.js';
import {EXIT_KEYS, type KeyHint} from '../../components/keys.js';
import {Lines, Prose} from '../../components/lines.js';
import {Page} from '../../components/page.js';
import type {Reviewer} from '../../presenter.js';
import {figure} from '../../scene.js';
import type {Task} from '../../task.js';
import {tones} from '../../theme.js';
import {type Size, useWindow} from '../../window.js';
import {drawChart, swatchOf} from './chart.js';
import {
	amountOf,
	describeProgress,
	isMistake,
	type Judged,
	LESSONS,
	lessonsOf,
	movesOf,
	NO_MISTAKES,
	type Review,
	runningTotals,
	type Totals,
	titleOf,
	ZERO_TOTALS,
} from './review.js';

/** A second try at a lesson's move. It has a cost once the cell is chosen. */
export type Retry = {readonly cursor: Point; readonly cost?: Task<number>};

type ReviewProps = {readonly review: Review; readonly selected: number; readonly retry?: Retry};

type PanelProps = ReviewProps & Size & {readonly reviewer: Reviewer};

const CHART_ROWS = {least: 5, most: 22};

/** The rows of the totals and the lessons, and of the gaps around the chart. */
const [WORD_ROWS, GAP_ROWS] = [3 + LESSONS, 3];

/** The player's own count of turns. The replay of a game with a friend counts both sides'. */
const turnOf = (review: Review, move: Judged): number => movesOf(review).indexOf(move) + 1;

function totalsLines(review: Review, reviewer: Reviewer, sum: Totals, isPicture: boolean): string[] {
	const grade = review.end.wasDebugged ? '' : reviewer.gradeOf(sum.cost, movesOf(review).length);
	const fortune = Math.abs(sum.luck) < reviewer.evenLuck ? 'even' : sum.luck > 0 ? 'good' : 'bad';
	return [
		`${swatchOf('aim', isPicture)} Aim  ${tones.accent(grade.padEnd(4))} ${amountOf(sum.cost, reviewer)} lost`,
		`${swatchOf('luck', isPicture)} Luck ${tones.accent(fortune.padEnd(4))} ${amountOf(sum.luck, reviewer)} ${sum.luck < 0 ? 'lost' : 'won'}`,
	];
}

/** The totals, their chart if there is room, and the lessons. */
function Findings({review, reviewer, selected, columns, rows}: PanelProps): ReactNode {
	const {isPicture} = useWindow();
	const [totals, lessons] = [runningTotals(review), lessonsOf(review)];
	const turns = lessons.map(move => turnOf(review, move));
	const chartRows = Math.min(CHART_ROWS.most, rows - WORD_ROWS - GAP_ROWS);
	const hasChart = chartRows >= CHART_ROWS.least && totals.length > 1;
	const itemAt = (index: number): string => `Turn ${String(turns[index]).padEnd(3)} ${lessons[index]?.mistake}`;
	return (
		<Box flexDirection="column" flexShrink={0} rowGap={rows > WORD_ROWS + 1 ? 1 : 0} marginTop={hasChart ? 1 : 0}>
			<Lines lines={totalsLines(review, reviewer, totals.at(-1) ?? ZERO_TOTALS, isPicture).filter(Boolean)} />
			{hasChart && (
				<Lines lines={drawChart({totals, marked: turns[selected]}, {columns, rows: chartRows}, isPicture)} />
			)}
			{lessons.length === 0 ? (
				<Prose lines={[NO_MISTAKES]} />
			) : (
				<Choices count={lessons.length} rows={LESSONS} {...{selected, itemAt, columns}} />
			)}
		</Box>
	);
}

function verdictOn(cost: number, move: Judged, reviewer: Reviewer): string {
	if (!isMistake(cost)) return tones.accent('As good as the hint.');
	return `${isMistake(move.cost - cost) ? 'Better, but' : 'No better:'} ${amountOf(cost, reviewer)} lost.`;
}

function RetryPanel({
	review,
	reviewer,
	rows,
	move,
	retry,
}: PanelProps & {readonly move: Judged; readonly retry: Retry}): ReactNode {
	const cost = retry.cost?.result;
	const gap = rows > WORD_ROWS + 1 ? 1 : 0;
	const answer =
		cost === undefined
			? [retry.cost ? 'Thinking...' : 'Where would you go instead?']
			: [verdictOn(cost, move, reviewer), `The hint: ${tones.strong(move.best.words)} ${tones.warning('!')}`];
	return (
		<Box flexDirection="column" flexShrink={0} rowGap={gap} marginTop={gap}>
			<Prose
				lines={[
					tones.accent(move.mistake),
					`Turn ${turnOf(review, move)}: ${move.played}`,
					`${amountOf(move.cost, reviewer)} lost`,
				]}
			/>
			<Prose lines={[figure('Target', formatPoint(retry.cursor)), ...answer]} />
		</Box>
	);
}

function keysOf(move: Judged | undefined, retry: Retry | undefined): KeyHint[] {
	if (!move) return [['r', 'replay', 2]];
	if (retry?.cost)
		return [
			['enter', 'done', 1],
			['r', 'replay', 2],
		];
	if (retry)
		return [
			['arrows', 'aim', 3],
			['enter', 'try it', 1],
			['s', 'show me', 2],
		];
	return [
		['arrows', 'choose', 3],
		['enter', 'try again', 1],
		['s', 'show me', 2],
		['r', 'replay', 4],
	];
}

/** The board as it was before the chosen lesson's move, and the panel. */
function ReviewBoard(props: ReviewProps & {readonly reviewer: Reviewer; readonly title: string}): ReactNode {
	const {review, selected, retry, title} = props;
	const {presenter, replay, end} = review;
	const move = lessonsOf(review)[selected];
	const {board} = useMemo(
		() => presenter.drawScene((move ? replay.at(move.turn - 1) : end).view),
		[presenter, replay, end, move],
	);
	const layout = useLayout(board, WORD_ROWS);
	const better = retry?.cost?.result === undefined ? undefined : move?.best.cell;
	const panel = {...props, columns: layout.panel.columns, rows: layout.panel.rows};
	return (
		<BoardPage
			{...{title, layout}}
			aside={retry ? '' : end.standing}
			keys={[...keysOf(move, retry), ...EXIT_KEYS]}
			board={better ? withBetterMove(board, better) : board}
			cursor={retry?.cursor}
			focus={better ?? retry?.cursor ?? move?.cell}
			isTarget={retry !== undefined}
		>
			{move && retry ? <RetryPanel {...panel} {...{move, retry}} /> : <Findings {...panel} />}
		</BoardPage>
	);
}

/** Shows the review, its progress while it is computed, or the reason that there is none. */
export function ReviewPage(props: ReviewProps): ReactNode {
	const {end, reviewer, totalLuck} = props.review;
	const title = `${titleOf(end)} review`;
	const progress =
		describeProgress(props.review) ?? (totalLuck && totalLuck.result === undefined ? 'Weighing your luck...' : '');
	if (typeof reviewer !== 'string' && !progress) return <ReviewBoard {...props} {...{reviewer, title}} />;
	return (
		<Page title={title} keys={[['r', 'replay', 2], ...EXIT_KEYS]} columns={0}>
			<Prose lines={[typeof reviewer === 'string' ? reviewer : progress]} />
		</Page>
	);
}

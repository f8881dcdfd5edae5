import {Box} from 'ink';
import type {ReactNode} from 'react';
import {CARD, Card} from '../../components/card.js';
import {Choices} from '../../components/choices.js';
import {EXIT_KEYS, type KeyHint} from '../../components/keys.js';
import {Flow, Lines, Prose} from '../../components/lines.js';
import {contentSize, Page} from '../../components/page.js';
import {fitLettering, LETTER_ROWS} from '../../picture/lettering.js';
import type {Reviewer} from '../../presenter.js';
import {tones} from '../../theme.js';
import {type Size, useWindow} from '../../window.js';
import {drawChart, swatchOf} from './chart.js';
import {
	costliestOf,
	describeAim,
	describeLuck,
	type Judged,
	movesOf,
	NO_MISTAKES,
	progressOf,
	type Review,
	runningTotals,
	verdictOf,
	ZERO_TOTALS,
} from './review.js';

const [MOST_COLUMNS, MOST_CHART_ROWS, LIST_ROWS, MARGIN_ROWS] = [140, 22, 3, 2];

/** The minimum width for showing the totals on one row and the costliest moves in full. */
const WIDE_COLUMNS = 70;

/** The minimum heights for: gaps and headings; a border and a large verdict; a double-size verdict. */
const ROWS = {roomy: 19, framed: 32, doubled: 40};

/** The verdict in large letters, in the colours of the chart. There are no rows if it does not fit. */
function letteringOf(aim: string, luck: string, {columns, rows}: Size): string[] {
	const room = {columns, rows: LETTER_ROWS * (rows >= ROWS.doubled ? 2 : 1)};
	const first = fitLettering({text: aim, ink: 'gold'}, room);
	const second = fitLettering({text: luck, ink: 'water'}, room);
	return first.length > 0 && first.length === second.length ? [...first, '', ...second] : [];
}

function describeMistake({played, best, cost}: Judged, turn: number, {unit}: Reviewer, isWide: boolean): string {
	if (!isWide) return `${played} cost ${cost.toFixed(1)}`;
	return `Turn ${turn}: ${played} cost ${cost.toFixed(1)} ${unit}. Better: ${best.words}`;
}

type FindingsProps = Size & {readonly review: Review; readonly reviewer: Reviewer; readonly selected: number};

/** The verdict, the totals, their chart and the costliest moves. */
function Findings({review, reviewer, selected, columns, rows}: FindingsProps): ReactNode {
	const {isPicture} = useWindow();
	const [moves, costliest] = [movesOf(review), costliestOf(review)];
	const totals = runningTotals(moves);
	const sum = totals.at(-1) ?? ZERO_TOTALS;
	const [isWide, isFramed, gap] = [columns >= WIDE_COLUMNS, rows >= ROWS.framed, rows >= ROWS.roomy ? 1 : 0];

	const {aim, luck} = verdictOf(reviewer, sum, moves.length);
	const letters = isPicture && isFramed ? letteringOf(aim, luck, {columns, rows}) : [];
	const verdict = letters.length > 0 ? letters : [tones.accent(`${aim} and ${luck}.`)];
	const figures = [
		`${swatchOf('aim', isPicture)} ${describeAim(sum, reviewer)}`,
		`${swatchOf('luck', isPicture)} ${describeLuck(sum, reviewer)}`,
	];
	const notes = gap && isWide ? [reviewer.method, reviewer.caveat] : [reviewer.caveat];

	const frame = isFramed ? {...CARD, rows: CARD.rows + MARGIN_ROWS} : {columns: 0, rows: 0};
	const wordRows = verdict.length + (isWide ? 1 : 2) + LIST_ROWS + notes.length + 5 * gap;
	const chartRoom = {columns: columns - frame.columns, rows: Math.min(MOST_CHART_ROWS, rows - frame.rows - wordRows)};
	// These numbers count only the player's own turns, whereas the replay of a network game counts both sides'.
	const flagged = costliest.map(move => moves.indexOf(move) + 1);
	const mistakes = costliest.map(
		(move, index) => `#${index + 1} ${describeMistake(move, flagged[index] ?? 0, reviewer, isWide)}`,
	);
	return (
		<Box flexDirection="column" flexShrink={0} width={columns} rowGap={gap}>
			<Lines lines={verdict} />
			{isWide ? <Flow items={figures} /> : <Lines lines={figures} />}
			<Card isFramed={isFramed}>
				<Lines lines={drawChart({totals, flagged}, chartRoom, isPicture)} />
			</Card>
			<Box flexDirection="column" flexShrink={0} height={LIST_ROWS + gap}>
				{gap > 0 && mistakes.length > 0 && <Lines lines={[tones.quiet('Costliest moves')]} />}
				{mistakes.length === 0 && <Lines lines={[NO_MISTAKES]} />}
				<Choices
					count={mistakes.length}
					selected={selected}
					itemAt={index => mistakes[index] ?? ''}
					columns={columns}
					rows={LIST_ROWS}
				/>
			</Box>
			<Lines lines={notes.map(note => tones.quiet(note))} />
		</Box>
	);
}

const CHOICE_KEYS: readonly KeyHint[] = [
	['arrows', 'choose', 3],
	['enter', 'show it', 1],
];

/** Shows the review, its progress while it is computed, or the reason that there is none. */
export function ReviewPage({review, selected}: {readonly review: Review; readonly selected: number}): ReactNode {
	const room = contentSize(useWindow());
	const columns = Math.min(MOST_COLUMNS, room.columns);
	const {end, reviewer} = review;
	const progress = progressOf(review);
	const aside = columns >= WIDE_COLUMNS ? end.standing : '';
	const keys: KeyHint[] = [...(costliestOf(review).length > 0 ? CHOICE_KEYS : []), ['r', 'replay', 2], ...EXIT_KEYS];
	return (
		<Page title={`${end.title} review`} aside={aside} keys={keys} columns={columns}>
			{typeof reviewer === 'string' && <Prose lines={[reviewer]} />}
			{progress && <Lines lines={[progress]} />}
			{typeof reviewer !== 'string' && !progress && (
				<Findings {...{review, reviewer, selected, columns}} rows={room.rows} />
			)}
		</Page>
	);
}

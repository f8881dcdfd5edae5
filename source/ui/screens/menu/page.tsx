import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {Tile} from '../../board/tile.js';
import {CARD, Card} from '../../components/card.js';
import {scrollTo} from '../../components/choices.js';
import {Clickable} from '../../components/clickable.js';
import type {KeyHint} from '../../components/keys.js';
import {Line} from '../../components/lines.js';
import {LOGO_COLUMNS, Logo, NAME_COLUMNS} from '../../components/logo.js';
import {contentSize, Page} from '../../components/page.js';
import {tones} from '../../theme.js';
import {type Size, useWindow} from '../../window.js';

/** One line of the menu, under its group's heading. */
export type Item = {readonly group: string; readonly label: string; readonly detail: string};

type MenuPageProps = {
	readonly items: readonly Item[];
	readonly selected: number;
	readonly logoTiles: readonly Tile[];
	readonly notice?: string;
};

/** A row of a column: a heading, a gap, or the item at an index. */
type Row = {readonly text: string; readonly index?: number};

const KEYS: readonly KeyHint[] = [
	['arrows', 'choose', 2],
	['enter', 'open', 1],
	['?', 'help'],
	['q', 'quit'],
];

/** The widths of a label, a list without details, a list with details, and a list with the longest detail. */
const [LABEL, NARROW, WIDE, WIDEST] = [13, 19, 58, 72];

/** The rows that the logo needs to show the name, and must still have if the lists get borders or gaps. */
const LOGO_ROWS = {named: 8, framed: 9, spaced: 17};

function rowsOf({items, selected}: MenuPageProps, groups: readonly string[], hasDetails: boolean): Row[] {
	const rows = groups.flatMap(group => [
		{text: ''},
		{text: `  ${tones.accent(group.toUpperCase())}`},
		...items.flatMap(({label, detail, group: own}, index) => {
			const name = ` ${label.padEnd(LABEL)}`;
			const shown = hasDetails ? ` ${detail}` : '';
			const text = index === selected ? tones.accent('▸') + tones.lit(name) + shown : ` ${name}${tones.quiet(shown)}`;
			return own === group ? {text, index} : [];
		}),
	]);
	return rows.slice(1);
}

/** The rows with a blank one before each item. */
function spaced(rows: readonly Row[]): Row[] {
	return rows.flatMap(row => (row.index === undefined ? [row] : [{text: ''}, row]));
}

function Column({rows, width}: {readonly rows: readonly Row[]; readonly width: number}): ReactNode {
	return (
		<Box flexDirection="column" flexShrink={0} width={width}>
			{rows.map(({text, index}, row) => (
				<Clickable key={row} clickEvent={index === undefined ? undefined : {name: 'pick', index}}>
					<Line>{text}</Line>
				</Clickable>
			))}
		</Box>
	);
}

/** The groups as drawn, and the rows that they take. */
type Lists = {readonly element: ReactNode; readonly rows: number};

/** The first group beside the others, if there is room. A larger window gets frames, every detail and gaps. */
function twoLists(props: MenuPageProps, room: Size): Lists | undefined {
	const [first = '', ...others] = new Set(props.items.map(item => item.group));
	const hasDetails = room.columns > 2 * (WIDE + CARD.columns);
	const close = [rowsOf(props, [first], true), rowsOf(props, others, hasDetails)];
	const heightOf = (lists: readonly Row[][]): number => Math.max(...lists.map(rows => rows.length)) + 1;
	if (room.columns <= WIDE + NARROW || room.rows < heightOf(close)) return undefined;

	const leaves = (lists: readonly Row[][]): number => room.rows - heightOf(lists) - CARD.rows;
	const isFramed = room.columns > WIDE + NARROW + 2 * CARD.columns && leaves(close) >= LOGO_ROWS.framed;
	const right = hasDetails ? WIDE : NARROW;
	const widths = [Math.min(WIDEST, room.columns - right - 1 - (isFramed ? 2 * CARD.columns : 0)), right];
	const lists = leaves(close.map(spaced)) >= LOGO_ROWS.spaced ? close.map(spaced) : close;
	const {group, detail = ''} = props.items[props.selected] ?? {};
	const element = (
		<Box flexDirection="column" flexShrink={0} alignItems="flex-end">
			<Box flexShrink={0} columnGap={1}>
				{lists.map((rows, side) => (
					<Card key={side} isFramed={isFramed}>
						<Column rows={rows} width={widths[side] ?? WIDE} />
					</Card>
				))}
			</Box>
			<Line>{group === first || hasDetails ? '' : detail}</Line>
		</Box>
	);
	return {element, rows: heightOf(lists) + (isFramed ? CARD.rows : 0)};
}

/** Every group in one list, scrolled to keep the chosen item in view. If it is narrow, only that item has its detail. */
function oneList(props: MenuPageProps, room: Size): Lists {
	const hasDetails = room.columns >= WIDE;
	const foot = hasDetails ? [] : [{text: tones.quiet(props.items[props.selected]?.detail ?? '')}];
	const all = rowsOf(props, [...new Set(props.items.map(item => item.group))], hasDetails);
	const chosen = all.findIndex(row => row.index === props.selected);
	const fitting = room.rows - foot.length;
	const top = scrollTo(chosen, all.length, fitting);
	const rows = [...all.slice(top, top + fitting), ...foot];
	if (top > 0) rows[0] = {text: tones.quiet('  ▴ more')};
	if (top + fitting < all.length) rows[fitting - 1] = {text: tones.quiet('  ▾ more')};
	return {element: <Column rows={rows} width={Math.min(room.columns, WIDEST)} />, rows: rows.length};
}

/** The logo, as large as the lists leave room for, above them. */
export function MenuPage(props: MenuPageProps): ReactNode {
	const window = useWindow();
	const room = contentSize(window);
	const lists = twoLists(props, room) ?? oneList(props, room);
	const spareRows = room.rows - lists.rows;
	const isNamed = spareRows >= LOGO_ROWS.named && room.columns >= NAME_COLUMNS;
	return (
		<Page title={isNamed ? '' : 'Blindshot'} notice={props.notice} keys={KEYS} columns={LOGO_COLUMNS}>
			<Logo columns={room.columns} rows={spareRows} logoTiles={props.logoTiles} isPicture={window.isPicture} />
			{lists.element}
		</Page>
	);
}

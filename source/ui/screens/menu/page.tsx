import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {Tile} from '../../board/tile.js';
import {scrollTo} from '../../components/choices.js';
import {Clickable} from '../../components/clickable.js';
import type {KeyHint} from '../../components/keys.js';
import {Line} from '../../components/lines.js';
import {Logo} from '../../components/logo.js';
import {Page, roomIn} from '../../components/page.js';
import {tones} from '../../theme.js';
import {useWindow} from '../../window.js';

/** One line of the menu, under its group's heading. */
export type Item = {readonly group: string; readonly label: string; readonly detail: string};

type MenuPageProps = {
	readonly items: readonly Item[];
	readonly selected: number;
	readonly emblem: readonly Tile[];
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

const [LABEL, WIDE, NARROW] = [13, 59, 17];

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

function Column({rows, width}: {readonly rows: readonly Row[]; readonly width: number}): ReactNode {
	return (
		<Box flexDirection="column" flexShrink={0} width={width}>
			{rows.map(({text, index}, row) => (
				<Clickable key={row} means={index === undefined ? undefined : {name: 'pick', index}}>
					<Line>{text}</Line>
				</Clickable>
			))}
		</Box>
	);
}

/** The logo above the groups: the first beside the others if there is room, or else all in one scrolling list. */
export function MenuPage(props: MenuPageProps): ReactNode {
	const {items, selected, emblem, notice} = props;
	const window = useWindow();
	const room = roomIn(window);
	const [first = '', ...others] = new Set(items.map(item => item.group));
	const [left, right] = [rowsOf(props, [first], true), rowsOf(props, others, false)];
	const isSplit = room.columns >= WIDE + NARROW + 1 && Math.max(left.length, right.length) + 1 <= room.rows;
	const all = rowsOf(props, [first, ...others], true);
	const top = scrollTo(
		all.findIndex(row => row.index === selected),
		all.length,
		room.rows,
	);
	const height = isSplit ? Math.max(left.length, right.length) + 1 : all.length;
	const {group, detail = ''} = items[selected] ?? {};
	return (
		<Page
			title={room.rows - height < 7 ? 'Blindshot' : ''}
			notice={notice}
			keys={KEYS}
			columns={Math.min(room.columns, 130)}
		>
			<Logo columns={room.columns} rows={room.rows - height} emblem={emblem} isPicture={window.isPicture} />
			{isSplit ? (
				<Box flexDirection="column" flexShrink={0} alignItems="flex-end">
					<Box flexShrink={0} columnGap={1}>
						<Column rows={left} width={WIDE} />
						<Column rows={right} width={NARROW} />
					</Box>
					<Line>{group === first ? '' : detail}</Line>
				</Box>
			) : (
				<Column rows={all.slice(top, top + room.rows)} width={Math.min(room.columns, WIDE)} />
			)}
		</Page>
	);
}

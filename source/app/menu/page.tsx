import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {Tile} from '../../ui/board/tile.js';
import {Clickable} from '../../ui/components/clickable.js';
import type {KeyHint} from '../../ui/components/keys.js';
import {Line} from '../../ui/components/lines.js';
import {hasRoomForName, LOGO_COLUMNS, Logo} from '../../ui/components/logo.js';
import {contentSize, Page} from '../../ui/components/page.js';
import {tones} from '../../ui/theme.js';
import {useWindow} from '../../ui/window.js';

/** One item of the menu. Those with no group share the last row. */
export type Item = {
	readonly group?: string;
	readonly label: string;
	readonly detail: string;
	readonly aside?: string;
};

type MenuPageProps = {
	readonly items: readonly Item[];
	readonly selected: number;
	readonly keys: readonly KeyHint[];
	readonly logoTiles: readonly Tile[];
	readonly notice?: string;
};

const [LIST_COLUMNS, LABEL_COLUMNS] = [66, 16];

/** The groups' names beside their rows, under as large a logo as they leave room for. */
export function MenuPage({items, selected, keys, logoTiles, notice}: MenuPageProps): ReactNode {
	const window = useWindow();
	const room = contentSize(window);
	const isWide = room.columns >= LIST_COLUMNS;
	const groups = [...new Set(items.map(({group}) => group))];
	const margin = isWide ? Math.max(...groups.map(group => group?.length ?? 0)) + 2 : 0;
	const lineCount = items.filter(({group}) => group !== undefined).length + Number(groups.includes(undefined));
	const gap = room.rows >= lineCount + groups.length ? 1 : 0;
	const spareRows = room.rows - lineCount - gap * (groups.length - 1);
	const labelColumns = isWide
		? LABEL_COLUMNS
		: Math.max(12, ...items.map(item => (item.detail ? item.label.length : 0)));

	const draw = (item: Item): ReactNode => {
		const index = items.indexOf(item);
		const {group, label, detail, aside = ''} = item;
		const name = index === selected ? tones.accent('▸') + tones.lit(` ${label} `) : `  ${label} `;
		const padding = ' '.repeat(group === undefined ? 0 : Math.max(0, labelColumns - label.length) + 1);
		return (
			<Clickable key={label} clickEvent={{name: 'pick', index}} justifyContent="space-between" columnGap={2}>
				<Line>{name + padding + (index === selected ? detail : tones.quiet(detail))}</Line>
				{isWide && aside && <Line>{tones.accent(aside)}</Line>}
			</Clickable>
		);
	};
	const isNamed = hasRoomForName({columns: room.columns, rows: spareRows});
	return (
		<Page title={isNamed ? '' : 'Blindshot'} notice={notice} keys={keys} columns={LOGO_COLUMNS}>
			<Logo columns={room.columns} rows={spareRows} logoTiles={logoTiles} isPicture={window.isPicture} />
			<Box flexDirection="column" flexShrink={0} width={Math.min(room.columns, LIST_COLUMNS)} rowGap={gap}>
				{groups.map(group => (
					<Box key={group ?? 'links'} flexShrink={0}>
						<Box width={margin} flexShrink={0}>
							{isWide && <Line>{tones.accent(group?.toUpperCase() ?? '')}</Line>}
						</Box>
						<Box flexGrow={1} flexBasis={0} flexDirection={group === undefined ? 'row' : 'column'}>
							{items.filter(item => item.group === group).map(draw)}
						</Box>
					</Box>
				))}
			</Box>
		</Page>
	);
}

import {Box} from 'ink';
import type {ReactNode} from 'react';
import {alignColumns} from '../../../system/table.js';
import {scrollTo} from '../../../ui/components/choices.js';
import {Clickable} from '../../../ui/components/clickable.js';
import {EXIT_KEYS} from '../../../ui/components/keys.js';
import {Line, Lines, Prose} from '../../../ui/components/lines.js';
import {contentSize, Page} from '../../../ui/components/page.js';
import {tones} from '../../../ui/theme.js';
import {useWindow} from '../../../ui/window.js';
import type {Tables} from '../standings.js';
import {dailyRows, describeUnrated, HONOUR, ladderTable} from '../text.js';

/** A row under its group's heading, and what Enter does on it. */
export type Row = {readonly group: string; readonly text: string; readonly action: string};

/** A table beside the list. `own` is the line with this user in it. */
type Panel = {
	readonly title: string;
	readonly heading?: string;
	readonly lines: readonly string[];
	readonly own?: number;
	readonly note?: string;
};

const [LIST_COLUMNS, PANEL_COLUMNS, MOST_ROWS] = [30, 44, 36];

const heading = (title: string): string => tones.accent(title.toUpperCase());

function panelsOf(tables: Tables | undefined, login: string): Panel[] {
	const checking = `Checking the games...${tables?.unchecked ? ` ${tables.unchecked} to go` : ''}`;
	const unready = {title: 'Ladder', lines: [tones.quiet(checking)]};
	if (!tables) return [unready];
	const [columns, ...lines] = alignColumns(ladderTable(tables));
	const isOwn = (row: {login: string}): boolean => row.login === login;
	const dailies = tables.dailies.map(daily => ({
		title: daily.title,
		lines: daily.rows.length > 0 ? alignColumns(dailyRows(daily)) : [tones.quiet('Nobody has finished it yet.')],
		own: daily.rows.findIndex(isOwn),
		note: daily.rows.length > 0 ? HONOUR : undefined,
	}));
	const unrated = tables.unrated.length > 0 ? [{title: 'Not rated', lines: tables.unrated.map(describeUnrated)}] : [];
	const ladder = {title: 'Ladder', heading: columns, lines, own: tables.ladder.findIndex(isOwn)};
	return [tables.unchecked === undefined ? ladder : unready, ...dailies, ...unrated];
}

/** A panel's top rows. If the user's own row is further down, it takes the last place. */
function drawPanel({title, heading: columns, lines, own = -1, note}: Panel, rows: number): string[] {
	const count = Math.max(1, rows - (columns || note ? 2 : 1));
	const indexes = lines.slice(0, count).map((_, index) => (index === count - 1 ? Math.max(index, own) : index));
	return [
		heading(title),
		...(columns ? [tones.quiet(columns)] : []),
		...indexes.map(index => (index === own ? tones.strong : tones.plain)(lines[index] ?? '')),
		...(note ? [tones.quiet(note)] : []),
	];
}

function List({
	rows,
	selected,
	height,
}: {
	readonly rows: readonly Row[];
	readonly selected: number;
	readonly height: number;
}): ReactNode {
	const lines = rows.flatMap(({group, text}, index): {text: string; index?: number}[] => [
		...(group === rows[index - 1]?.group ? [] : [...(index > 0 ? [{text: ''}] : []), {text: heading(group)}]),
		{text: index === selected ? tones.accent('▸') + tones.lit(` ${text} `) : `  ${text}`, index},
	]);
	const first = scrollTo(
		lines.findIndex(({index}) => index === selected),
		lines.length,
		height,
	);
	return (
		<Box flexDirection="column" flexShrink={0} width={LIST_COLUMNS}>
			{lines.slice(first, first + height).map(({text, index}, row) => (
				<Clickable key={row} clickEvent={index === undefined ? undefined : {name: 'pick', index}}>
					<Line>{text}</Line>
				</Clickable>
			))}
		</Box>
	);
}

type RoomPageProps = {
	readonly rows: readonly Row[];
	readonly selected: number;
	readonly tables?: Tables;
	/** How many times Tab has been pressed. The first view has a little of everything, and each later one a single table. */
	readonly panel: number;
	readonly login: string;
	readonly problem?: string;
};

export function RoomPage({rows, selected, tables, panel, login, problem}: RoomPageProps): ReactNode {
	const room = contentSize(useWindow());
	const isWide = room.columns >= LIST_COLUMNS + PANEL_COLUMNS + 2;
	const height = Math.min(MOST_ROWS, room.rows - (problem ? 3 : 1));
	const all = panelsOf(tables, login);
	const chosen = all[(panel % (all.length + 1)) - 1];
	const shown = chosen ? [chosen] : isWide ? all.slice(0, Math.max(1, Math.floor(height / 5))) : [];
	// Short tables leave their spare rows to the ladder.
	const share = Math.floor((height + 1) / shown.length) - 1;
	const rest = shown.slice(1).flatMap(each => ['', ...drawPanel(each, share)]);
	const first = shown[0] ? drawPanel(shown[0], height - rest.length) : [];
	return (
		<Page
			title="Your class"
			aside={tones.quiet(login)}
			keys={[['arrows', 'choose', 2], ['enter', rows[selected]?.action ?? ''], ['tab', 'tables', 1], ...EXIT_KEYS]}
			columns={0}
		>
			<Prose lines={[problem && tones.bad(problem)]} />
			<Box flexShrink={0} columnGap={2} height={height}>
				{(isWide || !chosen) && <List rows={rows} selected={selected} height={height} />}
				{shown.length > 0 && (
					<Box flexDirection="column" flexShrink={0} width={Math.min(room.columns, PANEL_COLUMNS)}>
						<Lines lines={[...first, ...rest]} />
					</Box>
				)}
			</Box>
		</Page>
	);
}

import {Box} from 'ink';
import type {ReactNode} from 'react';
import {alignColumns} from '../../../system/table.js';
import {Choices} from '../../../ui/components/choices.js';
import type {KeyHint} from '../../../ui/components/keys.js';
import {Lines} from '../../../ui/components/lines.js';
import {contentSize, Page} from '../../../ui/components/page.js';
import {tones} from '../../../ui/theme.js';
import {useWindow} from '../../../ui/window.js';
import {drawCrossTable} from '../cross-table.js';
import {standingsTable} from '../standings.js';
import {type ArenaPageProps, describeStatus} from './page.js';

/** The cross-table, above the chosen player's line of the standings. */
export function CrossTablePage({tournament, standings, selected, notice}: ArenaPageProps): ReactNode {
	const room = contentSize(useWindow());
	const {heading, rows, legend} = drawCrossTable(tournament, standings, room.columns - 3);
	const chosen = standings.slice(selected, selected + 1);
	const [titles = '', figures = ''] = alignColumns(standingsTable(tournament, chosen, true));
	const below = [tones.quiet(legend), tones.quiet(titles), figures];
	const faults: KeyHint[] = chosen[0]?.faults ? [['f', 'faults']] : [];
	const keys: KeyHint[] = [['arrows', 'choose', 2], ['enter', 'games', 1], ['t', 'boards'], ...faults, ['q', 'quit']];
	return (
		<Page title="Arena" aside={describeStatus(tournament)} notice={notice} keys={keys} columns={room.columns}>
			<Box flexDirection="column" flexShrink={0} width={room.columns}>
				<Lines lines={heading.map(line => `  ${tones.quiet(line)}`)} />
				<Choices
					count={rows.length}
					selected={selected}
					itemAt={index => rows[index] ?? ''}
					columns={room.columns}
					rows={room.rows - heading.length - below.length}
				/>
				<Lines lines={below.map(line => `  ${line}`)} />
			</Box>
		</Page>
	);
}

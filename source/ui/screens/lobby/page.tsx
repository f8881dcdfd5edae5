import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {Tile} from '../../board/tile.js';
import {EXIT_KEYS, type KeyHint} from '../../components/keys.js';
import {Flow, Prose} from '../../components/lines.js';
import {LOGO_COLUMNS, Logo} from '../../components/logo.js';
import {contentSize, Page} from '../../components/page.js';
import {useWindow} from '../../window.js';

type LobbyPageProps = {
	readonly title: string;
	/** A line that is given in parts wraps only between them. */
	readonly lines: readonly (string | readonly string[])[];
	readonly logoTiles: readonly Tile[];
	readonly keys?: readonly KeyHint[];
};

const [MOST_COLUMNS, TEXT_ROWS] = [76, 9];

/** A message under the logo, shown while waiting for the other player. */
export function LobbyPage({title, lines, logoTiles, keys = []}: LobbyPageProps): ReactNode {
	const window = useWindow();
	const room = contentSize(window);
	return (
		<Page title={title} keys={[...keys, ...EXIT_KEYS]} columns={LOGO_COLUMNS}>
			<Logo columns={room.columns} rows={room.rows - TEXT_ROWS} logoTiles={logoTiles} isPicture={window.isPicture} />
			<Box
				flexDirection="column"
				flexShrink={0}
				width={Math.min(room.columns, MOST_COLUMNS)}
				alignItems="center"
				rowGap={1}
			>
				{lines.map((line, row) =>
					typeof line === 'string' ? <Prose key={row} lines={[line]} /> : <Flow key={row} items={line} gap={0} />,
				)}
			</Box>
		</Page>
	);
}

import type {ReactNode} from 'react';
import {clip, inColumns} from '../layout.js';
import {tones} from '../theme.js';
import {Lines} from './lines.js';
import {Panel} from './panel.js';

type DebugPanelProps = {readonly origin: string; readonly secrets: readonly string[]; readonly rows: number};

const COLUMN_WIDTH = 25;

/** The seed, and each hidden thing's position and state, in up to three columns. */
export function DebugPanel({origin, secrets, rows}: DebugPanelProps): ReactNode {
	return (
		<Panel title={`${tones.warning(' DEBUG ')} ${clip(origin, 66)}`} rows={rows}>
			<Lines lines={inColumns(secrets, rows, COLUMN_WIDTH)} />
		</Panel>
	);
}

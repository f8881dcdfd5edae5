import {Box} from 'ink';
import type {ReactNode} from 'react';
import stringWidth from 'string-width';
import {SCREEN, tones} from '../theme.js';
import {Line} from './lines.js';

type PanelProps = {
	/** Set into the top border. It may be styled. */
	readonly title: string;
	readonly width?: number;
	/** The rows inside the border. By default, as many as the children take. */
	readonly rows?: number;
	readonly children: ReactNode;
};

/** The columns that a panel's border and padding take. */
export const PANEL_MARGIN = 4;

/** A titled box, by default as wide as the screen. */
export function Panel({title, width = SCREEN.columns, rows, children}: PanelProps): ReactNode {
	const rule = '─'.repeat(Math.max(0, width - stringWidth(title) - 5));
	return (
		<Box flexDirection="column" flexShrink={0} width={width}>
			<Line>{`${tones.quiet('╭─')} ${title} ${tones.quiet(`${rule}╮`)}`}</Line>
			<Box
				flexDirection="column"
				height={rows && rows + 1}
				paddingX={1}
				borderStyle="round"
				borderTop={false}
				borderColor="gray"
			>
				{children}
			</Box>
		</Box>
	);
}

import {Box} from 'ink';
import type {ReactNode} from 'react';
import {FRAME_COLOUR} from '../theme.js';
import type {Size} from '../window.js';

export const CARD: Size = {columns: 6, rows: 4};

type CardProps = {readonly isFramed: boolean; readonly children: ReactNode};

export function Card({isFramed, children}: CardProps): ReactNode {
	const frame = {borderStyle: 'round', borderColor: FRAME_COLOUR, paddingX: 2, paddingY: 1} as const;
	return (
		<Box flexDirection="column" flexShrink={0} {...(isFramed && frame)}>
			{children}
		</Box>
	);
}

import {Box, Text} from 'ink';
import {memo, type ReactNode} from 'react';

/** One row of styled text. One `Text` a row, and none drawn again unless it changed, keeps frames quick. */
export const Line = memo(function Line({children}: {readonly children: string}): ReactNode {
	return <Text wrap="truncate">{children || ' '}</Text>;
});

type LinesProps = {readonly lines: readonly string[]; readonly height?: number};

/** Rows of styled text. Given a height, it takes exactly that many rows. */
export function Lines({lines, height}: LinesProps): ReactNode {
	return (
		<Box flexDirection="column" flexShrink={0} height={height}>
			{lines.slice(0, height).map((line, row) => (
				<Line key={row}>{line}</Line>
			))}
		</Box>
	);
}

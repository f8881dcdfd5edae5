import {Box, type BoxProps, Text, Transform} from 'ink';
import {memo, type ReactNode} from 'react';
import stringWidth from 'string-width';

/** One row of styled text, truncated to fit. Memoised to keep rendering fast. */
export const Line = memo(function Line({children}: {readonly children: string}): ReactNode {
	return <Text wrap="truncate">{children || ' '}</Text>;
});

export function Lines({lines}: {readonly lines: readonly string[]}): ReactNode {
	return (
		<Box flexDirection="column" flexShrink={0} height={lines.length}>
			{lines.map((line, row) => (
				<Line key={row}>{line}</Line>
			))}
		</Box>
	);
}

/** Ink starts a wrapped row with a space if the previous row was full. This removes it. */
const withoutBreak = (row: string, index: number): string => (index > 0 ? row.replace(/^ /, '') : row);

const Paragraph = memo(function Paragraph({children}: {readonly children: string}): ReactNode {
	return <Transform transform={withoutBreak}>{children}</Transform>;
});

type ProseProps = {readonly lines: readonly (string | undefined)[]; readonly minHeight?: number};

/** Styled sentences, each starting on a new row and wrapped to fit. Empty ones take no room. */
export function Prose({lines, minHeight}: ProseProps): ReactNode {
	if (!minHeight && !lines.some(Boolean)) return null;
	return (
		<Box flexDirection="column" flexShrink={0} minHeight={minHeight}>
			{lines.map((line, row) => line && <Paragraph key={row}>{line}</Paragraph>).filter(Boolean)}
		</Box>
	);
}

/** The text in exactly this many columns: padded, or cut short with an ellipsis. Styled text must already fit. */
export function fitted(text: string, columns: number): string {
	const letters = [...text];
	while (letters.length > 1 && stringWidth(letters.join('')) > columns) letters.splice(-2, 2, '…');
	return letters.join('') + ' '.repeat(Math.max(0, columns - stringWidth(letters.join(''))));
}

type FlowProps = BoxProps & {readonly items: readonly string[]};

/** Lays short items side by side, wrapping between items but never inside one. */
export function Flow({items, gap = 3, ...box}: FlowProps): ReactNode {
	return (
		<Box flexWrap="wrap" flexShrink={0} columnGap={gap} {...box}>
			{items.map((item, index) => (
				<Line key={index}>{item}</Line>
			))}
		</Box>
	);
}

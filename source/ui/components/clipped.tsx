import {Box, type DOMElement, measureElement} from 'ink';
import {type ReactNode, type RefObject, useLayoutEffect, useRef, useState} from 'react';
import {tones} from '../theme.js';
import {Line} from './lines.js';

/** A ref for a box, and the rows that Ink's layout gave that box. A change renders the component again. */
export function useRows(): [RefObject<DOMElement | null>, number] {
	const ref = useRef<DOMElement>(null);
	const [rows, setRows] = useState(0);
	useLayoutEffect(() => {
		const measured = ref.current ? measureElement(ref.current).height : 0;
		if (measured !== rows) setRows(measured);
	});
	return [ref, rows];
}

/** Shows as many of its rows as the column around it has room for. If some are hidden, the last row says so. */
export function Clipped({children}: {readonly children: ReactNode}): ReactNode {
	const [box, rows] = useRows();
	const [content, wanted] = useRows();
	return (
		<Box ref={box} flexDirection="column">
			<Box flexDirection="column" overflowY="hidden">
				<Box ref={content} flexDirection="column" flexShrink={0}>
					{children}
				</Box>
			</Box>
			{/* The content keeps a row, since Yoga measures it as empty in a box of none, and the sign would flip forever. */}
			{wanted > rows && rows > 1 && (
				<Box flexShrink={0}>
					<Line>{tones.quiet(`… ${wanted - rows + 1} more rows`)}</Line>
				</Box>
			)}
		</Box>
	);
}

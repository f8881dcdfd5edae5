import {Box, type DOMElement, measureElement} from 'ink';
import {type ReactNode, type RefObject, useLayoutEffect, useRef, useState} from 'react';
import {tones} from '../theme.js';
import {Lines} from './lines.js';

type BoxRef = RefObject<DOMElement | null>;

/** The rows that Ink's layout gave a box. */
export const measureRows = ({current}: BoxRef): number => (current ? measureElement(current).height : 0);

/** A ref for a box, and its rows. A change renders the component again. */
export function useRows(): [BoxRef, number] {
	const ref = useRef<DOMElement>(null);
	const [rows, setRows] = useState(0);
	useLayoutEffect(() => {
		const measured = measureRows(ref);
		if (measured !== rows) setRows(measured);
	});
	return [ref, rows];
}

/** Shows as many of its rows as the column around it has room for. If some are hidden, the last row says so. */
export function Clipped({children}: {readonly children: ReactNode}): ReactNode {
	const [box, content] = [useRef<DOMElement>(null), useRef<DOMElement>(null)];
	const [hidden, setHidden] = useState(0);
	useLayoutEffect(() => {
		const [room, wanted] = [measureRows(box) + Math.sign(hidden), measureRows(content)];
		// The content keeps a row, since Yoga measures it as empty in a box of none, and the sign would flip forever.
		const count = wanted > room && room > 1 ? wanted - room + 1 : 0;
		if (count !== hidden) setHidden(count);
	});
	return (
		<>
			<Box ref={box} flexDirection="column" overflowY="hidden">
				<Box ref={content} flexDirection="column" flexShrink={0}>
					{children}
				</Box>
			</Box>
			{hidden > 0 && <Lines lines={[tones.quiet(`… ${hidden} more rows`)]} />}
		</>
	);
}

import type {DOMElement} from 'ink';
import {type Ref, useLayoutEffect, useRef, useState} from 'react';
import {measureRows} from '../components/clipped.js';
import {contentSize} from '../components/page.js';
import {useWindow} from '../window.js';
import type {Board} from './board-page.js';
import {type Layout, layOut, textRows} from './layout.js';

/** Lays out one board for the current window, with a panel of at least `neededRows`. */
export function useLayout(board: Board, neededRows: number, hasSecond = false): Layout {
	const window = useWindow();
	return layOut(contentSize(window), {size: board.tiles.length, hasSecond, isPicture: window.isPicture, neededRows});
}

export type MeasuredLayout = {
	readonly layout: Layout;
	/** The ref for the box around what the panel must show. */
	readonly essentials?: Ref<DOMElement>;
	/** Whether the panel must do without its blank rows. */
	readonly isTight?: boolean;
};

const LEAST_ROWS = 2;

/**
 * Lays out the boards so that the panel's essentials fit, with `spareRows` below them. While Ink finds them too tall,
 * the panel loses its blank rows, then the second board goes, and then the main board gives up rows.
 * The search starts again whenever `content` or the window changes.
 */
export function useMeasuredLayout(board: Board, hasSecond: boolean, content: object, spareRows = 0): MeasuredLayout {
	const window = useWindow();
	const first = {content, window, hasSecond, isTight: false, rows: LEAST_ROWS};
	const [latest, retry] = useState(first);
	const attempt = latest.content === content && latest.window === window ? latest : first;
	const layout = useLayout(board, attempt.rows, attempt.hasSecond);
	const essentials = useRef<DOMElement>(null);
	useLayoutEffect(() => {
		// In a box that has been squeezed to nothing, Yoga measures the essentials as empty.
		const rows = Math.max(LEAST_ROWS, measureRows(essentials)) + spareRows;
		if (rows <= textRows(layout)) return;
		if (!attempt.isTight) retry({...attempt, isTight: true});
		else if (layout.second) retry({...attempt, hasSecond: false});
		else if (rows > attempt.rows) retry({...attempt, hasSecond: false, rows});
	});
	return {layout, essentials, isTight: attempt.isTight};
}

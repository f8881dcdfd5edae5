import {Box} from 'ink';
import type {ReactNode} from 'react';
import stringWidth from 'string-width';
import type {Point} from '../../../engine/grid.js';
import type {Layout} from '../../board/layout.js';
import {useRows} from '../../components/clipped.js';
import {Lines} from '../../components/lines.js';
import type {Overlay} from '../../presenter.js';
import type {Rows} from '../../scene.js';
import {tones} from '../../theme.js';
import type {Size} from '../../window.js';

/** The overlay's frame, and two rows inside it. */
export const LEAST_OVERLAY_ROWS = 4;

/** Every prediction takes this much room, so that a cursor move does not redraw the frame. */
const PREDICTION_COLUMNS = 24;

/** A board's three-character art, stretched or narrowed to cells of this width. Wide cells are two rows tall. */
function drawBoard(art: readonly Rows[], width: number, cursor?: Point): string[] {
	const margin = String(art.length - 1).length;
	const fit = ([left = '', middle = '', right = '']: string): string =>
		(left.repeat((width - 1) >> 1) + middle).padEnd(width, right);
	// Plain brackets take fewer bytes to move than a highlight does.
	const aimAt = (cell: string): string => (width < 3 ? tones.lit(cell) : `[${cell.slice(1, -1)}]`);
	const numbers = art.map((_, x) =>
		width < 3 ? fit(` ${x % 10} `) : `${x} `.padStart(width > 3 ? 4 : 3).padEnd(width),
	);
	const rows = art.flatMap((row, y) => {
		const cells = row.map(fit).map((cell, x) => (x === cursor?.x && y === cursor.y ? aimAt(cell) : cell));
		return (width > 3 ? [y, ''] : [y]).map(label => `${String(label).padStart(margin)} ${cells.join('')}`);
	});
	return [' '.repeat(margin + 1) + numbers.join(''), ...rows];
}

/** The items side by side, in as few rows as hold them. */
function pack(items: Rows, columns: number): string[] {
	const rows: string[] = [];
	for (const item of items) {
		const fits = rows.length > 0 && stringWidth(`${rows.at(-1)}  ${item}`) <= columns;
		rows.push(fits ? `${rows.pop()}  ${item}` : item);
	}
	return rows;
}

type OverlayPage = {readonly title?: string; readonly lines: Rows};

/** The fullest form of the overlay that fits the room, or else its board and its list on pages of their own. */
function paginate({title, board, table, brief}: Overlay, {columns, rows}: Size, cursor?: Point): OverlayPage[] {
	const fits = (lines: Rows): boolean => lines.length <= rows && lines.every(line => stringWidth(line) <= columns);
	const width = Math.min(3, Math.floor((columns - 2) / (board?.length ?? 1)));
	const [large = [], small = []] = board ? [6, width].map(each => drawBoard(board, each, cursor)) : [];
	const packed = pack(brief, columns);
	const forms = [large, small].map(lines => [...lines, ...(board ? [''] : []), ...table]);
	const whole = [...forms, [...small, ...table], [...small, ...packed]].find(fits);
	if (whole) return [{title, lines: whole}];
	const split = (lines: Rows, title?: string): OverlayPage[] =>
		lines.flatMap((_, row) => (row % rows === 0 ? {title, lines: lines.slice(row, row + rows)} : []));
	const [list, grid] = [split(fits(table) ? table : packed, board ? undefined : title), split(small, title)];
	return grid.length === 1 ? [...grid, ...list] : [...list, ...grid];
}

/** The top or bottom of the frame, with words set into each end. */
function drawEdge([first, last]: string, columns: number, left = '', right = ''): string {
	const [start, end] = [left && ` ${left} `, right && ` ${right} `];
	const rule = '─'.repeat(Math.max(0, columns - stringWidth(start + end)));
	return tones.quiet(first ?? '') + start + tones.quiet(rule) + end + tones.quiet(last ?? '');
}

type DebugOverlayProps = {
	readonly overlay: Overlay;
	readonly layout: Layout;
	readonly cursor?: Point;
	/** How many times the player has turned the page. */
	readonly page?: number;
};

/** The debug overlay, framed, in the rows that the rest of the panel leaves. */
export function DebugOverlay({overlay, layout, cursor, page = 0}: DebugOverlayProps): ReactNode {
	const {panel} = layout;
	const [box, height] = useRows();
	// The frame's left side stands in the gap beside the board, so that the handout's board fits at 80 columns.
	const overhang = overlay.board && panel.place === 'beside' ? 1 : 0;
	const columns = panel.columns + overhang - 2;
	const pages = paginate(overlay, {columns, rows: Math.max(1, height - 2)}, cursor);
	const {title, lines = []} = pages[page % pages.length] ?? {};
	const more = pages.length > 1 ? `${(page % pages.length) + 1}/${pages.length} ${tones.strong('s')} more` : '';
	const hasTitle = title && stringWidth(` DEBUG ${title}  ${more} `) <= columns;
	const side = tones.quiet('│');
	const framed = [
		drawEdge('╭╮', columns, tones.accent('DEBUG') + (hasTitle ? ` ${title}` : ''), more),
		...lines.map(line => side + line + ' '.repeat(Math.max(0, columns - stringWidth(line))) + side),
		drawEdge('╰╯', columns, cursor && overlay.predict?.(cursor).padEnd(PREDICTION_COLUMNS)),
	];
	return (
		<Box
			ref={box}
			flexDirection="column"
			flexGrow={1}
			flexBasis={0}
			minHeight={LEAST_OVERLAY_ROWS - Number(layout.isCramped)}
		>
			<Box flexDirection="column" flexShrink={0} marginLeft={-overhang} width={columns + 2}>
				<Lines lines={height > 0 ? framed : []} />
			</Box>
		</Box>
	);
}

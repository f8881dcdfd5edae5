import {Box, type BoxProps, type DOMElement} from 'ink';
import type {ReactNode} from 'react';
import type {Point} from '../../engine/grid.js';
import {type Cell, toCells} from '../../terminal/cells.js';
import {PLAIN} from '../../terminal/style.js';

/** A frame that the terminal was given, and the box that Ink laid it out in. */
export type Drawn = {readonly frame: string; readonly root: DOMElement};

/** A named part, cut out of a frame. Its rows are as wide as its box. */
export type Cutting = {readonly name: string; readonly rows: readonly (readonly Cell[])[]};

const names = new WeakMap<DOMElement, string>();

const BLANK: Cell = {value: ' ', style: PLAIN};

/** A box that can be found again in the frame. */
export function Part({
	name,
	children,
	...box
}: BoxProps & {readonly name: string; readonly children: ReactNode}): ReactNode {
	const note = (node: DOMElement | null): void => {
		if (node) names.set(node, name);
	};
	return (
		<Box flexDirection="column" flexShrink={0} {...box} ref={note}>
			{children}
		</Box>
	);
}

/** What the frame holds where each part lies. */
export function cutParts({frame, root}: Drawn): Cutting[] {
	const lines = frame.split('\n').map(toCells);
	const cut = (node: DOMElement, parent: Point): Cutting[] => {
		const box = node.yogaNode?.getComputedLayout();
		if (!box) return [];
		const [x, y, name] = [parent.x + box.left, parent.y + box.top, names.get(node)];
		if (!name) return node.childNodes.flatMap(child => (child.nodeName === 'ink-box' ? cut(child, {x, y}) : []));
		const across = (line: readonly Cell[]): Cell[] =>
			Array.from({length: box.width}, (_, step) => line[x + step] ?? BLANK);
		return [{name, rows: lines.slice(y, y + box.height).map(across)}];
	};
	return cut(root, {x: 0, y: 0});
}

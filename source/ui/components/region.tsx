import {Box, type BoxProps, type DOMElement} from 'ink';
import type {PropsWithChildren, ReactNode} from 'react';
import type {Point} from '../../engine/grid.js';
import {type Cell, toCells} from '../../terminal/cells.js';
import {PLAIN} from '../../terminal/style.js';

/** A frame sent to the terminal, and the root of the Ink tree that produced it. */
export type RenderedFrame = {readonly frame: string; readonly root: DOMElement};

/** The cells of a frame that lie inside one named `Region`. */
export type FrameRegion = {readonly name: string; readonly rows: readonly (readonly Cell[])[]};

const names = new WeakMap<DOMElement, string>();

const BLANK: Cell = {value: ' ', style: PLAIN};

/** A named box whose cells `extractRegions` can read back from the rendered frame. */
export function Region({name, children, ...box}: BoxProps & {readonly name: string} & PropsWithChildren): ReactNode {
	const register = (node: DOMElement | null): void => {
		if (node) names.set(node, name);
	};
	return (
		<Box flexDirection="column" flexShrink={0} {...box} ref={register}>
			{children}
		</Box>
	);
}

export function extractRegions({frame, root}: RenderedFrame): FrameRegion[] {
	const lines = frame.split('\n').map(toCells);
	const cut = (node: DOMElement, parent: Point): FrameRegion[] => {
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

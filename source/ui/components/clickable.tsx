import {Box, type BoxProps, type DOMElement} from 'ink';
import type {ReactNode} from 'react';
import type {Point} from '../../engine/grid.js';
import type {Event} from '../screen.js';

/** What a click means, given where it fell from the top left of its box. */
type Meaning = (place: Point) => Event | undefined;

const meanings = new WeakMap<DOMElement, Meaning>();

type ClickableProps = BoxProps & {readonly means: Event | Meaning | undefined; readonly children: ReactNode};

/** A box that gives clicks on it a meaning. Ink's own layout says where it is. */
export function Clickable({means, children, ...box}: ClickableProps): ReactNode {
	const note = (node: DOMElement | null): void => {
		if (node) meanings.set(node, typeof means === 'function' ? means : () => means);
	};
	return (
		<Box flexShrink={0} {...box} ref={note}>
			{children}
		</Box>
	);
}

/** What a click means to the innermost box under it. The place counts from the top left of the node's parent. */
export function eventAt(node: DOMElement, place: Point): Event | undefined {
	const box = node.yogaNode?.getComputedLayout();
	if (!box) return undefined;
	const inside = {x: place.x - box.left, y: place.y - box.top};
	if (inside.x < 0 || inside.y < 0 || inside.x >= box.width || inside.y >= box.height) return undefined;
	for (const child of node.childNodes) {
		const event = child.nodeName === 'ink-box' ? eventAt(child, inside) : undefined;
		if (event) return event;
	}
	return meanings.get(node)?.(inside);
}

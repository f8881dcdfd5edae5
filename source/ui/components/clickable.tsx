import {Box, type BoxProps, type DOMElement} from 'ink';
import type {ReactNode} from 'react';
import type {Point} from '../../engine/grid.js';
import type {Event} from '../screen.js';

/** Maps a click, relative to the box's top left, to an event. */
type ClickHandler = (place: Point) => Event | undefined;

const handlers = new WeakMap<DOMElement, ClickHandler>();

type ClickableProps = BoxProps & {readonly clickEvent: Event | ClickHandler | undefined; readonly children: ReactNode};

/** A box that turns clicks into events. Its position comes from Ink's layout. */
export function Clickable({clickEvent, children, ...box}: ClickableProps): ReactNode {
	const register = (node: DOMElement | null): void => {
		if (node) handlers.set(node, typeof clickEvent === 'function' ? clickEvent : () => clickEvent);
	};
	return (
		<Box flexShrink={0} {...box} ref={register}>
			{children}
		</Box>
	);
}

/** Hit test: the event of the innermost `Clickable` at `place`, which is relative to the node's parent. */
export function eventAt(node: DOMElement, place: Point): Event | undefined {
	const box = node.yogaNode?.getComputedLayout();
	if (!box) return undefined;
	const inside = {x: place.x - box.left, y: place.y - box.top};
	if (inside.x < 0 || inside.y < 0 || inside.x >= box.width || inside.y >= box.height) return undefined;
	for (const child of node.childNodes) {
		const event = child.nodeName === 'ink-box' ? eventAt(child, inside) : undefined;
		if (event) return event;
	}
	return handlers.get(node)?.(inside);
}

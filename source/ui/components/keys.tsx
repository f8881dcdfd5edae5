import {memo, type ReactNode} from 'react';
import type {Event} from '../screen.js';
import {tones} from '../theme.js';
import {Clickable} from './clickable.js';
import {Line} from './lines.js';

/** A key and its action, for the footer. If not all fit, those with the highest `dropOrder` are omitted first. */
export type KeyHint = readonly [key: string, action: string, dropOrder?: number];

const NAMED: Readonly<Record<string, Event | undefined>> = {
	enter: {name: 'enter'},
	esc: {name: 'escape'},
	tab: {name: 'tab'},
	bksp: {name: 'backspace'},
	left: {name: 'left'},
	right: {name: 'right'},
	home: {name: 'home'},
	end: {name: 'end'},
	arrows: {name: 'down'},
	'1-9': {name: 'text', text: '2'},
	'0-9': {name: 'text', text: ':'},
};

export function eventFor(key: string): Event {
	return NAMED[key] ?? {name: 'text', text: key};
}

function widthOf(keys: readonly KeyHint[], gap: number): number {
	return keys.reduce((sum, [key, action]) => sum + key.length + action.length + 1 + gap, -gap);
}

function fit(keys: readonly KeyHint[], columns: number): readonly KeyHint[] {
	if (keys.length === 1 || widthOf(keys, 2) <= columns) return keys;
	const most = Math.max(...keys.map(([, , dropOrder = 0]) => dropOrder));
	const dropped = keys.find(([, , dropOrder = 0]) => dropOrder === most);
	const kept = keys.filter(key => key !== dropped);
	return fit(kept, columns);
}

function eventAtColumn(keys: readonly KeyHint[], gap: number, x: number): Event | undefined {
	let start = 0;
	for (const hint of keys) {
		const end = start + widthOf([hint], gap);
		if (x >= start && x < end) return eventFor(hint[0]);
		start = end + gap;
	}
	return undefined;
}

type KeysProps = {readonly keys: readonly KeyHint[]; readonly columns: number};

/** The footer's row of key hints. Clicking one presses that key. */
export const Keys = memo(
	function Keys({keys, columns}: KeysProps): ReactNode {
		const shown = fit(keys, columns);
		const gap = widthOf(shown, 3) <= columns ? 3 : 2;
		return (
			<Clickable clickEvent={({x}) => eventAtColumn(shown, gap, x)} height={1}>
				<Line>{shown.map(([key, action]) => `${tones.strong(key)} ${action}`).join(' '.repeat(gap))}</Line>
			</Clickable>
		);
	},
	(before, after) => before.columns === after.columns && before.keys.join() === after.keys.join(),
);

/** The keys that end most footers. */
export const EXIT_KEYS: readonly KeyHint[] = [
	['esc', 'back'],
	['q', 'quit'],
];

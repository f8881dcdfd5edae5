import {Box} from 'ink';
import type {ReactNode} from 'react';
import {plural} from '../../../engine/text.js';
import type {App} from '../../../ui/app.js';
import {pressCommon} from '../../../ui/common-keys.js';
import {EXIT_KEYS, type KeyHint} from '../../../ui/components/keys.js';
import {Prose} from '../../../ui/components/lines.js';
import {contentSize, Page} from '../../../ui/components/page.js';
import {commandOf, type Screen} from '../../../ui/screen.js';
import {useWindow} from '../../../ui/window.js';

const SCROLLS: Readonly<Record<string, number>> = {
	down: 1,
	up: -1,
	'wheel-down': 3,
	'wheel-up': -3,
	enter: 10,
	'page-down': 10,
	'page-up': -10,
	end: Infinity,
	home: -Infinity,
};

const KEYS: readonly KeyHint[] = [
	['arrows', 'scroll'],
	['enter', 'ten lines on', 1],
];

type Text = {readonly title: string; readonly lines: readonly string[]};

function PagerPage({title, lines, top}: Text & {readonly top: number}): ReactNode {
	const {columns, rows} = contentSize(useWindow());
	const aside = `${plural(lines.length - top, 'line')} to the end`;
	// Ink wraps all of a line, though no more than a window of it can show.
	const shown = lines.slice(top, top + rows).map(line => line.slice(0, columns * rows) || ' ');
	return (
		<Page title={title} aside={aside} keys={[...KEYS, ...EXIT_KEYS]} columns={columns}>
			<Box flexDirection="column" flexShrink={0} width={columns} height={rows} overflowY="hidden">
				<Prose lines={shown} />
			</Box>
		</Page>
	);
}

/** Scrolls through a long text. */
export function pagerScreen(app: App, text: Text, back: () => Screen, top = 0): Screen {
	const screen: Screen = {
		element: <PagerPage {...text} top={top} />,
		update(event) {
			const scroll = SCROLLS[commandOf(event)];
			if (!scroll) return pressCommon(app, event, () => screen, back, {keys: KEYS});
			return pagerScreen(app, text, back, Math.max(0, Math.min(text.lines.length - 1, top + scroll)));
		},
	};
	return screen;
}

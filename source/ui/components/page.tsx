import {Box} from 'ink';
import type {ReactNode} from 'react';
import stringWidth from 'string-width';
import {clip, pad} from '../layout.js';
import {SCREEN, tones} from '../theme.js';
import {Line} from './lines.js';

/** A key and what it does. */
export type KeyHint = readonly [key: string, action: string];

type PageProps = {
	readonly title: string;
	/** Shown at the top right. */
	readonly aside?: string;
	/** A warning, which takes the aside's place. */
	readonly notice?: string;
	readonly keys: readonly KeyHint[];
	readonly children: ReactNode;
};

/** The rows above a page's children. */
export const HEADER_ROWS = 1;

function keyLine(keys: readonly KeyHint[]): string {
	const hints = keys.map(([key, action]) => `${tones.strong(key)} ${tones.quiet(action)}`);
	const roomy = ` ${hints.join('   ')}`;
	return stringWidth(roomy) < SCREEN.columns ? roomy : ` ${hints.join('  ')}`;
}

/** A whole screen: a heading, 22 rows of content and a line of keys. */
export function Page({title, aside = '', notice, keys, children}: PageProps): ReactNode {
	const room = SCREEN.columns - title.length - 5;
	const note = notice ? tones.warning(` ${clip(notice, room)} `) : clip(aside, room);
	return (
		<Box flexDirection="column" width={SCREEN.columns} height={SCREEN.rows}>
			<Line>{pad(` ${tones.accent(title.toUpperCase())}`, SCREEN.columns - stringWidth(note) - 1) + note}</Line>
			<Box flexDirection="column" flexShrink={0} height={SCREEN.rows - HEADER_ROWS - 1}>
				{children}
			</Box>
			<Line>{keyLine(keys)}</Line>
		</Box>
	);
}

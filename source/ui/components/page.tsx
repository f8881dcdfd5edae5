import {Box} from 'ink';
import type {ReactNode} from 'react';
import {badge, tones} from '../theme.js';
import {type Size, useWindow} from '../window.js';
import {type KeyHint, Keys} from './keys.js';
import {Line, Prose} from './lines.js';

/** A page's header and footer. */
export type Heading = {
	readonly title: string;
	/** Shown at the top right. */
	readonly aside?: string;
	/** A warning, shown instead of `aside`. */
	readonly notice?: string;
	readonly keys: readonly KeyHint[];
};

type PageProps = Heading & {
	/** The content's width. The page is centred, and at least `KEYS_COLUMNS` wide if the window allows. */
	readonly columns: number;
	/** Whether the content gets the title's row too. */
	readonly isCramped?: boolean;
	readonly children?: ReactNode;
};

const KEYS_COLUMNS = 78;

/** The most room that a page's content can have in this window. */
export function contentSize({columns, rows}: Size): Size {
	return {columns: columns - 2, rows: rows - 2};
}

/** A whole screen: a title, the content in the middle, and a row of keys. */
export function Page({columns, isCramped, children, ...props}: PageProps): ReactNode {
	const window = useWindow();
	const {caption} = window;
	const {title = props.title, aside = props.aside ?? '', keys = props.keys} = caption ?? {};
	const notice = window.notice ?? props.notice ?? window.alert;
	const width = Math.min(contentSize(window).columns, Math.max(columns, KEYS_COLUMNS));
	const hasRoomForTitle = !notice || title.length + notice.length + 4 <= width;
	return (
		<Box flexDirection="column" flexShrink={0} width={width}>
			{(notice || !isCramped) && (
				<Box flexShrink={0} height={1} justifyContent="space-between" columnGap={2}>
					<Box flexShrink={0} display={hasRoomForTitle ? 'flex' : 'none'}>
						<Line>{tones.accent(title.toUpperCase())}</Line>
					</Box>
					{(notice || title.length + 8 < width) && <Line>{notice ? badge(notice, tones.warning) : aside}</Line>}
				</Box>
			)}
			{caption && (
				<Box flexDirection="column" flexShrink={0} height={caption.rows} overflowY="hidden">
					<Prose lines={[caption.text]} />
				</Box>
			)}
			<Box flexDirection="column" flexGrow={1} flexBasis={0} overflowY="hidden" alignItems="center">
				<Box flexGrow={1} />
				{children}
				<Box flexGrow={1} />
			</Box>
			<Keys keys={keys} columns={width} />
		</Box>
	);
}

import {Box} from 'ink';
import type {ReactNode} from 'react';
import {Lines} from '../../components/lines.js';
import {Logo} from '../../components/logo.js';
import {type KeyHint, Page} from '../../components/page.js';
import {clip} from '../../layout.js';
import {tones} from '../../theme.js';

const KEYS: readonly KeyHint[] = [
	['arrows', 'choose'],
	['enter', 'open'],
	['?', 'help'],
	['q', 'quit'],
];

type MenuPageProps = {
	readonly entries: readonly {readonly label: string; readonly detail: string}[];
	readonly selected: number;
	readonly notice?: string;
};

/** The logo, above the entries. */
export function MenuPage({entries, selected, notice}: MenuPageProps): ReactNode {
	const lines = entries.map(({label, detail}, index) => {
		const name = ` ${label.padEnd(14)}`;
		const text = clip(detail, 50);
		return index === selected ? `${tones.accent('▸')} ${tones.lit(name)}  ${text}` : `  ${name}  ${tones.quiet(text)}`;
	});
	return (
		<Page title="" notice={notice} keys={KEYS}>
			<Logo />
			<Box flexGrow={1} alignItems="center" paddingLeft={10}>
				<Lines lines={lines} />
			</Box>
		</Page>
	);
}

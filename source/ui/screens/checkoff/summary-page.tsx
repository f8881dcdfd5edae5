import {Box} from 'ink';
import type {ReactNode} from 'react';
import {conclude} from '../../../checkoff/runner.js';
import {definitionOf, GAME_NAMES} from '../../../games/list.js';
import {identityRows} from '../../../profile/identity.js';
import type {KeyHint} from '../../components/keys.js';
import {Lines, Prose} from '../../components/lines.js';
import {Page, roomIn} from '../../components/page.js';
import {tones} from '../../theme.js';
import {useWindow} from '../../window.js';
import {type Demo, verdictFor} from './demo.js';
import {marked} from './marks.js';

const KEYS: readonly KeyHint[] = [
	['arrows', 'choose a scenario'],
	['enter', 'show it'],
	['esc', 'back'],
	['q', 'quit'],
];

function listOf(demo: Demo, game: string, selected: number | undefined): string[] {
	const line = (id: string, text: string, isSelected = false): string =>
		`${marked(verdictFor(demo, id))} ${isSelected ? tones.lit(`▸${text}`) : ` ${text}`}`;
	return [
		...demo.suite.scenarios.flatMap(({id, title, game: own}, index) =>
			own === game ? line(id, title, index === selected) : [],
		),
		...demo.suite.checks.filter(check => check.game === game).map(({id, title}) => line(id, title)),
	];
}

/** The counts and "Part 2 passed"; then what failed first, or what is left to do. */
function conclusionOf({suite, verdicts, index}: Demo): string[] {
	const [counts = '', part2] = conclude(suite, verdicts);
	const failed = verdicts.find(verdict => verdict.failure);
	const isSkipped = index === suite.scenarios.length && verdicts.length < suite.scenarios.length + suite.checks.length;
	const advice = isSkipped ? 'A scenario counts once it has been shown to its end.' : '';
	const detail = failed ? [tones.bad(`${failed.id}, ${failed.failure}`)] : [advice];
	return [tones.strong(counts) + (part2 ? `     ${tones.good(` ${part2} `)}` : ''), ...detail];
}

type SummaryPageProps = {readonly demo: Demo; readonly selected?: number};

/** The student's identity and the whole checklist: the demo's last page, and its way to jump. */
export function SummaryPage({demo, selected}: SummaryPageProps): ReactNode {
	const identity = identityRows(demo.identity).map(([label, value]) => tones.quiet(`${label}:`.padEnd(12)) + value);
	const lists = GAME_NAMES.map(game => ({game, lines: listOf(demo, game, selected)})).filter(
		({lines}) => lines.length > 0,
	);
	const columns = Math.min(100, roomIn(useWindow()).columns);
	const conclusion = conclusionOf(demo).filter(line => line !== '');
	return (
		<Page title={demo.performance ? 'Checkoff checklist' : 'Checkoff summary'} keys={KEYS} columns={columns}>
			<Box flexDirection="column" flexShrink={0} width={columns}>
				<Lines lines={identity} />
				<Box flexShrink={0}>
					{lists.map(({game, lines}) => (
						<Box key={game} flexDirection="column" width={Math.floor(columns / lists.length)}>
							<Lines lines={[tones.accent(definitionOf(game).title), ...lines]} />
						</Box>
					))}
				</Box>
				<Prose lines={conclusion} />
			</Box>
		</Page>
	);
}

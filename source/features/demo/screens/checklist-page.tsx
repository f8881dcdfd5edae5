import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {Identity} from '../../../saves/profile.js';
import {scrollTo} from '../../../ui/components/choices.js';
import {Clickable} from '../../../ui/components/clickable.js';
import {EXIT_KEYS, type KeyHint} from '../../../ui/components/keys.js';
import {Line, Prose} from '../../../ui/components/lines.js';
import {contentSize, Page} from '../../../ui/components/page.js';
import {badge, tones} from '../../../ui/theme.js';
import {useWindow} from '../../../ui/window.js';
import {listOutcomes, type Outcome, REFERENCE_NOTICE, summarize} from '../findings.js';
import {listFields} from '../scenario.js';
import {currentScenario, type Demo} from './demo.js';

const KEYS: readonly KeyHint[] = [['arrows', 'choose', 2], ['enter', 'show it', 1], ['i', 'banner', 3], ...EXIT_KEYS];

const [LIST_COLUMNS, FOOT_ROWS] = [39, 4];

export const MARKS: Record<Outcome['result'], string> = {
	passed: tones.good('✓'),
	failed: tones.hit('✗'),
	'not filled in': tones.warning('!'),
	'not run': '·',
};

/** The chosen item's failure or evidence. With no choice, the first failure or what is left to do. */
function describeDetail(outcomes: readonly Outcome[], identity: Identity, chosen?: Outcome): string {
	const {requirement, failure, evidence, note} = chosen ?? outcomes.find(outcome => outcome.failure) ?? {};
	if (failure) return tones.bad(`${requirement}, ${failure}`);
	if (evidence) return `${evidence.calls}: ${evidence.cases} cases, such as ${evidence.example}`;
	if (chosen?.kind === 'check') return 'This check calls the rules directly. Enter runs it.';
	if (chosen ? note : outcomes.some(outcome => outcome.note))
		return `Press ${tones.strong('i')} to fill in your ${listFields(identity, value => !value)}.`;
	return REFERENCE_NOTICE;
}

type ChecklistPageProps = {readonly demo: Demo; readonly identity: Identity; readonly selected?: number};

/** The checklist, with a column for each game where there is room. It is also the demo's last page. */
export function ChecklistPage({demo, identity, selected = -1}: ChecklistPageProps): ReactNode {
	const room = contentSize(useWindow());
	const columns = Math.min(2 * LIST_COLUMNS, room.columns);
	const outcomes = listOutcomes(demo, identity);
	const [counts = '', ...awards] = summarize(outcomes);
	const byGame = [...new Set(outcomes.map(({game}) => game))].map(name => [
		{index: undefined, text: tones.accent(name.toUpperCase())},
		...outcomes.flatMap(({game, requirement, result}, index) => {
			const title = index === selected ? tones.accent('▸') + tones.lit(requirement) : ` ${requirement}`;
			return game === name ? {index, text: `${MARKS[result]} ${title}`} : [];
		}),
	]);
	const lists = columns === 2 * LIST_COLUMNS ? byGame : [byGame.flat()];
	const rows = room.rows - FOOT_ROWS;
	const isScrolled = lists.some(list => list.length > rows);
	const conclusion = [tones.strong(counts), ...awards.map(award => badge(award, tones.good))].join('  ');
	const aside = isScrolled ? 'arrows scroll' : [identity.name, identity.euid].filter(Boolean).join('  ');
	return (
		<Page title={`Checkoff ${currentScenario(demo) ? 'checklist' : 'summary'}`} {...{aside, columns}} keys={KEYS}>
			<Box flexShrink={0} width={columns}>
				{lists.map((list, at) => {
					const place = list.findIndex(row => row.index === selected);
					const first = scrollTo(place, list.length, rows);
					return (
						<Box key={at} flexDirection="column" width={columns / lists.length}>
							{list.slice(first, first + rows).map(({text, index}) => (
								<Clickable key={index ?? text} clickEvent={index === undefined ? undefined : {name: 'pick', index}}>
									<Line>{text}</Line>
								</Clickable>
							))}
						</Box>
					);
				})}
			</Box>
			<Box flexDirection="column" flexShrink={0} width={columns} height={FOOT_ROWS} paddingTop={1} overflowY="hidden">
				<Prose lines={[conclusion, describeDetail(outcomes, identity, outcomes[selected])]} />
			</Box>
		</Page>
	);
}

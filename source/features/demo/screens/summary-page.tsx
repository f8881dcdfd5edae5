import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {GameDefinition} from '../../../engine/definition.js';
import {type Identity, identityRows} from '../../../saves/profile.js';
import {scrollTo} from '../../../ui/components/choices.js';
import {Clickable} from '../../../ui/components/clickable.js';
import {EXIT_KEYS, type KeyHint} from '../../../ui/components/keys.js';
import {Line, Lines, Prose} from '../../../ui/components/lines.js';
import {contentSize, Page} from '../../../ui/components/page.js';
import {badge, tones} from '../../../ui/theme.js';
import {type Size, useWindow} from '../../../ui/window.js';
import {type Outcome, outcomesOf} from '../findings.js';
import {summaryLines} from '../runner.js';
import {emptyFieldsOf} from '../scenario.js';
import {type Demo, scenarioOf} from './demo.js';
import {drawHeadline} from './headline.js';
import {isLarge} from './layout.js';
import {marked} from './marks.js';

const KEYS: readonly KeyHint[] = [['arrows', 'choose', 2], ['enter', 'show it', 1], ['i', 'banner', 3], ...EXIT_KEYS];

const [LIST_COLUMNS, MOST_COLUMNS, DETAIL_ROWS] = [38, 150, 2];

/** A row of the checklist: a game's name, or the outcome at `index`. */
type Row = {readonly text: string; readonly index?: number};

function rowsFor(
	game: GameDefinition,
	outcomes: readonly Outcome[],
	selected: number | undefined,
	hasCases: boolean,
): Row[] {
	const rows = outcomes.flatMap((outcome, index) => {
		const {requirement, result, evidence} = outcome;
		const title = index === selected ? tones.accent('▸') + tones.lit(requirement) : ` ${requirement}`;
		const cases =
			hasCases && evidence
				? tones.quiet(`${' '.repeat(LIST_COLUMNS - requirement.length)}${String(evidence.cases).padStart(6)} cases`)
				: '';
		return outcome.game === game.name
			? {index, text: `${marked(result === 'not run' ? undefined : outcome)} ${title}${cases}`}
			: [];
	});
	return [{text: tones.accent(game.title)}, ...rows];
}

type ListProps = Size & {readonly list: readonly Row[]; readonly selected?: number};

function List({list, selected, columns, rows}: ListProps): ReactNode {
	const first = scrollTo(selected === undefined ? 0 : list.findIndex(row => row.index === selected), list.length, rows);
	return (
		<Box flexDirection="column" flexShrink={0} width={columns}>
			{list.slice(first, first + rows).map(({text, index}) => (
				<Clickable key={index ?? text} clickEvent={index === undefined ? undefined : {name: 'pick', index}}>
					<Line>{text}</Line>
				</Clickable>
			))}
		</Box>
	);
}

/** The selected item's failure or evidence. With no selection, the first failure or what is left to do. */
function detailOf(outcomes: readonly Outcome[], identity: Identity, chosen?: Outcome): string {
	const failed = chosen ?? outcomes.find(outcome => outcome.failure);
	if (failed?.failure) return tones.bad(`${failed.requirement}, ${failed.failure}`);
	if (chosen?.evidence)
		return `${chosen.evidence.calls}: ${chosen.evidence.cases} cases. ${tones.quiet(chosen.evidence.example)}`;
	if (chosen?.kind === 'check') return 'This check calls the rules directly. Enter runs it.';
	if (outcomes.some(outcome => outcome.result === 'not run'))
		return 'A scenario counts once it has been shown to its end.';
	const blanks = emptyFieldsOf(identity);
	return blanks.length > 0 ? `Press ${tones.strong('i')} to fill in your ${blanks.join(', ')}.` : '';
}

/** The non-empty identity fields, spread over at most `rows` lines. */
function identityLines(identity: Identity, rows: number): string[] {
	const fields = identityRows(identity)
		.filter(([label]) => !emptyFieldsOf(identity).includes(label))
		.map(([label, value]) => `${tones.quiet(`${label}:`)} ${value}`);
	const each = Math.ceil(fields.length / rows);
	return Array.from({length: rows}, (_, row) => fields.slice(row * each, (row + 1) * each).join('   ')).filter(Boolean);
}

type SummaryPageProps = {readonly demo: Demo; readonly identity: Identity; readonly selected?: number};

/** The student's identity and the checklist. It is the demo's last page, and also lets the user jump to a scenario. */
export function SummaryPage({demo, identity, selected}: SummaryPageProps): ReactNode {
	const window = useWindow();
	const room = contentSize(window);
	const columns = Math.min(MOST_COLUMNS, room.columns);
	const outcomes = outcomesOf({...demo, identity});
	const [counts = '', ...awards] = summaryLines(demo.suite, demo.verdicts);

	const {games} = demo.suite;
	const each = Math.floor(columns / games.length);
	const byGame = games.map(game => rowsFor(game, outcomes, selected, (each >= LIST_COLUMNS ? each : columns) >= 56));
	const lists = each >= LIST_COLUMNS ? byGame : [byGame.flat()];
	const headline = isLarge(window) ? [counts, ...awards].flatMap(line => drawHeadline(line, columns)) : [];
	const who = identityLines(identity, room.rows >= 38 ? 5 : room.rows >= 21 ? 2 : 1);
	const gap = room.rows >= 26 ? 1 : 0;
	const rows = room.rows - headline.length - who.length - 1 - DETAIL_ROWS - (headline.length > 0 ? 3 : 2) * gap;
	const isScrolled = lists.some(list => list.length > rows);
	const conclusion = [tones.strong(counts), ...awards.map(award => badge(award, tones.good))].join('  ');
	return (
		<Page
			title={scenarioOf(demo) ? 'Checkoff checklist' : 'Checkoff summary'}
			aside={tones.quiet(isScrolled ? 'arrows scroll' : 'Reference game. For yours: blindshot check')}
			keys={KEYS}
			columns={columns}
		>
			<Box flexDirection="column" flexShrink={0} width={columns} rowGap={gap}>
				{headline.length > 0 && <Lines lines={headline.map((row, at) => (at < 3 ? row : tones.accent(row)))} />}
				<Lines lines={who} />
				<Box flexShrink={0}>
					{lists.map((list, at) => (
						<List key={at} {...{list, selected, rows}} columns={Math.floor(columns / lists.length)} />
					))}
				</Box>
				<Box flexDirection="column" flexShrink={0} height={1 + DETAIL_ROWS} overflowY="hidden">
					<Prose
						lines={[conclusion, detailOf(outcomes, identity, selected === undefined ? undefined : outcomes[selected])]}
					/>
				</Box>
			</Box>
		</Page>
	);
}

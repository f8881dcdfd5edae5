import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {Identity} from '../../../saves/profile.js';
import {Clickable} from '../../../ui/components/clickable.js';
import {Line, Lines, Prose} from '../../../ui/components/lines.js';
import {badge, tones} from '../../../ui/theme.js';
import {expectedOf} from '../parsed-frame.js';
import {emptyFieldsOf, type Scenario, type Step} from '../scenario.js';
import {type Demo, verdictFor} from './demo.js';
import {drawHeadline, HEADLINE_ROWS} from './headline.js';
import {type Split, WIDE} from './layout.js';
import {marked} from './marks.js';

/**
 * Identifies a click on a progress mark. Clicks on the displayed set-up form are also `pick` events, but are ignored.
 */
export const JUMP = 'jump';

const LABEL_COLUMNS = 11;

type CaptionProps = {
	readonly demo: Demo;
	readonly scenario: Scenario;
	/** The step just played, or the first step if none has been. */
	readonly step: Step;
	readonly identity: Identity;
	readonly room: Split['caption'];
};

function Progress({demo}: Pick<CaptionProps, 'demo'>): ReactNode {
	return (
		<Box flexWrap="wrap" columnGap={1}>
			{demo.suite.scenarios.map(({id}, index) => {
				const [verdict, number] = [verdictFor(demo, id), String(index + 1)];
				return (
					<Clickable key={id} clickEvent={{name: 'pick', index, answer: JUMP}}>
						<Line>{index === demo.index && !verdict ? tones.accent(`▸${number}`) : marked(verdict, number)}</Line>
					</Clickable>
				);
			})}
		</Box>
	);
}

type Entry = readonly [label: string, words: string];

type EntryName = 'rule' | 'typed' | 'expected' | 'actual' | 'advice';
type EntriesProps = {readonly entries: readonly (Entry | undefined)[]; readonly columns: number};

function entriesOf({demo, step, identity}: CaptionProps): Partial<Record<EntryName, Entry>> {
	const {played, result} = demo;
	const blanks = step.look === 'banner' ? emptyFieldsOf(identity) : [];
	const typed = tones.accent(step.answers.join(', '));
	const mark = marked({failure: result?.isMatch ? undefined : 'differs'});
	return {
		rule: [tones.quiet(played === 0 ? 'Next rule' : 'Rule'), tones.strong(step.rule)],
		typed: step.answers.length > 0 ? [tones.quiet(played === 0 ? 'Will type' : 'Typed'), typed] : undefined,
		expected: [tones.quiet('Expected'), expectedOf(step, identity).join(' ')],
		actual: result && [`${tones.quiet('Actual')} ${mark}`, result.actual.join(' ')],
		advice: blanks.length > 0 ? [badge('Press i', tones.warning), `Not filled in: ${blanks.join(', ')}`] : undefined,
	};
}

/** In a wide caption, the labels get their own column. */
function Entries({entries, columns}: EntriesProps): ReactNode {
	const given = entries.filter(entry => entry !== undefined);
	return (
		<Box flexDirection="column" flexGrow={1} flexBasis={0} overflowY="hidden">
			{columns < WIDE ? (
				<Prose lines={given.map(entry => entry.join(' '))} />
			) : (
				given.map(([label, words]) => (
					<Box key={label} flexShrink={0}>
						<Box flexShrink={0} width={LABEL_COLUMNS}>
							<Line>{label}</Line>
						</Box>
						<Box flexDirection="column" flexGrow={1} flexBasis={0}>
							<Prose lines={[words]} />
						</Box>
					</Box>
				))
			)}
		</Box>
	);
}

/** The rule as a headline, over a large tick or cross. */
function LargeCaption(props: CaptionProps): ReactNode {
	const {demo, scenario, step, room} = props;
	const {typed, rule, expected, actual, advice} = entriesOf(props);
	const isOpening = demo.played === 0;
	const headline = drawHeadline(isOpening ? scenario.requirement : step.rule, room.columns);
	const mark = demo.result ? drawHeadline(demo.result.isMatch ? '✓' : '✗', room.columns) : [];
	return (
		<>
			<Box flexShrink={0} height={2 * HEADLINE_ROWS} marginTop={1} alignItems="center">
				<Lines lines={isOpening ? headline.map(row => tones.accent(row)) : headline} />
			</Box>
			<Box flexShrink={0} height={HEADLINE_ROWS + 1}>
				<Box flexShrink={0} width={LABEL_COLUMNS}>
					<Lines lines={mark.map(row => (demo.result?.isMatch ? tones.grass : tones.wreck)(row))} />
				</Box>
				<Entries entries={[isOpening ? rule : undefined, typed, expected, actual, advice]} columns={room.columns} />
			</Box>
			<Progress demo={demo} />
		</>
	);
}

/** Shows the rule, the input, and the expected and actual results. The `short` size omits the least useful lines. */
function SmallCaption(props: CaptionProps): ReactNode {
	const {demo, room} = props;
	const {typed, rule, expected, actual, advice} = entriesOf(props);
	if (room.size === 'short') {
		const entries = demo.result?.isMatch ? [rule, actual, advice] : [actual ?? rule, expected];
		return <Entries entries={entries} columns={room.columns} />;
	}
	const isWide = room.columns >= WIDE;
	return (
		<>
			<Entries entries={[rule, isWide ? undefined : typed, expected, actual, advice]} columns={room.columns} />
			<Box flexShrink={0} justifyContent="space-between">
				<Progress demo={demo} />
				{isWide && typed && <Line>{typed.join(' ')}</Line>}
			</Box>
		</>
	);
}

/** Describes the current step, and fills exactly the given area. */
export function Caption(props: CaptionProps): ReactNode {
	const {columns, rows, size} = props.room;
	return (
		<Box flexDirection="column" flexShrink={0} width={columns} height={rows}>
			{size === 'large' ? <LargeCaption {...props} /> : <SmallCaption {...props} />}
		</Box>
	);
}

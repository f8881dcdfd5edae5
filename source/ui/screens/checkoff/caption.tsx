import {Box} from 'ink';
import type {ReactNode} from 'react';
import {blanksOf, type Scenario, type Step} from '../../../checkoff/scenario.js';
import {expectedOf} from '../../../checkoff/sight.js';
import type {Identity} from '../../../profile/identity.js';
import {Clickable} from '../../components/clickable.js';
import {Line, Lines, Prose} from '../../components/lines.js';
import {tones} from '../../theme.js';
import {type Demo, verdictFor} from './demo.js';
import {drawHeadline, HEADLINE_ROWS} from './headline.js';
import type {Split} from './layout.js';
import {marked} from './marks.js';

/** Tells a click on a scenario's mark from one on a row of the form on stage, which is only shown. */
export const JUMP = 'jump';

type CaptionProps = {
	readonly demo: Demo;
	readonly scenario: Scenario;
	/** The step just played; before the first, the one to come. */
	readonly step: Step;
	readonly identity: Identity;
	readonly room: Split['caption'];
};

/** A mark for each scenario. A click on one jumps to it. */
function Progress({demo}: Pick<CaptionProps, 'demo'>): ReactNode {
	return (
		<Box flexShrink={0} flexWrap="wrap" columnGap={1}>
			{demo.suite.scenarios.map(({id}, index) => (
				<Clickable key={id} means={{name: 'pick', index, answer: JUMP}}>
					<Line>
						{index === demo.index && !verdictFor(demo, id)
							? tones.accent(`▸${index + 1}`)
							: marked(verdictFor(demo, id), String(index + 1))}
					</Line>
				</Clickable>
			))}
		</Box>
	);
}

type Words = Record<'typed' | 'rule' | 'expected' | 'actual', string>;

function wordsOf({demo: {played, result}, step, identity, room}: CaptionProps): Words {
	const label = (text: string): string => tones.quiet(`${text} `.padEnd(room.columns >= 76 ? 11 : 0));
	const blanks = step.look === 'banner' ? blanksOf(identity) : [];
	const mark = marked(result && {failure: result.isMatch ? undefined : 'differs'});
	const keys =
		step.answers.length > 0 ? label(played === 0 ? 'Will type' : 'Typed') + tones.accent(step.answers.join(', ')) : '';
	return {
		typed:
			blanks.length > 0 ? `${tones.warning(' Not filled in ')} ${blanks.join(', ')}. Press ${tones.strong('i')}` : keys,
		rule: label(played === 0 ? 'Next rule' : 'Rule') + tones.strong(step.rule),
		expected: label('Expected') + expectedOf(step, identity).join(' '),
		actual: result
			? `${tones.quiet('Actual'.padEnd(room.columns >= 76 ? 8 : 0))} ${mark} ${result.actual.join(' ')}`
			: '',
	};
}

/** The rule as a headline, over a large tick or cross. */
function LargeCaption(props: CaptionProps): ReactNode {
	const {demo, scenario, step, room} = props;
	const {typed, rule, expected, actual} = wordsOf(props);
	const headline = drawHeadline(demo.played === 0 ? scenario.requirement : step.rule, room.columns);
	const mark = demo.result ? drawHeadline(demo.result.isMatch ? '✓' : '✗', room.columns) : [];
	return (
		<>
			<Box flexShrink={0} height={2 * HEADLINE_ROWS} marginTop={1}>
				<Lines lines={headline.map(row => (demo.played === 0 ? tones.accent(row) : row))} />
			</Box>
			<Box flexShrink={0} height={HEADLINE_ROWS + 1}>
				<Box flexShrink={0} width={11}>
					<Lines lines={mark.map(row => (demo.result?.isMatch ? tones.grass : tones.wreck)(row))} />
				</Box>
				<Lines lines={demo.played === 0 ? [rule, typed, expected] : [typed, expected, actual]} />
			</Box>
			<Progress demo={demo} />
		</>
	);
}

/** The rule, what was typed, and the expected and actual results. A short one leaves out what it would say twice. */
export function Caption(props: CaptionProps): ReactNode {
	const {demo, step, room} = props;
	const {typed, rule, expected, actual} = wordsOf(props);
	const brief = demo.result?.isMatch ? [rule, actual, step.look === 'banner' ? typed : ''] : [actual || rule, expected];
	return (
		<Box flexDirection="column" flexShrink={0} width={room.columns} height={room.rows}>
			{room.size === 'large' ? (
				<LargeCaption {...props} />
			) : (
				<Box flexDirection="column" flexGrow={1} flexBasis={0} overflowY="hidden">
					<Prose lines={room.size === 'short' ? brief : [rule, typed, expected, actual]} />
				</Box>
			)}
			{room.size === 'whole' && <Progress demo={demo} />}
		</Box>
	);
}

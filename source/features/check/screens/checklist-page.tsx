import {Box} from 'ink';
import type {ReactNode} from 'react';
import {printable} from '../../../engine/text.js';
import {scrollTo} from '../../../ui/components/choices.js';
import {Clickable} from '../../../ui/components/clickable.js';
import {EXIT_KEYS, type KeyHint} from '../../../ui/components/keys.js';
import {Line, Prose} from '../../../ui/components/lines.js';
import {contentSize, Page} from '../../../ui/components/page.js';
import {badge, tones} from '../../../ui/theme.js';
import {useWindow} from '../../../ui/window.js';
import type {Status} from '../assignment.js';
import {countsOf, describeTools, stepLines, warningLines} from '../output.js';
import {type Check, hasPassed, type Submission} from '../results.js';

const MARKS: Record<Status, string> = {
	passed: badge('✓', tones.good),
	failed: badge('✗', tones.hit),
	note: badge('i', tones.friend),
	unknown: badge('?', tones.warning),
};

const [LIST_COLUMNS, MOST_COLUMNS, MOST_ROWS] = [19, 110, 26];

/** What should have happened, and what did. */
export function verdictLines({expected, actual}: Check): string[] {
	return expected ? [`${tones.quiet('Expected:')} ${expected}`, `${tones.bad('Instead:')} ${actual}`] : [actual ?? ''];
}

/** The chosen check's rule and verdict. Under a plain pass there is room for what a person must check. */
function Detail({submission, check}: {readonly submission: Submission; readonly check: Check}): ReactNode {
	const {rule, status, steps = []} = check;
	const isDone = submission.checks.every(each => each.status);
	const byHand = [tones.accent('Only a person can check'), ...submission.byHand.map(item => `- ${item}`)];
	const evidence = steps.length > 1 ? [tones.quiet('Enter steps through it.')] : steps.flatMap(stepLines);
	return (
		<Box flexDirection="column" flexGrow={1} flexBasis={0} rowGap={1} overflowY="hidden">
			<Prose lines={[tones.strong(rule)]} />
			{check.warnings && <Prose lines={warningLines(check).map(line => tones.warning(line))} />}
			{check.actual && <Prose lines={verdictLines(check)} />}
			{check.id === 'build' && <Prose lines={describeTools(submission)} />}
			<Prose lines={isDone && status === 'passed' ? byHand : evidence} />
		</Box>
	);
}

/** How many checks are out of sight on one side, and whether any of them failed. */
function describeRest(arrow: string, rest: readonly Check[]): string {
	if (rest.length === 0) return '';
	const text = ` ${arrow}${rest.length} more`;
	return rest.some(({status}) => status === 'failed') ? tones.bad(`${text}✗`) : tones.quiet(text);
}

type ChecklistPageProps = {readonly submission: Submission; readonly selected: number};

export function ChecklistPage({submission, selected}: ChecklistPageProps): ReactNode {
	const {path, game, checks} = submission;
	const room = contentSize(useWindow());
	const [columns, rows] = [Math.min(room.columns, MOST_COLUMNS), Math.min(room.rows, MOST_ROWS) - 2];
	const fitting = checks.length > rows ? rows - 1 : rows;
	const first = scrollTo(selected, checks.length, fitting);
	const rest = describeRest('↑', checks.slice(0, first)) + describeRest('↓', checks.slice(first + fitting));
	const check = checks[selected];
	const isDone = checks.every(({status}) => status);
	const progress = checks[0]?.status ? 'Checking...' : 'Compiling...';
	const result = hasPassed(submission) ? badge('PASSED', tones.good) : badge('NOT YET', tones.hit);
	const isStuck = checks.some(({status}) => status === 'unknown');
	const play: KeyHint[] = checks[0]?.status === 'passed' ? [isStuck ? ['p', 'answer it'] : ['p', 'play it', 3]] : [];
	const open: KeyHint[] = check?.steps ? [['enter', 'show', 1]] : [];
	return (
		<Page
			title={`Check ${game?.title ?? ''}`}
			aside={tones.quiet(printable(path))}
			keys={[['arrows', 'choose', 2], ...open, ...play, ['r', 'check again'], ...EXIT_KEYS]}
			columns={columns}
		>
			<Box flexDirection="column" flexShrink={0} width={columns} rowGap={1}>
				<Line>{isDone ? `${result}  ${countsOf(submission)}` : progress}</Line>
				<Box flexShrink={0} height={rows} columnGap={1}>
					<Box flexDirection="column" flexShrink={0} width={LIST_COLUMNS}>
						{checks.slice(first, first + fitting).map(({id, status}, row) => (
							<Clickable key={id} clickEvent={{name: 'pick', index: first + row}}>
								<Line>
									{(status ? MARKS[status] : tones.quiet(' · ')) +
										(first + row === selected ? tones.accent('▸') + tones.lit(` ${id} `) : `  ${id}`)}
								</Line>
							</Clickable>
						))}
						{rest && <Line>{rest}</Line>}
					</Box>
					{check && <Detail submission={submission} check={check} />}
				</Box>
			</Box>
		</Page>
	);
}

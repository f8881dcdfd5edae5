import {Box} from 'ink';
import type {ReactNode} from 'react';
import {printable} from '../../../engine/text.js';
import {Choices} from '../../../ui/components/choices.js';
import {Clipped} from '../../../ui/components/clipped.js';
import type {KeyHint} from '../../../ui/components/keys.js';
import {fitted, Line, Prose} from '../../../ui/components/lines.js';
import {contentSize, Page} from '../../../ui/components/page.js';
import {tones} from '../../../ui/theme.js';
import {useWindow} from '../../../ui/window.js';
import type {Check} from '../../check/results.js';
import {verdictLines} from '../../check/screens/checklist-page.js';
import type {Score} from '../grades.js';
import type {Grade} from '../grading.js';
import {MOST_COLUMNS, STUDENT_KEYS} from './class-page.js';

const MARKS = {passed: '✓', failed: '✗', note: 'i', unknown: '?'};
const [ID_COLUMNS, LIST_COLUMNS] = [12, 25];

function describeRow({criterion, status, decision, isStale, points}: Score): string {
	const mark = isStale ? '!' : decision ? '*' : MARKS[status ?? 'unknown'];
	return `${mark} ${fitted(printable(criterion.id), ID_COLUMNS)} ${`${points ?? '?'}/${criterion.points}`.padStart(7)}`;
}

function describeDecision({decision, isStale, needsPerson}: Score): string[] {
	if (!decision) return needsPerson ? [tones.accent('It needs you: enter sets its points.')] : [];
	return [
		...(isStale ? [tones.bad('Their files or the rubric changed after you decided. Set it again.')] : []),
		`${tones.accent(`You gave ${decision.points} of ${decision.outOf}.`)} ${printable(decision.remark)}`,
	];
}

type StudentPageProps = {
	readonly grade: Grade;
	readonly pointsPossible: number;
	readonly selected: number;
	/** The selected row's check, unless that row is scored by hand. */
	readonly check?: Check;
};

/** A student's rows of the rubric, beside the reasons for the selected one. */
export function StudentPage({grade, pointsPossible, selected, check}: StudentPageProps): ReactNode {
	const room = contentSize(useWindow());
	const columns = Math.min(room.columns, MOST_COLUMNS);
	const {name, student, scores, points, isFinal, outcome} = grade;
	const score = scores[selected] as Score;
	const isUnbuilt = score.status === 'unknown' && outcome.checks[0]?.status === 'failed';
	const rows = room.rows - 2;
	const show: KeyHint[] = check?.actual ? [['f', 'failure', 1]] : [];
	return (
		<Page
			title={fitted(printable(name), Math.max(8, columns - 28)).trimEnd()}
			aside={`${student.isLate ? 'late, ' : ''}${points} of ${pointsPossible}${isFinal ? ', final' : ' so far'}`}
			keys={[['enter', 'set points'], ...show, ['esc', 'back'], ...STUDENT_KEYS]}
			columns={columns}
		>
			<Box flexShrink={0} width={columns} height={room.rows} paddingTop={1} columnGap={1}>
				<Box flexDirection="column" flexShrink={0}>
					<Choices
						count={scores.length}
						selected={selected}
						itemAt={index => describeRow(scores[index] as Score)}
						columns={LIST_COLUMNS}
						rows={rows}
					/>
					{scores.length > rows && <Line>{tones.quiet(`  Row ${selected + 1} of ${scores.length}`)}</Line>}
				</Box>
				<Box flexDirection="column" flexGrow={1} flexBasis={0}>
					<Clipped>
						<Prose lines={[tones.strong(printable(score.criterion.rule)), ...describeDecision(score), ' ']} />
						<Prose lines={check?.actual ? verdictLines(check) : [isUnbuilt ? 'The build failed: see its row.' : '']} />
					</Clipped>
				</Box>
			</Box>
		</Page>
	);
}

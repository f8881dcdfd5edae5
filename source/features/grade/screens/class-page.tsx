import {Box} from 'ink';
import type {ReactNode} from 'react';
import stringWidth from 'string-width';
import {plural, printable} from '../../../engine/text.js';
import {Choices} from '../../../ui/components/choices.js';
import type {KeyHint} from '../../../ui/components/keys.js';
import {Flow, fitted, Line} from '../../../ui/components/lines.js';
import {contentSize, Page} from '../../../ui/components/page.js';
import {tones} from '../../../ui/theme.js';
import {useWindow} from '../../../ui/window.js';
import type {Grade, Grading} from '../grading.js';

export const MOST_COLUMNS = 110;

/** The keys that end the footer for the class and for a student. */
export const STUDENT_KEYS: readonly KeyHint[] = [
	['s', 'source', 2],
	['p', 'play it', 3],
	['?', 'help', 4],
	['q', 'save and quit'],
];

/** Why a student needs a person, or else the rows that cost them points. */
function describeScores({scores, outcome, isFinal}: Grade): string {
	if (scores.some(({isStale}) => isStale)) return 'flagged: changed since you decided';
	if (!isFinal && outcome.checks[0]?.status === 'failed') return 'failed build';
	const open = scores.filter(({needsPerson}) => needsPerson);
	const unknown = open.filter(({status}) => status).length;
	if (unknown > 0) return `${plural(unknown, 'check')} could not be judged`;
	const listed = open.length > 0 ? open : scores.filter(({points = 0, criterion}) => points < criterion.points);
	return printable(listed.map(({criterion}) => criterion.id).join(', '));
}

type ClassPageProps = {readonly grading: Grading; readonly grades: readonly Grade[]; readonly selected: number};

export function ClassPage({grading, grades, selected}: ClassPageProps): ReactNode {
	const room = contentSize(useWindow());
	const columns = Math.min(room.columns, MOST_COLUMNS);
	const isWide = columns >= 70;
	const rows = room.rows - (isWide ? 5 : 6);
	const names = grades.map(({name, student}) =>
		printable(grades.some(other => other.name === name && other.student !== student) ? `${student.id} ${name}` : name),
	);
	const nameColumns = Math.min(Math.floor(columns / 3), Math.max(7, ...names.map(name => stringWidth(name))));
	const describeRow = (index: number): string => {
		const grade = grades[index] as Grade;
		const points = grade.isFinal ? String(grade.points) : 'needs you';
		const late = grade.student.isLate ? 'late' : '    ';
		return `${fitted(names[index] ?? '', nameColumns)}  ${points.padStart(9)}  ${late}  ${describeScores(grade)}`;
	};
	const waiting = grades.filter(({isFinal}) => !isFinal).length;
	const missed = grading.countMissed().slice(0, 3);
	const bars = missed.map(([id, count]) => {
		const length = Math.ceil((count * 8) / Math.max(8, missed[0]?.[1] ?? 0));
		return `${id} ${tones.accent('█'.repeat(length))} ${count}`;
	});
	const heading = `  ${fitted('Student', nameColumns)}     Points of ${grading.pointsPossible}`;
	const place = `${selected + 1} of ${grades.length}`;
	const showsPlace = grades.length > rows && `${heading}  ${place}`.length <= columns;
	return (
		<Page
			title={`Grade  ${fitted(printable(grading.title), Math.max(8, columns - 34)).trimEnd()}`}
			aside={`${grades.length - waiting} final, ${waiting} ${waiting === 1 ? 'needs' : 'need'} you`}
			keys={[['arrows', 'choose', 5], ['enter', 'open'], ...STUDENT_KEYS]}
			columns={columns}
		>
			<Box flexDirection="column" flexShrink={0} width={columns} height={room.rows} paddingTop={1}>
				<Box flexShrink={0} justifyContent="space-between">
					<Line>{tones.quiet(heading)}</Line>
					{showsPlace && <Line>{tones.quiet(place)}</Line>}
				</Box>
				<Choices count={grades.length} selected={selected} itemAt={describeRow} columns={columns} rows={rows} />
				<Box flexDirection="column" flexShrink={0} marginTop={1} paddingLeft={2}>
					<Flow items={bars.length > 0 ? [tones.quiet('Most missed'), ...bars] : []} />
				</Box>
			</Box>
		</Page>
	);
}

// Reads an export of Canvas's grade book.
import {quote} from '../../engine/text.js';
import type {Student} from '../../system/students.js';
import type {Handout} from './rubric.js';
import {parsePoints, type Row, readSheet, refuseFile, type Sheet, simplify} from './sheet.js';

/** A student's row. */
export type Enrollment = {
	readonly id: string;
	readonly name: string;
	readonly section: string;
	/** In lower case: Canvas's id, the school's id and the login. An entry in a folder may be named after any. */
	readonly aliases: readonly string[];
	readonly isExcused: boolean;
};

/** The class, and one assignment's column. */
export type Roster = {
	readonly heading: string;
	/** The heading without its id. */
	readonly title: string;
	readonly pointsPossible?: number;
	readonly enrollments: readonly Enrollment[];
};

/** Canvas ends each assignment's heading with its id. */
const ASSIGNMENT_ID = /\s*\((\d+)\)$/;

const STUDENT_COLUMN = /^(student|(last|first)name|(sisuser|sislogin|integration)?id|rootaccount|section)$/;

/** The one heading that `--assignment` names or, without that, the only one or the only one like the handout's. */
function chooseHeading(path: string, {header}: Sheet, wanted?: string, handout?: Handout): string {
	const assignments = header.filter(heading => ASSIGNMENT_ID.test(heading));
	// A column that was added by hand has no id, so it must be named in full.
	const columns = header.filter(heading => !STUDENT_COLUMN.test(simplify(heading)));
	const text = simplify(wanted ?? '');
	const getNames = (heading: string): string[] => [heading, ...heading.split(ASSIGNMENT_ID)].map(simplify);
	const choices = text
		? [columns.filter(each => getNames(each).includes(text)), assignments.filter(each => simplify(each).includes(text))]
		: [assignments.filter(each => handout?.heading.test(each)), assignments];
	const [heading, ...others] = choices.find(({length}) => length > 0) ?? [];
	if (heading !== undefined && others.length === 0) return heading;
	const listed = (heading ? [heading, ...others] : assignments).map(each => `"${each}"`).join(', ') || 'none';
	if (heading) refuseFile(path, `The grades could go in any of ${listed}. Choose one with --assignment.`);
	return refuseFile(path, `No column is ${text ? quote(wanted ?? '') : 'an assignment'}. Its assignments: ${listed}.`);
}

function readEnrollment(path: string, {header, getCell}: Sheet, row: Row, heading: string): Enrollment | [] {
	const name =
		getCell(row, 'Student') || ['LastName', 'FirstName'].flatMap(each => getCell(row, each) || []).join(', ');
	// A spreadsheet may have formatted the id as a number, such as 41,000.00.
	const id = getCell(row, 'ID').replace(/[.,]00?$|[.,\s](?=\d{3}\b)/g, '');
	if (!id || name === 'Student, Test') return [];
	if (!/^\d+$/.test(id))
		refuseFile(path, `${quote(name)} has the ID ${quote(id)}, which is not a Canvas id. Export it again.`);
	if (row.slice(header.length).some(Boolean))
		refuseFile(path, `${quote(name)} has more cells than there are headings.`);
	const login = getCell(row, 'SIS Login ID');
	const aliases = [id, getCell(row, 'SIS User ID'), login, login.replace(/@.*/, '')].map(each => each.toLowerCase());
	const isExcused = /^ex(cused)?$/i.test(getCell(row, heading));
	return {id, name, section: getCell(row, 'Section'), aliases: aliases.filter(Boolean), isExcused};
}

/** Reads the file at once. The function that it returns picks the column, which may depend on the class's handout. */
export function readRoster(path: string, assignment?: string): (handout: Handout) => Roster {
	const sheet = readSheet(path, ['ID', 'Section']);
	const named = assignment && chooseHeading(path, sheet, assignment);
	return handout => {
		const heading = named || chooseHeading(path, sheet, undefined, handout);
		const limits = sheet.rows.find(row => row.map(simplify).includes('pointspossible'));
		const limit = limits && sheet.getCell(limits, heading);
		const pointsPossible = parsePoints(limit ?? '');
		if (limits && !pointsPossible) refuseFile(path, `"${heading}" has ${quote(limit ?? '')} as its Points Possible.`);
		const enrollments = sheet.rows.flatMap(row => readEnrollment(path, sheet, row, heading));
		const twice = enrollments.find(({id}, index) => enrollments.findIndex(other => other.id === id) < index);
		if (twice) refuseFile(path, `${quote(twice.name)} has two rows. Keep one.`);
		return {heading, title: heading.replace(ASSIGNMENT_ID, ''), pointsPossible, enrollments};
	};
}

/** The one student that a folder's entry, such as `abc0123`, `abc0123HW2.cpp` or `Lee_41000.zip`, is named after. */
function matchEntry({enrollments}: Roster, entry: string): Enrollment | undefined {
	const name = entry.toLowerCase();
	// A short number, as in `lab_2`, is too likely to be something else.
	const words = name.split(/hw\d|[^\p{L}\d]+/u).filter(word => !/^\d{1,3}$/.test(word));
	const matches = [[name, name.replace(/\.\w+$/, '')], words]
		.map(names => enrollments.filter(({aliases}) => aliases.some(alias => names.includes(alias))))
		.find(({length}) => length > 0);
	return matches?.length === 1 ? matches[0] : undefined;
}

/** Each student's row. Where two entries of a folder are named after one student, neither gets it. */
export function findEnrollments(roster: Roster, students: readonly Student[]): (Enrollment | undefined)[] {
	const found = students.map(({id, attachments, isAnonymous}) =>
		attachments.length > 0 ? roster.enrollments.find(each => each.id === id && !isAnonymous) : matchEntry(roster, id),
	);
	return found.map(each => (found.indexOf(each) === found.lastIndexOf(each) ? each : undefined));
}

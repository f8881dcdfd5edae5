// The check `banner`. Real banners seldom label their fields, so each is known by its shape.
import {PASSED, type Verdict} from '../assignment.js';

const EMAIL = /[\w.+-]{1,64} ?@ ?[\w.-]+/g;
const COURSE = /\b(csce?|cse|csci|comp|cis)\W{0,3}\d{3,4}[\w.]*|\b[A-Z]{2,4} \d{3,4}\b|\b1030\b|\bcourse\b.{0,12}\d+/gi;
const EUID = /\b[a-z]{2,4}\d{3,5}\b|\b\d{7,9}\b|\b(eu)?id\b[ :=#-]*\w+/gi;
/** "Computer Science I" is the course's title. */
const DEPARTMENT =
	/\b(dep(t|art\w+)|(school|college) of|comp\w*\.? ?sci\w*\b(?! (I|1)\b)|engineering|cs[ce]{0,2}|math\w*|physics|biology|chemistry|business|(information|data) \w+|cyber\w+)\b/gi;

/** Words that stand in or beside a banner, and are no part of a person's name. */
const COMMON_WORDS =
	/\b(welcome|to|the|of|and|by|for|in|an?|is|my|paint|ball|paintball|game|lets|play|homework|hw|assignment|project|program\w*|section|course|class|number|university|north|texas|unt|computer|science|e|e?mail|address|euid|id|fall|spring|summer|author|date|i|x|y)\b/gi;
const SPEAKS_TO_PLAYER =
	/\b(your?|enter|press|hello|hi|opponent|partner|guess|location|tries|coordinates?|rules)\b|[?>] *$/i;

/** The runs of words that may be a name, on the lines that have a field and near them. */
function findNames(text: string): string[] {
	const lines = text.split('\n').filter(line => /\p{L}/u.test(line));
	const rests = lines.map(line =>
		[EMAIL, COURSE, EUID, DEPARTMENT].reduce((rest, field) => rest.replace(field, '|'), line),
	);
	const hasField = (index: number): boolean => rests[index] !== lines[index];
	return rests
		.filter(
			(rest, index) =>
				hasField(index) || (!SPEAKS_TO_PLAYER.test(rest) && [-2, -1, 1, 2].some(step => hasField(index + step))),
		)
		.flatMap(rest => rest.replace(COMMON_WORDS, '|').match(/\p{L}[\p{L}.' -]*\p{L}/gu) ?? []);
}

/** Judges what a program prints about its author. */
export function judgeBanner(text: string): Verdict {
	const withoutEmail = text.replace(EMAIL, '|');
	const rest = withoutEmail.replace(COURSE, '|');
	const names = findNames(text);
	const fields = {
		name: names.length > 0,
		EUID: text.replace(COURSE, '|').search(EUID) >= 0,
		'e-mail address': withoutEmail !== text,
		department: rest.search(DEPARTMENT) >= 0,
		'course number': rest !== withoutEmail,
	};
	const missing = Object.entries(fields).flatMap(([field, isThere]) => (isThere ? [] : field));
	const steps = [{output: text}];
	if (missing.join() === 'department' && names.filter(name => name.includes(' ')).length > 1)
		return {status: 'unknown', actual: 'No department was recognised. Put "Department" beside its name.', steps};
	if (missing.length > 0) {
		const actual = `It has no ${new Intl.ListFormat('en-GB', {type: 'disjunction'}).format(missing)}.`;
		return {status: 'failed', expected: 'A banner with all five fields.', actual, steps};
	}
	return rest.search(EUID) >= 0 ? PASSED : {status: 'note', actual: 'The EUID is only in the e-mail address.', steps};
}

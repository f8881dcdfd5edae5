// Control codes, line separators, direction overrides and unpaired surrogates: all can rearrange a screen.
const UNPRINTABLE = /[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff]/gu;

/** Whether the text is safe to show on a terminal as it is. */
export function isPrintable(text: string): boolean {
	return text.search(UNPRINTABLE) === -1;
}

/** The text with a `?` for each character that a terminal would obey instead of show. */
export function printable(text: string): string {
	return text.replace(UNPRINTABLE, '?');
}

/** The most characters in a name. A friend's program refuses a longer one, so the profile must too. */
export const MAX_NAME_LENGTH = 64;

/** Twice the code units of the longest emoji. It keeps a pile of accents from passing as one character. */
const MAX_CHARACTER_UNITS = 32;

/** The text's first characters as people count them: a flag, or a letter with its accents, is one. */
function firstCharacters(text: string, count: number): string {
	if (text.length <= count) return text;
	const characters = [...new Intl.Segmenter().segment(text.slice(0, (count + 1) * MAX_CHARACTER_UNITS))];
	const first = characters.slice(0, count).map(({segment}) => segment);
	return first.join('').slice(0, count * MAX_CHARACTER_UNITS);
}

/** Whether the text has more than this many characters, as people count them. */
export function isLongerThan(text: string, count: number): boolean {
	return firstCharacters(text, count) !== text;
}

/** Someone's text, made safe and short enough to name in a message. */
export function quote(text: string): string {
	const start = firstCharacters(text, 24);
	return `"${printable(start)}${start === text ? '' : '...'}"`;
}

/** `1 turn`, `6 turns`. */
export function plural(count: number, noun: string): string {
	return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** A share from 0 to 1 as `37%`. */
export function percent(share: number): string {
	return `${Math.round(100 * share)}%`;
}

/** Another program's output, without its colour codes, and with a `?` for any other control character. */
export function asPlainText(output: string): string {
	const lines = output.replace(/\x1b\[[0-?]*[ -/]*[@-~]|[\r\x07]/g, '').replaceAll('\t', '    ');
	return lines.replace(UNPRINTABLE, character => (character === '\n' ? character : '?'));
}

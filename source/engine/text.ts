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

/** Someone's text, made safe and short enough to name in a message. */
export function quote(text: string): string {
	const characters = [...printable(text)];
	return `"${characters.slice(0, 24).join('')}${characters.length > 24 ? '...' : ''}"`;
}

/** `1 turn`, `6 turns`. */
export function plural(count: number, noun: string): string {
	return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** A share from 0 to 1 as `37%`. */
export function percent(share: number): string {
	return `${Math.round(100 * share)}%`;
}

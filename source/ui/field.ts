import {printable} from '../engine/text.js';
import {graphemes} from '../terminal/cells.js';
import type {Input} from './screen.js';

/** A line of text being edited, split at the caret. */
export type Field = {
	readonly before: string;
	readonly after: string;
	/** Whether the next character replaces the whole text. Any editing key keeps it instead. */
	readonly isSelected?: boolean;
};

/** Longer than any valid answer, so that a long one is rejected with a reason instead of silently truncated. */
const MAX_LENGTH = 2000;

/** A field holding the text, with the caret at its end. */
export function fieldOf(text: string, isSelected = false): Field {
	return {before: text, after: '', isSelected: isSelected && text !== ''};
}

export function textOf({before, after}: Field): string {
	return before + after;
}

/** The field after the key, or undefined if the key does not edit. */
export function edit(field: Field, key: Input): Field | undefined {
	const {before, after} = field;
	const last = graphemes(before).at(-1) ?? '';
	const next = graphemes(after)[0] ?? '';
	const shorter = before.slice(0, before.length - last.length);
	switch (key.name) {
		case 'text':
		case 'paste': {
			const kept = field.isSelected ? fieldOf('') : field;
			// Invisible marks that come with copied text would otherwise become question marks or spaces.
			const typed = key.text.replace(/[\p{Bidi_Control}\ufeff]/gu, '');
			const text = key.name === 'paste' ? typed.trim().replace(/\s+/g, ' ') : typed;
			return {before: kept.before + printable(text.slice(0, MAX_LENGTH - textOf(kept).length)), after: kept.after};
		}
		case 'backspace':
			return {before: shorter, after};
		case 'delete':
			return {before, after: after.slice(next.length)};
		case 'left':
			return {before: shorter, after: last + after};
		case 'right':
			return {before: before + next, after: after.slice(next.length)};
		case 'home':
			return {before: '', after: before + after};
		case 'end':
			return fieldOf(before + after);
		case 'ctrl-u':
			return fieldOf('');
		default:
			return undefined;
	}
}

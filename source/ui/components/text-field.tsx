import TextInput from 'ink-text-input';
import type {ReactNode} from 'react';
import stringWidth from 'string-width';
import {graphemes} from '../../terminal/cells.js';
import {type Field, textOf} from '../field.js';
import {tones} from '../theme.js';

type TextFieldProps = {
	readonly field: Field;
	readonly width: number;
	readonly isActive?: boolean;
	readonly placeholder?: string;
};

/** The longest prefix that fits. ink-text-input would wrap the rest and push down the rows below. */
function fitting(characters: readonly string[], width: number): string[] {
	const kept = [...characters];
	while (kept.length > 0 && stringWidth(kept.join('')) > width) kept.pop();
	return kept;
}

/** The part of the text around the caret that fits the width. */
function withCaret({before, after}: Field, width: number, placeholder: string): string {
	const head = fitting(graphemes(before).reverse(), width - 4)
		.reverse()
		.join('');
	const isEmpty = before + after === '';
	const [caret = ' ', ...tail] = graphemes(isEmpty ? placeholder : after);
	const rest = fitting(tail, width - stringWidth(head + caret)).join('');
	return head + tones.lit(caret) + (isEmpty ? tones.quiet(rest) : rest);
}

/** Only draws the field. The store does the editing, because ink-text-input loses keys that arrive together. */
export function TextField({field, width, isActive = true, placeholder = ''}: TextFieldProps): ReactNode {
	const text = textOf(field);
	const whole = stringWidth(text) > width ? `${fitting(graphemes(text), width - 1).join('')}…` : text;
	const active = field.isSelected ? tones.lit(whole) : withCaret(field, width, placeholder);
	const resting = whole || tones.quiet(placeholder.slice(0, width));
	return <TextInput value={isActive ? active : resting} focus={false} onChange={() => {}} />;
}

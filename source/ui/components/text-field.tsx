import TextInput from 'ink-text-input';
import type {ReactNode} from 'react';
import stringWidth from 'string-width';
import {graphemes} from '../../terminal/cells.js';
import {type Field, textOf} from '../field.js';
import {clip} from '../layout.js';
import {tones} from '../theme.js';

type TextFieldProps = {
	readonly field: Field;
	readonly width: number;
	readonly isActive?: boolean;
	readonly placeholder?: string;
};

/** The part of the text around the caret that fits the width. */
function withCaret({before, after}: Field, width: number, placeholder: string): string {
	const head = graphemes(before);
	while (stringWidth(head.join('')) > width - 4) head.shift();
	const isEmpty = before + after === '';
	const [caret = ' ', ...tail] = graphemes(isEmpty ? placeholder : after);
	const rest = clip(tail.join(''), width - stringWidth(head.join('') + caret));
	return head.join('') + tones.lit(caret) + (isEmpty ? tones.quiet(rest) : rest);
}

/** Draws a field. The store does the editing, since ink-text-input's own loses keys that arrive together. */
export function TextField({field, width, isActive = true, placeholder = ''}: TextFieldProps): ReactNode {
	const whole = clip(textOf(field), width);
	const active = field.isSelected ? tones.lit(whole) : withCaret(field, width, placeholder);
	return <TextInput value={isActive ? active : whole} placeholder={placeholder} focus={false} onChange={() => {}} />;
}

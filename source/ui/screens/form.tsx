import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {Key} from '../../terminal/key.js';
import {Line, Lines} from '../components/lines.js';
import {Page} from '../components/page.js';
import {Panel} from '../components/panel.js';
import {TextField} from '../components/text-field.js';
import {edit, type Field, fieldOf, textOf} from '../field.js';
import {wrap} from '../layout.js';
import {commandOf, moveInList, type Screen} from '../screen.js';
import {tones} from '../theme.js';
import {pressCommon} from './common-keys.js';

/** One question of a form: a line of text, or one of `choices`. */
export type FormRow<Name extends string> = {
	readonly name: Name;
	readonly label: string;
	readonly hint: string;
	readonly initial: string;
	readonly placeholder?: string;
	readonly choices?: readonly string[];
};

/** Which answer was refused, and why. */
export type Refusal<Name extends string> = {readonly name: Name; readonly message: string};

/** A page of questions, all answered by one Enter. */
export type Form<Name extends string> = {
	readonly title: string;
	readonly heading: string;
	/** What Enter does, for the line of keys. */
	readonly action: string;
	readonly rows: readonly FormRow<Name>[];
	submit(answerTo: (name: Name) => string): Screen | Refusal<Name>;
	back(): Screen;
};

type FormState = {readonly fields: readonly Field[]; readonly focus: number; readonly refusal?: string};

const WIDTH = 76;

function drawChoices(choices: readonly string[], chosen: string, isActive: boolean): string {
	const tone = isActive ? tones.lit : tones.strong;
	return choices.map(choice => (choice === chosen ? tone(`[${choice}]`) : tones.quiet(` ${choice} `))).join(' ');
}

function FormPage({form, state}: {readonly form: Form<string>; readonly state: FormState}): ReactNode {
	const labelWidth = Math.max(...form.rows.map(row => row.label.length)) + 3;
	const note = wrap(state.refusal ?? form.rows[state.focus]?.hint ?? '', WIDTH - 8);
	return (
		<Page
			title={form.title}
			keys={[
				['up down', 'choose'],
				['left right', 'change'],
				['enter', form.action],
				['esc', 'back'],
			]}
		>
			<Box flexGrow={1} alignItems="center" justifyContent="center">
				<Panel title={form.heading} width={WIDTH}>
					{form.rows.map(({name, label, choices, placeholder}, index) => {
						const field = state.fields[index] ?? fieldOf('');
						const isActive = index === state.focus;
						return (
							<Box key={name} marginTop={1}>
								<Line>
									{isActive ? tones.accent(`▸ ${label.padEnd(labelWidth)}`) : `  ${label.padEnd(labelWidth)}`}
								</Line>
								{choices ? (
									<Line>{drawChoices(choices, textOf(field), isActive)}</Line>
								) : (
									<TextField
										field={field}
										width={WIDTH - labelWidth - 7}
										isActive={isActive}
										placeholder={placeholder}
									/>
								)}
							</Box>
						);
					})}
					<Box marginTop={1} paddingLeft={2}>
						<Lines lines={note.map(line => (state.refusal ? tones.bad : tones.quiet)(line))} height={3} />
					</Box>
				</Panel>
			</Box>
		</Page>
	);
}

/** The choice after a key: the next one, the one before, or the one that the key begins. */
function choose(choices: readonly string[], chosen: string, key: Key): Field | undefined {
	const typed = key.name === 'text' && choices.find(choice => choice.toLowerCase().startsWith(key.text.toLowerCase()));
	const step = {left: choices.length - 1, right: 1, enter: 1}[commandOf(key)];
	const choice = typed || (step && choices[(choices.indexOf(chosen) + step) % choices.length]);
	return choice ? fieldOf(choice) : undefined;
}

function startForm({rows}: Form<string>): FormState {
	return {fields: rows.map(row => fieldOf(row.initial, true)), focus: 0};
}

/** A form being filled in. A refused answer stays as typed, and gets the focus. */
export function formScreen<Name extends string>(form: Form<Name>, state: FormState = startForm(form)): Screen {
	const {fields, focus} = state;
	const indexOf = (name: Name): number => form.rows.findIndex(row => row.name === name);
	return {
		element: <FormPage form={form} state={state} />,
		press(key) {
			if (key.name === 'enter') {
				const result = form.submit(name => textOf(fields[indexOf(name)] ?? fieldOf('')));
				return 'element' in result
					? result
					: formScreen(form, {fields, focus: indexOf(result.name), refusal: result.message});
			}
			const field = fields[focus] ?? fieldOf('');
			const choices = form.rows[focus]?.choices;
			const edited = choices ? choose(choices, textOf(field), key) : edit(field, key);
			if (edited)
				return formScreen(form, {focus, fields: fields.map((old, index) => (index === focus ? edited : old))});
			const moved = moveInList(commandOf(key), focus, fields.length);
			if (moved !== undefined) return formScreen(form, {fields, focus: moved});
			return pressCommon(key, () => formScreen(form, state), form.back);
		},
	};
}

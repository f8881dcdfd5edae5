import {Box} from 'ink';
import type {ReactNode} from 'react';
import {Line, Lines} from '../../components/lines.js';
import {Page} from '../../components/page.js';
import {Panel} from '../../components/panel.js';
import {TextField} from '../../components/text-field.js';
import {fieldOf, textOf} from '../../field.js';
import {wrap} from '../../layout.js';
import {tones} from '../../theme.js';
import type {Form, FormState} from './form.js';

const WIDTH = 76;

function drawChoices(choices: readonly string[], chosen: string, isActive: boolean): string {
	const tone = isActive ? tones.lit : tones.strong;
	return choices.map(choice => (choice === chosen ? tone(`[${choice}]`) : tones.quiet(` ${choice} `))).join(' ');
}

/** The questions, above a hint for the one being answered. */
export function FormPage({form, state}: {readonly form: Form; readonly state: FormState}): ReactNode {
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
					{form.rows.map(({name, label, answers: choices, placeholder}, index) => {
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

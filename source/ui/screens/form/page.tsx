import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {Tile} from '../../board/tile.js';
import {CARD, Card} from '../../components/card.js';
import {scrollTo} from '../../components/choices.js';
import {Clickable} from '../../components/clickable.js';
import type {KeyHint} from '../../components/keys.js';
import {Line, Prose} from '../../components/lines.js';
import {LOGO_COLUMNS, Logo} from '../../components/logo.js';
import {contentSize, Page} from '../../components/page.js';
import {TextField} from '../../components/text-field.js';
import {type Field, fieldOf, textOf} from '../../field.js';
import {badge, tones} from '../../theme.js';
import {useWindow} from '../../window.js';
import type {Form, FormRow, FormState} from './form.js';

const [MOST_COLUMNS, LEAST_ANSWER, NOTE_ROWS] = [76, 26, 3];

/** The rows reserved for the logo. The questions get a border only if there is room beyond these. */
const LOGO_ROWS = 9;

type AnswerProps = {
	readonly row: FormRow;
	readonly index: number;
	readonly field: Field;
	readonly isActive: boolean;
	readonly width: number;
};

function Answer({row: {answers, placeholder}, index, field, isActive, width}: AnswerProps): ReactNode {
	if (!answers) return <TextField field={field} width={width} isActive={isActive} placeholder={placeholder} />;
	const chosen = answers.indexOf(textOf(field));
	const fitting = Math.max(1, Math.floor(width / (2 + answers.join('').length / answers.length + 1)));
	const first = scrollTo(chosen, answers.length, fitting);
	return answers.slice(first, first + fitting).map(answer => (
		<Clickable key={answer} clickEvent={{name: 'pick', index, answer}}>
			<Line>
				{answer === answers[chosen] ? (isActive ? tones.lit : tones.strong)(`[${answer}]`) : tones.quiet(` ${answer} `)}
			</Line>
		</Clickable>
	));
}

type FormPageProps = {readonly form: Form; readonly state: FormState; readonly logoTiles: readonly Tile[]};

/** The questions, above a hint for the one being answered. In a narrow window each answer goes under its label. */
export function FormPage({form, state, logoTiles}: FormPageProps): ReactNode {
	const window = useWindow();
	const room = contentSize(window);
	const columns = Math.min(room.columns, MOST_COLUMNS);
	const labelWidth = Math.max(...form.rows.map(row => row.label.length)) + 5;
	const isStacked = columns - labelWidth < LEAST_ANSWER;
	const [rowsEach, forRows] = [isStacked ? 2 : 1, room.rows - NOTE_ROWS - 2];
	const gap = forRows >= form.rows.length * (rowsEach + 1) ? 1 : 0;
	const fitting = Math.min(form.rows.length, Math.floor(forRows / rowsEach));
	const first = scrollTo(state.focus, form.rows.length, fitting);
	const spareRows = forRows - fitting * (rowsEach + gap);
	const isFramed = spareRows >= LOGO_ROWS + CARD.rows && room.columns >= columns + CARD.columns;
	const keys: KeyHint[] = [
		['arrows', 'choose, change', 1],
		['enter', form.action],
		['esc', 'back'],
	];
	const note = state.refusal ? tones.bad(state.refusal) : form.rows[state.focus]?.hint;
	return (
		<Page title={form.title} keys={keys} columns={LOGO_COLUMNS}>
			<Logo
				columns={room.columns}
				rows={spareRows - (isFramed ? CARD.rows : 0)}
				logoTiles={logoTiles}
				isPicture={window.isPicture}
			/>
			<Card isFramed={isFramed}>
				<Box flexDirection="column" flexShrink={0} width={columns}>
					{form.rows.slice(first, first + fitting).map((row, step) => {
						const index = first + step;
						const isActive = index === state.focus;
						return (
							<Clickable
								key={row.name}
								clickEvent={{name: 'pick', index}}
								flexDirection={isStacked ? 'column' : 'row'}
								marginBottom={gap}
							>
								<Box width={isStacked ? columns : labelWidth} flexShrink={0}>
									<Line>{isActive ? tones.accent(`▸ ${row.label}`) : `  ${row.label}`}</Line>
								</Box>
								<Box height={1} columnGap={1} paddingLeft={isStacked ? 4 : 0}>
									<Answer
										{...{row, index, isActive}}
										field={state.fields[index] ?? fieldOf('')}
										width={columns - (isStacked ? 4 : labelWidth)}
									/>
								</Box>
							</Clickable>
						);
					})}
					<Box flexDirection="column" paddingLeft={2} marginTop={1 - gap}>
						<Prose lines={[note]} minHeight={NOTE_ROWS} />
						<Clickable clickEvent={{name: 'enter'}} alignSelf="flex-start">
							<Line>{badge(`Enter to ${form.action}`, tones.good)}</Line>
						</Clickable>
					</Box>
				</Box>
			</Card>
		</Page>
	);
}

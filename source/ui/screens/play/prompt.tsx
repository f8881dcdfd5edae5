import {Box} from 'ink';
import type {ReactNode} from 'react';
import {Clickable} from '../../components/clickable.js';
import {eventFor} from '../../components/keys.js';
import {Line, Prose} from '../../components/lines.js';
import {TextField} from '../../components/text-field.js';
import type {KeyQuestion} from '../../controls.js';
import {badge, tones} from '../../theme.js';
import type {AimState} from './aim.js';

const LEAST_FIELD = 10;

/** A question whose answers take a click. */
export function Question({question, answers}: KeyQuestion): ReactNode {
	return (
		<>
			<Prose lines={[tones.strong(question.trimEnd())]} />
			<Box flexShrink={0} flexWrap="wrap" columnGap={2}>
				{answers.map(([key, label]) => (
					<Clickable key={key} clickEvent={eventFor(key)}>
						<Line>{`${badge(key, tones.lit)} ${label}`}</Line>
					</Clickable>
				))}
			</Box>
		</>
	);
}

/** The game's open question or text field, under any error about the last answer. */
export function Prompt({aim, columns}: {readonly aim: AimState; readonly columns: number}): ReactNode {
	const {field, question, refusal} = aim;
	const {prompt} = aim.presenter.controls;
	const beside = columns - prompt.length;
	return (
		<>
			<Prose lines={[refusal && tones.bad(refusal)]} />
			{question && <Question {...question} />}
			{field && (
				<Box flexShrink={0} flexDirection={beside < LEAST_FIELD ? 'column' : 'row'}>
					<Line>{tones.accent(prompt)}</Line>
					<TextField field={field} width={beside < LEAST_FIELD ? columns : beside} />
				</Box>
			)}
		</>
	);
}

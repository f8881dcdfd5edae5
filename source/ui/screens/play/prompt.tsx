import {Box} from 'ink';
import type {ReactNode} from 'react';
import {Clickable} from '../../components/clickable.js';
import {eventFor, type KeyHint} from '../../components/keys.js';
import {Line, Prose} from '../../components/lines.js';
import {TextField} from '../../components/text-field.js';
import {badge, tones} from '../../theme.js';
import type {AimState} from './aim.js';
import {answerKeys} from './keys.js';

/** A question, and the keys that answer it. */
export type Asking = {readonly question: string; readonly answers: readonly KeyHint[]};

const LEAST_FIELD = 10;

/** A question whose answers take a click. */
export function Question({question, answers}: Asking): ReactNode {
	return (
		<>
			<Prose lines={[tones.strong(question.trimEnd())]} />
			<Box flexShrink={0} flexWrap="wrap" columnGap={2}>
				{answers.map(([key, label]) => (
					<Clickable key={key} means={eventFor(key)}>
						<Line>{`${badge(key, tones.lit)} ${label}`}</Line>
					</Clickable>
				))}
			</Box>
		</>
	);
}

/** Whatever the game is asking for, after why it refused the last answer. */
export function Prompt({aim, columns}: {readonly aim: AimState; readonly columns: number}): ReactNode {
	const {prompt, presenter, refusal} = aim;
	if (!prompt) return null;
	const beside = columns - presenter.prompt.length;
	return (
		<>
			<Prose lines={[refusal && tones.bad(refusal)]} />
			{prompt === 'question' ? (
				<Question question={presenter.question?.prompt ?? ''} answers={answerKeys(aim)} />
			) : (
				<Box flexShrink={0} flexDirection={beside < LEAST_FIELD ? 'column' : 'row'}>
					<Line>{tones.accent(presenter.prompt)}</Line>
					<TextField field={prompt} width={beside < LEAST_FIELD ? columns : beside} />
				</Box>
			)}
		</>
	);
}

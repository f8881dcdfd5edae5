import {Box} from 'ink';
import type {ReactNode} from 'react';
import {Clickable} from '../../components/clickable.js';
import {eventFor} from '../../components/keys.js';
import {Line, Prose} from '../../components/lines.js';
import {TextField} from '../../components/text-field.js';
import {badge, tones} from '../../theme.js';
import type {AimState} from './aim.js';

const LEAST_FIELD = 10;

/** The open question or text field, if there is one, under any error about the last answer. */
export function drawPrompt({mode, presenter}: AimState, columns: number): ReactNode {
	if (mode.kind === 'asking')
		return (
			<>
				<Prose lines={[mode.refusal && tones.bad(mode.refusal), tones.strong(mode.question.text.trimEnd())]} />
				<Box flexShrink={0} flexWrap="wrap" columnGap={2}>
					{mode.question.answers.map(([key, label]) => (
						<Clickable key={key} clickEvent={eventFor(key)}>
							<Line>{`${badge(key, tones.lit)} ${label}`}</Line>
						</Clickable>
					))}
				</Box>
			</>
		);
	if (mode.kind !== 'typing') return undefined;
	const {prompt} = presenter.controls;
	const beside = columns - prompt.length;
	return (
		<>
			<Prose lines={[mode.refusal && tones.bad(mode.refusal)]} />
			<Box flexShrink={0} flexDirection={beside < LEAST_FIELD ? 'column' : 'row'}>
				<Line>{tones.accent(prompt)}</Line>
				<TextField field={mode.field} width={beside < LEAST_FIELD ? columns : beside} />
			</Box>
		</>
	);
}

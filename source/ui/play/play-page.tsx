import {Box} from 'ink';
import {type ReactNode, useMemo} from 'react';
import type {Identity} from '../../engine/identity.js';
import {SHOT_PROMPT} from '../../games/battleboats/wording.js';
import {originOf, titleOf} from '../../games/catalog.js';
import {GUESS_PROMPT, INTENT_PROMPT} from '../../games/paintball/wording.js';
import {Line, Lines} from '../components/lines.js';
import {type KeyHint, Page} from '../components/page.js';
import {Panel} from '../components/panel.js';
import {TextField} from '../components/text-field.js';
import {tones} from '../theme.js';
import {DebugPanel} from './debug-panel.js';
import type {Play} from './play.js';
import type {Scene} from './scene.js';
import {sceneOf} from './scenes.js';
import {Table} from './table.js';

const MESSAGE_ROWS = 3;
const NOTE_ROWS = 4;

const COMMON_KEYS: readonly KeyHint[] = [
	['d', 'debug'],
	['?', 'help'],
	['q', 'quit'],
];

function keysFor({position, prompt}: Play): KeyHint[] {
	if (position.isOver) return [['n', 'new game'], ['esc', 'menu'], ...COMMON_KEYS];
	if (prompt === 'intent')
		return [
			['o', 'attack the opponent'],
			['p', 'find the partner'],
			['esc', 'cancel'],
		];
	if (prompt)
		return [
			['enter', 'submit'],
			['esc', 'cancel'],
		];
	const action: KeyHint[] =
		position.game === 'paintball'
			? [
					['o', 'attack'],
					['p', 'partner'],
				]
			: [['enter', 'fire']];
	return [['arrows', 'aim'], ...action, ['x y', 'type'], ...COMMON_KEYS];
}

/** What the game has just said: why an answer was refused, or else the last result. */
export function messageOf({refusal}: Play, {said}: Scene): Scene['said'] {
	return refusal ? {lines: [refusal], tone: tones.bad} : said;
}

function Prompt({play: {prompt, position}}: {readonly play: Play}): ReactNode {
	if (!prompt) return null;
	if (prompt === 'intent') return <Line>{tones.accent(INTENT_PROMPT) + tones.lit(' ')}</Line>;
	return (
		<Box>
			<Line>{tones.accent(position.game === 'paintball' ? GUESS_PROMPT : SHOT_PROMPT)}</Line>
			<TextField field={prompt} width={40} />
		</Box>
	);
}

type PlayPageProps = {
	readonly play: Play;
	readonly banner?: Identity;
	/** Whether the move just made is still fresh. */
	readonly isFlashing?: boolean;
};

/** A game's screen, from the first move to the end. */
export function PlayPage({play, banner, isFlashing}: PlayPageProps): ReactNode {
	const {position, debug} = play;
	const scene = useMemo(() => sceneOf(position, debug), [position, debug]);
	const cursor = position.isOver ? undefined : play.cursor;
	const {lines, tone} = messageOf(play, scene);
	const origin = originOf(position.record);
	return (
		<Page title={titleOf(position.record)} aside={origin} keys={keysFor(play)}>
			<Table
				scene={scene}
				cursor={cursor}
				flash={isFlashing && scene.hasStruck ? play.cursor : undefined}
				remark={cursor && scene.wasTried(cursor) ? tones.warning(' Already tried ') : ''}
				banner={position.game === 'paintball' ? banner : undefined}
			/>
			<Box flexDirection="column" height={MESSAGE_ROWS} paddingX={2}>
				<Lines lines={lines.map((line, row) => (row === 0 ? tone(line) : line))} />
				<Prompt play={play} />
			</Box>
			{debug ? (
				<DebugPanel origin={origin} secrets={scene.secrets} rows={NOTE_ROWS} />
			) : (
				<Panel title={scene.guide.title} rows={NOTE_ROWS}>
					<Lines lines={scene.guide.lines} height={NOTE_ROWS} />
				</Panel>
			)}
		</Page>
	);
}

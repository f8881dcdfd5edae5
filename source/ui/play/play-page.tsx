import {Box} from 'ink';
import {type ReactNode, useMemo} from 'react';
import type {Chances} from '../../games/battleboats/solver/chances.js';
import {SHOT_PROMPT} from '../../games/battleboats/wording.js';
import {originOf, titleOf} from '../../games/catalog.js';
import {GUESS_PROMPT, INTENT_PROMPT} from '../../games/paintball/wording.js';
import type {Identity} from '../../profile/identity.js';
import {Line, Lines} from '../components/lines.js';
import {type KeyHint, Page} from '../components/page.js';
import {Panel} from '../components/panel.js';
import {TextField} from '../components/text-field.js';
import {tones} from '../theme.js';
import {DebugPanel} from './debug-panel.js';
import {withHeat} from './heat.js';
import {messageOf, type Play} from './play.js';
import type {Note} from './scene.js';
import {sceneOf} from './scenes.js';
import {Table} from './table.js';

const NOTE_ROWS = 4;

/** The keys that work now. `exits` lead away from the game; during play they take the usual last keys' place. */
export function keysFor({position, prompt}: Play, exits: readonly KeyHint[]): KeyHint[] {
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
	const last: KeyHint[] = [
		['d', 'debug'],
		['?', 'help'],
		['q', 'quit'],
	];
	if (position.isOver) return [...exits, ...last];
	const action: KeyHint[] =
		position.game === 'paintball'
			? [
					['o', 'attack'],
					['p', 'partner'],
				]
			: [['enter', 'fire']];
	const advice: KeyHint[] =
		position.game === 'paintball'
			? [['t', 'hint']]
			: [
					['t', 'hint'],
					['m', 'map'],
				];
	return [['arrows', 'aim'], ...action, ['x y', 'type'], ...(exits.length > 0 ? exits : [...advice, ...last])];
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
	readonly keys: readonly KeyHint[];
	readonly title?: string;
	readonly banner?: Identity;
	readonly notice?: string;
	/** Shown in place of the game's own guide until the game is over. */
	readonly guide?: Note;
	/** A line under the last result, unless a question needs the room. */
	readonly caption?: string;
	/** The chances to draw as a heat map. */
	readonly heat?: Chances;
	/** Lines to follow the score. */
	readonly postscript?: readonly string[];
	/** Whether the move just made is still fresh. */
	readonly isFlashing?: boolean;
	/** Whether the moves are a record's, so that there is nobody to warn. */
	readonly isWatched?: boolean;
};

/** A game's screen, from the first move to the end. */
export function PlayPage(props: PlayPageProps): ReactNode {
	const {play, keys, title, banner, notice, caption = '', heat, postscript = [], isFlashing, isWatched} = props;
	const {position, debug} = play;
	const scene = useMemo(() => {
		const bare = sceneOf(position, debug);
		return heat ? withHeat(bare, heat) : bare;
	}, [position, debug, heat]);
	const cursor = position.isOver ? undefined : play.cursor;
	const {
		lines: [result = '', ...rest],
		tone,
	} = messageOf(play, scene);
	const message = [tone(result), rest.join(' '), play.prompt ? '' : caption].filter(line => line !== '');
	const origin = originOf(position.record);
	const guide = position.isOver
		? {...scene.guide, lines: [...scene.guide.lines, ...postscript.filter(line => line !== '')]}
		: (props.guide ?? scene.guide);
	return (
		<Page title={title ?? titleOf(position.record)} aside={origin} notice={notice} keys={keys}>
			<Table
				scene={scene}
				cursor={cursor}
				flash={isFlashing && scene.hasStruck ? play.cursor : undefined}
				remark={cursor && !isWatched && scene.wasTried(cursor) ? tones.warning(' Already tried ') : ''}
				banner={banner}
			/>
			<Box flexDirection="column" flexGrow={1} paddingX={2}>
				<Lines lines={message} />
				<Prompt play={play} />
			</Box>
			{debug ? (
				<DebugPanel origin={origin} secrets={scene.secrets} rows={NOTE_ROWS} />
			) : (
				<Panel title={guide.title} rows={NOTE_ROWS}>
					<Lines lines={guide.lines} height={NOTE_ROWS} />
				</Panel>
			)}
		</Page>
	);
}

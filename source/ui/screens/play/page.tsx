import {Box} from 'ink';
import {type ReactNode, useMemo} from 'react';
import {originOf} from '../../../play/snapshot.js';
import type {Identity} from '../../../profile/identity.js';
import {DebugPanel} from '../../components/debug-panel.js';
import {Line, Lines} from '../../components/lines.js';
import {type KeyHint, Page} from '../../components/page.js';
import {Panel} from '../../components/panel.js';
import {Table} from '../../components/table.js';
import {TextField} from '../../components/text-field.js';
import {withHeat} from '../../heat.js';
import type {Heat} from '../../presenter.js';
import type {Note} from '../../scene.js';
import {tones} from '../../theme.js';
import {messageOf, type Play} from './play.js';

const NOTE_ROWS = 4;

/** The keys that work now. `exits` lead away from the game; during play they take the usual last keys' place. */
export function keysFor({presenter, snapshot, prompt}: Play, exits: readonly KeyHint[]): KeyHint[] {
	const actions = presenter.question?.actions;
	const cancel: KeyHint = ['esc', 'cancel'];
	if (prompt === 'question')
		return [...(actions ?? []).map(({word, label}): KeyHint => [word.charAt(0), label]), cancel];
	if (prompt) return [['enter', 'submit'], cancel];
	const last: KeyHint[] = [
		['d', 'debug'],
		['?', 'help'],
		['q', 'quit'],
	];
	if (snapshot.isOver) return [...exits, ...last];
	const moves = actions?.map(({word, shortLabel}): KeyHint => [word.charAt(0), shortLabel]) ?? [['enter', 'fire']];
	const advice: KeyHint[] = presenter.advise ? [['t', 'hint']] : [];
	if (presenter.heatOf) advice.push(['m', 'map']);
	return [['arrows', 'aim'], ...moves, ['x y', 'type'], ...(exits.length > 0 ? exits : [...advice, ...last])];
}

function Prompt({play: {prompt, presenter}}: {readonly play: Play}): ReactNode {
	if (!prompt) return null;
	if (prompt === 'question') return <Line>{tones.accent(presenter.question?.prompt ?? '') + tones.lit(' ')}</Line>;
	return (
		<Box>
			<Line>{tones.accent(presenter.prompt)}</Line>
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
	readonly heat?: Heat;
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
	const {presenter, snapshot} = play;
	const scene = useMemo(() => {
		const bare = presenter.sceneOf(snapshot.view);
		return heat ? withHeat(bare, heat) : bare;
	}, [presenter, snapshot, heat]);
	const cursor = snapshot.isOver ? undefined : play.cursor;
	const {
		lines: [result = '', ...rest],
		tone,
	} = messageOf(play, scene);
	const message = [tone(result), rest.join(' '), play.prompt ? '' : caption].filter(line => line !== '');
	const origin = originOf(snapshot);
	const guide = snapshot.isOver
		? {...scene.guide, lines: [...scene.guide.lines, ...postscript.filter(line => line !== '')]}
		: (props.guide ?? scene.guide);
	return (
		<Page title={title ?? snapshot.title} aside={origin} notice={notice} keys={keys}>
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
			{snapshot.debug ? (
				<DebugPanel origin={origin} secrets={scene.secrets} rows={NOTE_ROWS} />
			) : (
				<Panel title={guide.title} rows={NOTE_ROWS}>
					<Lines lines={guide.lines} height={NOTE_ROWS} />
				</Panel>
			)}
		</Page>
	);
}

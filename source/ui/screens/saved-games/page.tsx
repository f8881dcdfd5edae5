import type {ReactNode} from 'react';
import type {SavedGame} from '../../../play/player-games.js';
import {originOf} from '../../../play/snapshot.js';
import {formatTime} from '../../../scores/time.js';
import {Choices} from '../../components/choices.js';
import {type KeyHint, Page} from '../../components/page.js';
import {Panel} from '../../components/panel.js';
import {Table} from '../../components/table.js';
import type {Scene} from '../../scene.js';

/** The list, and whether discarding the chosen game is being asked about. */
export type GamesState = {
	readonly games: readonly SavedGame[];
	readonly selected: number;
	readonly isAsking?: boolean;
	readonly notice?: string;
};

const LIST_ROWS = 6;

const KEYS: readonly KeyHint[] = [
	['arrows', 'choose'],
	['enter', 'resume'],
	['x', 'discard'],
	['esc', 'back'],
	['q', 'quit'],
];
const ASKING_KEYS: readonly KeyHint[] = [
	['y', 'discard it'],
	['any other key', 'keep it'],
];

/** The list, above the chosen game's board. */
export function GamesPage({state, scene}: {readonly state: GamesState; readonly scene: Scene}): ReactNode {
	const {games, selected, isAsking, notice} = state;
	// Only the rows near the chosen one can be on screen, and there may be thousands.
	const items = games.map((game, index) => {
		if (Math.abs(index - selected) > LIST_ROWS) return '';
		const snapshot = game.snapshot();
		return `${formatTime(game.playedAt)}  ${snapshot.title}, ${originOf(snapshot)}`;
	});
	return (
		<Page
			title="Unfinished games"
			aside={`${selected + 1} of ${games.length}`}
			notice={isAsking ? 'Discard this game?' : notice}
			keys={isAsking ? ASKING_KEYS : KEYS}
		>
			<Panel title="Last played" rows={LIST_ROWS}>
				<Choices items={items} selected={selected} rows={LIST_ROWS} />
			</Panel>
			<Table scene={scene} />
		</Page>
	);
}

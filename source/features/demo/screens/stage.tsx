import {Box} from 'ink';
import type {ReactNode} from 'react';
import stringWidth from 'string-width';
import type {Point} from '../../../engine/grid.js';
import type {Identity} from '../../../saves/profile.js';
import {isNarrow} from '../../../terminal/narrow.js';
import type {Board} from '../../../ui/board/board-page.js';
import {Grid} from '../../../ui/board/grid.js';
import {GAP} from '../../../ui/board/layout.js';
import {Line} from '../../../ui/components/lines.js';
import {Region} from '../../../ui/components/region.js';
import type {Scene} from '../../../ui/scene.js';
import type {Screen} from '../../../ui/screen.js';
import type {AimState} from '../../../ui/screens/play/aim.js';
import {bannerRows} from '../../../ui/screens/play/banner.js';
import {Panel} from '../../../ui/screens/play/panel.js';
import {flowed} from '../../../ui/screens/play/panel-parts.js';
import {drawPrompt} from '../../../ui/screens/play/prompt.js';
import {tones} from '../../../ui/theme.js';
import {type Size, useWindow, Window} from '../../../ui/window.js';
import {type Scenario, type Step, showsBanner} from '../scenario.js';
import {arrange, type StageContent} from './layout.js';
import {REGIONS} from './read-frame.js';

/** The set-up form counts as a board, because it needs as many rows. */
export function subjectOf({look}: Step): StageContent['subject'] {
	if (look === 'banner') return look;
	return look ? 'board' : 'message';
}

/** Renders the real set-up form in a slightly larger window, so that its title and key rows are clipped off. */
export function FormStage({form, room}: {readonly form: Screen; readonly room: Size}): ReactNode {
	const window = useWindow();
	return (
		<Region name={REGIONS.words} width={room.columns} height={room.rows} overflow="hidden">
			<Box flexShrink={0} marginTop={-1} marginLeft={-1} width={room.columns + 2}>
				<Window state={{...window, columns: room.columns + 2, rows: room.rows + 2}}>{form.element}</Window>
			</Box>
		</Region>
	);
}

/** The middle row of the hidden boats or people, to scroll to. */
function middleOf({shapes}: Scenario): Point {
	const rows = shapes.flat().map(cell => cell.y);
	return {x: 0, y: Math.ceil((Math.min(...rows) + Math.max(...rows)) / 2)};
}

/** The identity with each value cut to a row, so that the longest banner still fits. */
function shortened(identity: Identity, columns: number): Identity {
	const cut = (value: string): string => [...value].slice(0, isNarrow(value) ? columns : columns >> 1).join('');
	return Object.fromEntries(Object.entries(identity).map(([field, value = '']) => [field, cut(value)]));
}

/** Keeps the handout's messages in place of the end panel. The fleet list goes, lest it be taken for the cheat board. */
function asInHandout(scene: Scene): Scene {
	return {...scene, ending: undefined, board: {...scene.board, caption: undefined, roster: undefined}};
}

const BANNER = {labelColumns: 12, rows: 7};
const PROMPT_ROWS = 4;

/** Given this few rows, the panel omits its margins and the list of moves. */
const TIGHT_ROWS = 2;

type GameStageProps = {
	readonly aim: AimState;
	readonly scenario: Scenario;
	readonly step: Step;
	readonly identity: Identity;
	readonly room: Size;
};

/** The game's boards, status and messages. The cursor is omitted because it would cover a cell under test. */
export function GameStage({aim, scenario, step, identity, room}: GameStageProps): ReactNode {
	const {presenter, snapshot} = aim;
	const scene = asInHandout(presenter.drawScene(snapshot.view));
	const handout = presenter.handoutBoards?.(snapshot.view) ?? [];
	const subject = subjectOf(step);
	const wordRows = (columns: number): number => {
		if (subject === 'banner') return BANNER.rows;
		const messages = flowed({panel: {place: 'below', columns, rows: TIGHT_ROWS}}, scene.board.messages);
		const rows = messages.reduce((sum, line) => sum + Math.ceil(stringWidth(line) / columns), 0);
		return 1 + (drawPrompt(aim, columns) ? PROMPT_ROWS : Math.max(1, rows));
	};
	const content = {handoutBoards: handout.length, subject, wordRows};
	const {picture, text, count, words} = arrange(room, useWindow().isPicture, content);

	const nameOf = ({title}: Board): string => title.toLowerCase();
	const boards = handout.length > 0 ? handout : [scene.board];
	const wanted = boards.find(board => nameOf(board) === step.look) ?? boards.at(step.look ? 0 : -1);
	const shown = count < boards.length ? boards.filter(board => count > 0 && board === wanted) : boards;
	const focus = subject === 'board' ? middleOf(scenario) : presenter.lastCell(snapshot.view);

	const panel =
		picture || words.place === 'beside' ? {...words, place: 'beside' as const} : {...words, rows: TIGHT_ROWS};
	const banner = showsBanner(scenario) ? bannerRows(shortened(identity, words.columns - BANNER.labelColumns)) : [];
	const prompt = drawPrompt(aim, words.columns - 2);
	return (
		<Box flexShrink={0} columnGap={GAP}>
			{picture && (
				<Region name={REGIONS.picture} alignSelf="flex-start">
					<Grid tiles={scene.board.tiles} viewport={picture} />
				</Region>
			)}
			<Box flexShrink={0} flexDirection={words.place === 'beside' ? 'row' : 'column'} columnGap={GAP}>
				<Box flexShrink={0} columnGap={GAP}>
					{shown.map(board => (
						<Box key={board.title} flexDirection="column" flexShrink={0}>
							<Line>{`  ${tones.strong(board.title)}`}</Line>
							<Region name={nameOf(board)}>
								<Grid tiles={board.tiles} viewport={text} focus={focus} />
							</Region>
						</Box>
					))}
				</Box>
				{words.rows > 0 && (
					<Region name={REGIONS.words} width={words.columns} height={words.rows} overflowY="hidden">
						<Panel
							{...{scene, prompt, banner}}
							layout={{main: picture ?? text, panel}}
							figures={scene.figures}
							notes={[]}
							legend={[]}
						/>
					</Region>
				)}
			</Box>
		</Box>
	);
}

import {Box} from 'ink';
import type {ReactNode} from 'react';
import {type Scenario, type Step, showsBanner} from '../../../checkoff/scenario.js';
import type {Point} from '../../../engine/grid.js';
import type {Identity} from '../../../profile/identity.js';
import {isNarrow} from '../../../terminal/narrow.js';
import type {Board} from '../../board/board-page.js';
import {Grid} from '../../board/grid.js';
import {GAP} from '../../board/layout.js';
import {Line, wrappedRows} from '../../components/lines.js';
import {Part} from '../../components/part.js';
import type {Scene} from '../../scene.js';
import type {Screen} from '../../screen.js';
import {tones} from '../../theme.js';
import {type Room, useWindow, Window} from '../../window.js';
import type {AimState} from '../play/aim.js';
import {bannerRows} from '../play/banner.js';
import {bySentence} from '../play/end-panel.js';
import {Panel} from '../play/panel.js';
import {flowed} from '../play/panel-parts.js';
import {Prompt} from '../play/prompt.js';
import {arrange, type Cast} from './layout.js';
import {PARTS} from './read.js';

/** What a step is about. The set-up form needs as many rows as a board does. */
export function subjectOf({look}: Step): Cast['subject'] {
	if (look === 'banner') return look;
	return look ? 'board' : 'message';
}

/** The real set-up form, in a window whose title and keys fall just outside the stage. */
export function FormStage({form, room}: {readonly form: Screen; readonly room: Room}): ReactNode {
	const window = useWindow();
	return (
		<Part name={PARTS.words} width={room.columns} height={room.rows} overflow="hidden">
			<Box flexShrink={0} marginTop={-1} marginLeft={-1} width={room.columns + 2}>
				<Window state={{...window, columns: room.columns + 2, rows: room.rows + 2}}>{form.element}</Window>
			</Box>
		</Part>
	);
}

/** The middle of the rows that the hidden things lie in. */
function middleOf({shapes}: Scenario): Point {
	const rows = shapes.flat().map(cell => cell.y);
	return {x: 0, y: Math.ceil((Math.min(...rows) + Math.max(...rows)) / 2)};
}

/** The identity with each value cut to a row, so that the longest banner still fits. */
function shortened(identity: Identity, columns: number): Identity {
	const cut = (value: string): string => [...value].slice(0, isNarrow(value) ? columns : columns >> 1).join('');
	return Object.fromEntries(Object.entries(identity).map(([field, value = '']) => [field, cut(value)]));
}

/** The scene without its roster, whose hulls could be taken for the cheat board. */
function bare(scene: Scene): Scene {
	return {...scene, board: {...scene.board, roster: () => []}};
}

const BANNER = {labelColumns: 12, rows: 7};
const PROMPT_ROWS = 4;

/** A panel that is told it has so few rows spends none on margins or the list of moves. */
const TIGHT_ROWS = 2;

type GameStageProps = {
	readonly aim: AimState;
	readonly scenario: Scenario;
	readonly step: Step;
	readonly identity: Identity;
	readonly room: Room;
};

/** The game's own boards, status and messages. It has no cursor, which would cover what a step is showing. */
export function GameStage({aim, scenario, step, identity, room}: GameStageProps): ReactNode {
	const {presenter, snapshot} = aim;
	const scene = bare(presenter.sceneOf(snapshot.view));
	const handout = presenter.handoutBoards?.(snapshot.view) ?? [];
	const subject = subjectOf(step);
	const wordRows = (columns: number): number => {
		if (subject === 'banner') return BANNER.rows;
		const sentences = scene.board.said.flatMap(line => (scene.ending ? bySentence(line, columns) : line));
		const said = flowed({panel: {place: 'below', columns, rows: TIGHT_ROWS}}, sentences);
		return 1 + (aim.prompt ? PROMPT_ROWS : Math.max(1, wrappedRows(said, columns)));
	};
	const cast = {handoutBoards: handout.length, subject, wordRows};
	const {picture, text, count, words} = arrange(room, useWindow().isPicture, cast);

	const nameOf = ({title}: Board): string => title.toLowerCase();
	const boards = handout.length > 0 ? handout : [scene.board];
	const wanted = boards.find(board => nameOf(board) === step.look) ?? boards.at(step.look ? 0 : -1);
	const shown = count < boards.length ? boards.filter(board => count > 0 && board === wanted) : boards;
	const focus = subject === 'board' ? middleOf(scenario) : presenter.lastCell(snapshot.view);

	const panel =
		picture || words.place === 'beside' ? {...words, place: 'beside' as const} : {...words, rows: TIGHT_ROWS};
	const banner = showsBanner(scenario) ? bannerRows(shortened(identity, words.columns - BANNER.labelColumns)) : [];
	const secrets = snapshot.debug && words.place === 'beside' && subject !== 'banner' ? scene.secrets : [];
	const prompt = aim.prompt && <Prompt aim={aim} columns={words.columns - 2} />;
	return (
		<Box flexShrink={0} columnGap={GAP}>
			{picture && (
				<Part name={PARTS.picture} alignSelf="flex-start">
					<Grid tiles={scene.board.tiles} fit={picture} />
				</Part>
			)}
			<Box flexShrink={0} flexDirection={words.place === 'beside' ? 'row' : 'column'} columnGap={GAP}>
				<Box flexShrink={0} columnGap={GAP}>
					{shown.map(board => (
						<Box key={board.title} flexDirection="column" flexShrink={0}>
							<Line>{`  ${tones.strong(board.title)}`}</Line>
							<Part name={nameOf(board)}>
								<Grid tiles={board.tiles} fit={text} focus={focus} />
							</Part>
						</Box>
					))}
				</Box>
				{words.rows > 0 && (
					<Part name={PARTS.words} width={words.columns} height={words.rows} overflowY="hidden">
						<Panel
							{...{scene, prompt, banner, secrets}}
							layout={{main: picture ?? text, panel}}
							figures={scene.figures}
							notes={[]}
							legend={[]}
						/>
					</Part>
				)}
			</Box>
		</Box>
	);
}

import {formatPoint, type Point, samePoint} from '../../../engine/grid.js';
import type {Match} from '../../../engine/match.js';
import {plural} from '../../../engine/text.js';
import type {Tile} from '../../board/tile.js';
import type {KeyHint} from '../../components/keys.js';
import type {Side} from '../../scene.js';
import {tones} from '../../theme.js';
import type {AimState} from './aim.js';

const MARK_GROUND = 220;

/** How many cells the player's next move takes, if it is several at once. */
export function salvoSizeOf({presenter, snapshot}: AimState): number | undefined {
	return snapshot.isOver ? undefined : presenter.salvo?.sizeOf(snapshot.view);
}

/** Aims one of a salvo's shots at the cell, or takes back the one that is there. */
export function toggleMark(aim: AimState, cell: Point): AimState {
	const {marks = []} = aim;
	const others = marks.filter(mark => !samePoint(mark, cell));
	if (others.length < marks.length) return {...aim, marks: others};
	if (!aim.snapshot.grid.has(cell)) return {...aim, remark: `${formatPoint(cell)} is off the board.`};
	if (marks.length === salvoSizeOf(aim)) return {...aim, remark: 'No shot is left. Press u to take one back.'};
	return {...aim, marks: [...marks, {x: cell.x, y: cell.y}]};
}

/** The play after a key that fires a salvo or takes its last shot back; undefined for any other. */
export function pressSalvo(game: Match, aim: AimState, command: string): AimState | undefined {
	const {presenter, marks = []} = aim;
	const size = salvoSizeOf(aim);
	if (!presenter.salvo || size === undefined) return undefined;
	if (command === 'u' || command === 'backspace') return {...aim, marks: marks.slice(0, -1)};
	if (command !== 'f') return undefined;
	if (!game.snapshot.isMyMove) return {...aim, remark: 'It is not your turn.'};
	if (marks.length < size) return {...aim, remark: `Mark ${plural(size - marks.length, 'more cell')} first.`};
	game.play(presenter.salvo.moveAt(marks));
	return {...aim, marks: undefined, justPlayed: marks.some(mark => samePoint(mark, aim.cursor)) ? '' : undefined};
}

/** How far the salvo has got, and what to press. */
export function salvoNote(aim: AimState): string {
	const [size, aimed] = [salvoSizeOf(aim), aim.marks?.length ?? 0];
	if (size === undefined || !aim.snapshot.isMyMove) return '';
	const count = tones.strong(`Marked ${aimed} of ${size}.`);
	if (aimed === size) return `${count} ${tones.accent('Press f to fire.')}`;
	return `${count} ${aimed === 0 ? 'Enter marks a cell.' : 'u takes one back.'}`;
}

/** The keys that stand in for `enter fire`. */
export const SALVO_KEYS: readonly KeyHint[] = [
	['enter', 'mark', 3],
	['f', 'fire'],
	['u', 'take back', 5],
];

/** The board with a salvo's shots numbered on it. */
export function withMarks(side: Side, marks: readonly Point[]): Side {
	const markAt = (cell: Point): Tile | undefined => {
		const label = String(marks.findIndex(mark => samePoint(mark, cell)) + 1);
		return label === '0'
			? undefined
			: {art: `#${label}`.padEnd(3), tone: tones.warning, ground: MARK_GROUND, label: `#${label}`, isLight: true};
	};
	return {...side, tiles: side.tiles.map((row, y) => row.map((tile, x) => markAt({x, y}) ?? tile))};
}

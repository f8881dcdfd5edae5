import {formatPoint, type Point, samePoint} from '../../../engine/grid.js';
import type {LiveGame} from '../../../engine/match.js';
import {plural} from '../../../engine/text.js';
import type {Tile} from '../../board/tile.js';
import type {KeyHint} from '../../components/keys.js';
import type {Side} from '../../scene.js';
import {tones} from '../../theme.js';
import type {Play} from './aim.js';

const MARK_GROUND = 220;

/** How many cells the player's next move takes, if it is several at once. */
export function salvoSizeOf({presenter, snapshot}: Play): number | undefined {
	return snapshot.isOver ? undefined : presenter.salvo?.sizeOf(snapshot.view);
}

/** Aims one of a salvo's shots at the cell, or takes back the one that is there. */
export function toggleMark(play: Play, cell: Point): Play {
	const {marks = []} = play;
	const others = marks.filter(mark => !samePoint(mark, cell));
	if (others.length < marks.length) return {...play, marks: others};
	if (!play.snapshot.grid.has(cell)) return {...play, remark: `${formatPoint(cell)} is off the board.`};
	if (marks.length === salvoSizeOf(play)) return {...play, remark: 'No shot is left. Press u to take one back.'};
	return {...play, marks: [...marks, {x: cell.x, y: cell.y}]};
}

/** The play after a key that fires a salvo or takes its last shot back; undefined for any other. */
export function pressSalvo(game: LiveGame, play: Play, command: string): Play | undefined {
	const {presenter, marks = []} = play;
	const size = salvoSizeOf(play);
	if (!presenter.salvo || size === undefined) return undefined;
	if (command === 'u' || command === 'backspace') return {...play, marks: marks.slice(0, -1)};
	if (command !== 'f') return undefined;
	if (!game.snapshot.isMyMove) return {...play, remark: 'It is not your turn.'};
	if (marks.length < size) return {...play, remark: `Mark ${plural(size - marks.length, 'more cell')} first.`};
	game.play(presenter.salvo.moveAt(marks));
	return {...play, marks: undefined, justPlayed: marks.some(mark => samePoint(mark, play.cursor)) ? '' : undefined};
}

/** How far the salvo has got, and what to press. */
export function salvoNote(play: Play): string {
	const [size, aimed] = [salvoSizeOf(play), play.marks?.length ?? 0];
	if (size === undefined || !play.snapshot.isMyMove) return '';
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

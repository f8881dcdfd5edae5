// The calls to make for each check. Each script runs in a fresh process, and the simplest come first.
import {gridOf, type Point} from '../../../engine/grid.js';
import {BOARD_SIZE} from '../../../games/battleboats/rules/board-options.js';
import {DEFAULT_FLEET} from '../../../games/battleboats/rules/fleet.js';
import {cellsOf, covers, type Placement} from '../../../games/battleboats/rules/placement.js';
import type {Call} from './model.js';

const GRID = gridOf(BOARD_SIZE);

const at =
	(name: string) =>
	({x, y}: Point): Call => [name, x, y];

const create = (name: string, {x, y, length, vertical}: Placement): Call => [name, x, y, length, Number(vertical)];

/** Boats in both directions. Their x and y differ, so that swapping the two shows. */
const BOATS: readonly Placement[] = [
	{x: 2, y: 5, length: 3, vertical: false},
	{x: 6, y: 1, length: 4, vertical: true},
	{x: 0, y: 0, length: 2, vertical: true},
	{x: 5, y: 9, length: 5, vertical: false},
	{x: 4, y: 7, length: 1, vertical: false},
];

/** The cells near a boat that it does not cover, with its own cells mirrored in the diagonal. */
function cellsAround(boat: Placement): Point[] {
	const isNear = (cell: Point): boolean =>
		covers(boat, {x: cell.y, y: cell.x}) ||
		cellsOf(boat).some(({x, y}) => Math.abs(x - cell.x) + Math.abs(y - cell.y) <= 2);
	return GRID.cells.filter(cell => isNear(cell) && !covers(boat, cell));
}

/** Asks the questions before the first action and after each one. */
function askAfterEach(actions: readonly Call[], questions: readonly Call[]): Call[] {
	return [...questions, ...actions.flatMap(action => [action, ...questions])];
}

function intersections(): Call[][] {
	return [...BOATS.slice(0, 3), ...BOATS.slice(4)].map(boat => {
		const starts = GRID.cells.filter(
			({x, y}) =>
				x >= boat.x - 3 &&
				y >= boat.y - 3 &&
				x <= boat.x + (boat.vertical ? 1 : boat.length) &&
				y <= boat.y + (boat.vertical ? boat.length : 1),
		);
		const shapes = [
			[2, false],
			[3, true],
			[5, boat.vertical],
		] as const;
		const others = starts.flatMap(start => shapes.map(([length, vertical]) => ({...start, length, vertical})));
		return [
			create('boat', boat),
			...others
				.filter(other => cellsOf(other).every(GRID.has))
				.flatMap((other): Call[] => [create('other', other), ['boat.intersects']]),
		];
	});
}

/** The scripts that need only `BattleBoat`. */
export function boatScripts(): Record<string, Call[][]> {
	const hitting = (boat: Placement, cells: readonly Point[], questions: readonly Call[]): Call[] => [
		create('boat', boat),
		...askAfterEach(cells.map(at('boat.hit')), questions),
	];
	const ownCells = (boat: Placement): Call[] => cellsOf(boat).map(at('boat.isHit'));
	return {
		intersects: intersections(),
		hit: BOATS.flatMap(boat => [
			hitting(boat, [...cellsOf(boat), boat], ownCells(boat)),
			[create('boat', boat), ...cellsAround(boat).map(at('boat.hit')), ...ownCells(boat)],
		]),
		isHit: BOATS.map(boat => [
			...hitting(boat, cellsOf(boat), ownCells(boat)),
			...cellsAround(boat).map(at('boat.isHit')),
		]),
		isSunk: BOATS.flatMap(boat => {
			const cells = cellsOf(boat);
			const [first = boat, ...rest] = cells;
			const orders = [
				cells,
				[...cells].reverse(),
				[first, ...cells],
				[...rest.reverse(), first, first],
				[first, ...rest],
			];
			return orders.map(order => hitting(boat, order, [['boat.isSunk']]));
		}),
	};
}

/** The call that makes the board for every game. */
export const NEW_BOARD: Call = ['board', ...DEFAULT_FLEET];

/** The boards to make in each of many runs. The crowded fleets make a missing test for overlap show. */
export const PLACEMENTS: readonly Call[] = [NEW_BOARD, ['board', 5, 5, 5, 5], ['board', 1, 1, 2, 2, 3, 3], NEW_BOARD];

/** -1 arrives as a huge unsigned number, as it does in the handout's example. */
const OFF_BOARD: readonly Point[] = [
	[10, 0],
	[0, 10],
	[9, 10],
	[10, 9],
	[-1, 0],
	[0, -1],
	[12, 3],
	[3, 25],
].map(([x = 0, y = 0]) => ({x, y}));

/** The scripts for a board and a game, given where the student's board puts its boats. */
export function gameScripts(boats: readonly Placement[]): Record<string, Call[][]> {
	const fleet = boats.flatMap(cellsOf);
	const water = GRID.cells.filter(cell => !boats.some(boat => covers(boat, cell)));
	const few = [water[7], fleet[1], water[0], water.at(-1), fleet.at(-1)].filter(cell => cell !== undefined);
	const shots = (cells: readonly Point[]): Call[] => cells.map(at('game.shot'));
	const game = (calls: readonly Call[]): Call[] => [NEW_BOARD, ['game'], ...calls];
	const revealed = [...GRID.cells, ...OFF_BOARD].map(at('game.isRevealed'));
	return {
		getBoat: ['board', 'constBoard'].map(board => [NEW_BOARD, ...[...fleet, ...water].map(at(`${board}.getBoat`))]),
		isRevealed: [few, GRID.cells, OFF_BOARD].map(cells => game([...shots(cells), ...revealed])),
		shot: [
			game(fleet.flatMap(cell => [at('game.shot')(cell), at('game.isHit')(cell)])),
			game(shots([...few, ...few, ...GRID.cells, ...fleet])),
			game([...shots(OFF_BOARD), ...shots(fleet)]),
		],
		turns: [[...few, ...few], OFF_BOARD].map(cells => game(askAfterEach(shots(cells), [['game.getTurnCount']]))),
		getBoatsSunk: [[...few, ...fleet, ...few], [...fleet].reverse()].map(cells =>
			game(askAfterEach(shots(cells), [['game.getBoatsSunk']])),
		),
	};
}

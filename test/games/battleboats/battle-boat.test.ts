import {expect, test} from 'vitest';
import {BattleBoat, BattleBoatBoard, BattleBoatsGame, createRandom} from '../../../source/index.js';
import {keysOf} from '../../support/arbitraries.js';

const TEN = [...Array(10).keys()];
const PLACEMENTS = [1, 2, 3, 4, 5, 6]
	.flatMap(length => [false, true].flatMap(vertical => TEN.flatMap(x => TEN.map(y => ({x, y, length, vertical})))))
	.filter(({x, y, length, vertical}) => (vertical ? y : x) + length <= 10);

function placed({x, y, length, vertical = false}) {
	const boat = new BattleBoat(length);
	boat.setStartX(x);
	boat.setStartY(y);
	boat.setVertical(vertical);
	return boat;
}

test('intersects agrees with shared cells for every pair of placements', () => {
	const boats = PLACEMENTS.map(placement => ({boat: placed(placement), cells: keysOf(placement)}));
	const wrong = boats.flatMap(a =>
		boats.filter(b => a.boat.intersects(b.boat) !== a.cells.some(cell => b.cells.includes(cell))),
	);
	expect(boats).toHaveLength(900);
	expect(wrong).toEqual([]);
});

test('printSegment draws every segment of every placement, under every pattern of hits', () => {
	const wrong = [];
	for (const placement of PLACEMENTS) {
		const {length, vertical} = placement;
		const cells = keysOf(placement).map(key => key.split(',').map(Number));
		const [first, middle, last] = vertical ? ['/O\\', '|O|', '\\O/'] : ['<O=', '=O=', '=O>'];
		const hull = length === 1 ? ['<O>'] : [first, ...Array(length - 2).fill(middle), last];
		for (let hits = 0; hits < 2 ** length; hits++) {
			const boat = placed(placement);
			for (const [index, [x, y]] of cells.entries()) if ((hits >> index) & 1) boat.hit(x, y);
			const expected = hull.map((art, index) => ((hits >> index) & 1 ? art.replace('O', 'X') : art));
			if (cells.map(([x, y]) => boat.printSegment(x, y)).join() !== expected.join()) wrong.push({placement, hits});
		}
	}
	expect(wrong).toEqual([]);
	expect(placed({x: 0, y: 0, length: 2}).printSegment(2, 0)).toBe('   ');
});

test('the getters give back what the setters took', () => {
	const boat = placed({x: 3, y: 4, length: 2, vertical: true});
	expect([boat.getStartX(), boat.getStartY(), boat.getLength(), boat.isVertical()]).toEqual([3, 4, 2, true]);
});

test('the constructors clamp as the course does', () => {
	expect([BattleBoat.MAX_LENGTH, BattleBoatBoard.BOARD_SIZE, BattleBoatBoard.MAX_BOAT_COUNT]).toEqual([6, 10, 10]);
	expect(new BattleBoat(7).getLength()).toBe(6);
	expect(new BattleBoatBoard([9, 9, 9]).getBoats().map(boat => boat.getLength())).toEqual([6, 6, 6]);
	expect(new BattleBoatBoard(Array(12).fill(2)).getBoatCount()).toBe(10);
});

test.each([[[]], [[0]], [[-1]], [[2.5]], [[Number.NaN]], [[6, 6, 6, 3]]])('a fleet of %j is a RangeError', fleet => {
	expect(() => new BattleBoatBoard(fleet)).toThrow(RangeError);
});

test('fromBoats takes touching boats, and refuses overlapping or overhanging ones', () => {
	const first = placed({x: 0, y: 0, length: 3});
	const board = BattleBoatBoard.fromBoats([first, placed({x: 0, y: 1, length: 3})]);
	expect([board.getBoat(2, 0), board.getBoat(3, 0), board.getBoat(-1, 0)]).toEqual([first, undefined, undefined]);
	expect(() => BattleBoatBoard.fromBoats([first, placed({x: 2, y: 0, length: 2})])).toThrow(/overlaps/);
	expect(() => BattleBoatBoard.fromBoats([placed({x: 8, y: 0, length: 3})])).toThrow(/off the board/);
});

test('a source that is not random is an error, not a hang', () => {
	expect(() => new BattleBoatBoard([2, 2], () => 0)).toThrow(RangeError);
});

test('a view is plain data that the caller may change', () => {
	const game = new BattleBoatsGame(new BattleBoatBoard([2], createRandom('view')));
	game.shot(-1, 0);
	game.view().shots[0].result = 'hit';
	expect(game.view()).toStrictEqual({fleet: [2], shots: [{x: -1, y: 0, result: 'miss'}], sunk: []});
});

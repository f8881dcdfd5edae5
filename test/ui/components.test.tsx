import {stripVTControlCharacters} from 'node:util';
import {render} from 'ink-testing-library';
import {expect, test} from 'vitest';
import {Grid} from '../../source/ui/board/grid.js';
import {largestFit} from '../../source/ui/board/layout.js';
import {Choices} from '../../source/ui/components/choices.js';
import {Keys} from '../../source/ui/components/keys.js';
import {tones} from '../../source/ui/theme.js';

const textOf = ({lastFrame}) => stripVTControlCharacters(lastFrame());

test('the grid frames the aimed cell, and follows the cursor', () => {
	const tiles = ['ab', 'cd'].map(row =>
		[...row].map(letter => ({art: ` ${letter} `, tone: tones.plain, background: 0})),
	);
	const grid = cursor => <Grid tiles={tiles} viewport={largestFit({columns: 20, rows: 5}, 2, false)} cursor={cursor} />;
	const drawn = render(grid({x: 1, y: 0}));
	expect(textOf(drawn)).toBe('   0  1\n0  a [b]\n1  c  d');
	drawn.rerender(grid({x: 0, y: 1}));
	expect(textOf(drawn)).toBe('   0  1\n0  a  b\n1 [c] d');
});

test('a list scrolls to its chosen item, and asks only for those in view', () => {
	const asked = [];
	const itemAt = index => asked.push(index) && `item ${index}`;
	expect(textOf(render(<Choices count={10_000} selected={5000} itemAt={itemAt} columns={20} rows={3} />))).toMatch(
		/▸ item 5000/,
	);
	expect(asked).toEqual([4999, 5000, 5001]);
});

test('the footer leaves out its most spare keys first', () => {
	const keys = [
		['a', 'first', 1],
		['b', 'second', 2],
		['q', 'quit'],
	];
	const footers = [30, 20, 10].map(columns => textOf(render(<Keys keys={keys} columns={columns} />)));
	expect(footers).toEqual(['a first   b second   q quit', 'a first   q quit', 'q quit']);
});

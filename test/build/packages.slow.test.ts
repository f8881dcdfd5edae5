import {symlinkSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {build} from 'esbuild';
import {beforeAll, describe, expect, test} from 'vitest';
import {bundleProgram} from '../../source/build/bundle.js';
import {Painter} from '../../source/terminal/painter.js';
import {ROOT, run, scratch} from '../support/program.js';
import {emulator} from '../support/terminal.js';

const COLUMNS = 110;

/** The samples as two programs: one with the packages as installed, and one with them as the build changes them. */
async function buildSamples() {
	const folder = scratch();
	const [entry, stock, bundled] = ['entry.js', 'stock/entry.mjs', 'bundled.cjs'].map(name => join(folder, name));
	const load = name => `import(${JSON.stringify(join(ROOT, 'test/build', name))})`;
	writeFileSync(entry, `process.env.SAMPLE === 'frames' ? ${load('frames.tsx')} : ${load('flags.ts')};`);
	symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'));
	await build({
		entryPoints: [entry],
		bundle: true,
		splitting: true,
		packages: 'external',
		format: 'esm',
		jsx: 'automatic',
		outdir: join(folder, 'stock'),
		outExtension: {'.js': '.mjs'},
	});
	writeFileSync(bundled, await bundleProgram([], entry));
	return {stock, bundled};
}

function describeCell(cell) {
	const background = [cell.getBgColorMode(), cell.getBgColor()];
	const marks = [cell.isUnderline(), cell.isInverse(), cell.isStrikethrough()].map(Boolean);
	const value = cell.getChars().trim();
	if (value === '' && !marks.includes(true)) return background.join();
	const effects = [cell.isBold(), cell.isDim(), cell.isItalic()].map(Boolean);
	return [value, cell.getFgColorMode(), cell.getFgColor(), ...background, ...marks, ...effects].join();
}

/** What a terminal shows for these bytes, row by row. */
async function shown(bytes, rows) {
	const terminal = emulator(COLUMNS, rows);
	await new Promise(resolve => terminal.write(bytes.replaceAll('\n', '\r\n'), resolve));
	return Array.from({length: rows}, (_, y) => {
		const line = terminal.buffer.active.getLine(y);
		const cells = Array.from({length: COLUMNS}, (_, x) => describeCell(line.getCell(x)));
		return `${line.translateToString().trimEnd()} ${cells.join(' ')}`;
	});
}

let programs: {stock: string; bundled: string};
beforeAll(async () => {
	programs = await buildSamples();
});

describe('the bundled Ink draws what the stock one does', () => {
	let stock: Record<string, string[]>;
	let bundled: Record<string, string[]>;
	beforeAll(() => {
		const framesOf = program => JSON.parse(run([], '', {program, env: {SAMPLE: 'frames'}}).stdout);
		[stock, bundled] = [programs.stock, programs.bundled].map(framesOf);
	});

	test.each(['words', 'wide', 'combining', 'signs', 'sixteen', 'indexed', 'rgb', 'changes'])('%s', async name => {
		expect(stock[name].length).toBeGreaterThanOrEqual(3);
		for (const [index, frame] of stock[name].entries()) {
			expect(frame).toContain('╭');
			const rows = frame.split('\n').length + 1;
			expect(await shown(bundled[name][index], rows)).toEqual(await shown(frame, rows));
		}
	});

	test.each(['sixteen', 'indexed', 'rgb'])('%s, after the painter too', async name => {
		const rows = stock[name][1].split('\n').length;
		const painted = new Painter({columns: COLUMNS, rows}).paint(bundled[name][1]);
		expect(await shown(painted, rows)).toEqual(await shown(stock[name][1], rows));
	});
});

test.each([
	['play --no-motion --debug --size=12', 'refused', '"motion":false,"debug":true,"size":12'],
	['-d --boat 1,2 --boat=3 --look text -- rest', 'refused', '"boat":["1,2","3"]'],
	['--no-such-flag', 'refused', 'Unknown flag'],
	['--other=1 --more', 'allowed', '"other":1'],
	['--look sketch', 'refused', 'Unknown value'],
	['--version', 'refused', '1.2.3'],
])('the bundled meow reads %s as the stock one does', (line, UNKNOWN, expected) => {
	const [stock, bundled] = [programs.stock, programs.bundled].map(program => run(line, '', {program, env: {UNKNOWN}}));
	const outcome = ({status, stdout}) => ({status, stdout});
	expect(outcome(bundled)).toEqual(outcome(stock));
	for (const {stdout, stderr} of [stock, bundled]) expect(stdout + stderr).toContain(expected);
});

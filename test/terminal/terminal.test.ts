import {join} from 'node:path';
import {build} from 'esbuild';
import {beforeAll, expect, test} from 'vitest';
import {ROOT, scratch} from '../support/program.js';
import {Session} from '../support/terminal.js';

/** Shows the size in the bottom right corner, but after a resize only once a key asks for it. */
const SAMPLE = `
	import {Terminal} from './source/terminal/terminal.ts';
	const draw = ({columns, rows}) => terminal.show('\\n'.repeat(rows - 1) + (columns + 'x' + rows).padStart(columns));
	const actions = {
		d: () => draw(terminal.size),
		m: () => terminal.setMouse(!terminal.capabilities.mouse),
		c: () => terminal.copy('Zoë won'),
		q: () => terminal.close({reason: 'quit'}),
	};
	const terminal = new Terminal({colours: 256, unicode: true, mouse: false}, key => actions[key.text](), () => terminal.ring());
	draw(terminal.size);
	terminal.closed.then(() => process.exit());
`;

const outfile = join(scratch(), 'sample.cjs');
beforeAll(() => build({stdin: {contents: SAMPLE, resolveDir: ROOT}, bundle: true, platform: 'node', outfile}));

async function start() {
	const sample = new Session(process.execPath, [outfile], {columns: 100, rows: 30});
	await sample.see(/^\n{29} {94}100x30$/);
	return sample;
}

test('frames fill the window, and one of the old size is not painted after a resize', async () => {
	const sample = await start();
	sample.raw = '';
	sample.resize(120, 40);
	await expect.poll(() => sample.raw).toContain('\x07');
	await sample.press('d', /^\n{39} {114}120x40$/);
	expect(sample.raw).not.toContain('100x30');
});

test('the mouse is switched while running, and is left off', async () => {
	const sample = await start();
	for (const mode of ['drag', 'none', 'drag']) {
		await sample.press('m', () => sample.terminal.modes.mouseTrackingMode === mode);
	}
	await sample.quit();
	expect(sample.terminal.modes.mouseTrackingMode).toBe('none');
});

test('text is copied as UTF-8', async () => {
	const sample = await start();
	sample.send('c');
	await expect.poll(() => sample.raw).toContain('\x1b]52;c;Wm/DqyB3b24=\x07');
});

import {expect, onTestFinished, test, vi} from 'vitest';
import {adaptCell} from '../../source/terminal/adapt.js';
import {detectCapabilities} from '../../source/terminal/capabilities.js';
import {exitBySignal} from '../../source/terminal/exit.js';
import {isNarrow} from '../../source/terminal/narrow.js';
import {PLAIN} from '../../source/terminal/style.js';
import {launch} from '../support/terminal.js';

const ALL = {unicode: true, mouse: true};

test.each([
	[{TERM: 'xterm-256color'}, 256],
	[{TERM: 'xterm'}, 256],
	[{TERM: 'screen'}, 256],
	[{TERM: 'vte-256color'}, 256],
	[{NO_COLOR: '', CLICOLOR: '1', FORCE_COLOR: '1'}, 256],
	[{TERM: 'linux'}, 16],
	[{TERM: 'ansi'}, 16],
	[{TERM: 'vt100'}, 0],
	[{TERM: 'xterm-mono'}, 0],
	[{NO_COLOR: '1'}, 0],
	[{NODE_DISABLE_COLORS: '1'}, 0],
	[{FORCE_COLOR: '0'}, 0],
	[{FORCE_COLOR: 'false'}, 0],
	[{CLICOLOR: '0'}, 0],
])('%j has %i colours', (env, colours) => expect(detectCapabilities(ALL, env, 'linux').colours).toBe(colours));

test('with nothing set, Windows has Unicode and Linux does not', () => {
	expect(detectCapabilities(ALL, {}, 'win32')).toEqual({colours: 256, unicode: true, mouse: true});
	expect(detectCapabilities(ALL, {}, 'linux').unicode).toBe(false);
});

test('the flags have the last word', () => {
	const none = {colour: false, unicode: false, mouse: false};
	expect(detectCapabilities(none, {LANG: 'C.UTF-8'}, 'win32')).toEqual({colours: 0, unicode: false, mouse: false});
});

test('on Windows, a hang-up is an exit status and no signal is raised', () => {
	const kill = vi.spyOn(process, 'kill').mockReturnValue(true);
	const exit = vi.spyOn(process, 'exit').mockImplementation(() => {});
	onTestFinished(() => void vi.restoreAllMocks());
	exitBySignal('SIGHUP', 'win32');
	expect([kill.mock.calls, exit.mock.calls]).toEqual([[], [[129]]]);
});

test.each([
	['38;5;16', '48;5;231', '30', '107'],
	['38;5;124', '48;5;19', '31', '44'],
	['38;5;227', '48;5;240', '93', '100'],
	['38;5;2', '48;5;9', '32', '101'],
	['35', '', '35', ''],
])('with 16 colours, %j on %j becomes %j on %j', (foreground, background, ...nearest) => {
	const cell = {value: '▀', style: {effects: '1', foreground, background}};
	expect(Object.values(adaptCell(cell, {...ALL, colours: 16}).style)).toEqual(['1', ...nearest]);
});

test('every sign that the screens draw is narrow and has an ASCII stand-in', () => {
	const signs = '▀▄▌▐▬■●▁▂▃▅▆▇█◂▸▴▾←→↑↓×━┃┏┓┗┛╭╮╰╯─│·…▓▒░✓✗';
	const ascii = [...signs].map(value => adaptCell({value, style: PLAIN}, {colours: 0, unicode: false, mouse: false}));
	expect(isNarrow(signs)).toBe(true);
	expect(ascii.map(cell => cell.value).join('')).toMatch(/^[!->@-~]+$/);
});

test("the Linux console gets only its font's characters", () => {
	const linux = detectCapabilities(ALL, {TERM: 'linux', LANG: 'C.UTF-8'}, 'linux');
	expect([...'▸●✓╭━─█éő語a'].map(value => adaptCell({value, style: PLAIN}, linux).value).join('')).toBe('>o+┌═─█éo?a');
});

test('--color beats NO_COLOR', async () => {
	const [without, withFlag] = await Promise.all(['', '--color'].map(flag => launch(flag, {env: {NO_COLOR: '1'}})));
	expect([without.raw, withFlag.raw].map(raw => raw.includes('38;5;'))).toEqual([false, true]);
});

test('every clear first ends a guarded area, which a byte of UTF-8 can start', async () => {
	const menu = await launch('');
	await menu.quit();
	const [probe, ...later] = menu.raw.split('\x1b[m\x1b[H\x1b[J').slice(0, -1);
	expect(later).not.toEqual([]);
	for (const before of [probe, ...later]) expect(before.slice(-5)).toBe('\x1b[0"q');
});

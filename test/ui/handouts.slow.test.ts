import {readFileSync} from 'node:fs';
import {expect, test} from 'vitest';
import {KEY, launch} from '../support/terminal.js';

const read = name => readFileSync(new URL(`../transcripts/${name}`, import.meta.url), 'utf8').trim();

/** The panel's words, without the board that takes the first 44 columns. */
const panelOf = screen => screen.replace(/^.{0,44}/gm, '').replace(/\s+/g, ' ');

const NAMES = [1, 2, 3, 4, 5].map(sample => `paintball-${sample}`).concat('battleboats-example');

/** The keys that move the cursor to a cell from anywhere. */
const arrowsTo = (x, y) => KEY.left.repeat(9) + KEY.up.repeat(9) + KEY.right.repeat(x) + KEY.down.repeat(y);

test.each(NAMES.flatMap(name => ['typing', 'arrows'].map(way => [name, way])))(
	'%s, played by %s, shows every sentence of its transcript',
	async (name, way) => {
		const session = await launch(read(`${name}.args`).replace(' --plain', ''), {env: {NO_COLOR: ''}});
		const see = text => session.see(screen => panelOf(screen).includes(text));
		let last = '';
		for (const line of read(`${name}.out`).split('\n')) {
			const [, prompt, answer] = line.match(/^(.*:) (.+)$/) ?? [];
			if (/^ *\d/.test(line)) continue;
			if (!prompt) await see(/^(miss|hit|sunk)$/.test(line) ? `${line} at ${last}` : line);
			else if (/^[A-Z]$/.test(answer)) {
				await see(prompt.replace(' (Y/N):', ''));
				session.send(answer);
			} else if (way === 'arrows' && /^\d \d$/.test(answer)) {
				// Enter on a cell that was shot asks before it spends the turn.
				session.send(
					arrowsTo(...answer.split(' ').map(Number)) + (answer === last ? `${KEY.right}${KEY.left}\ry` : '\r'),
				);
			} else {
				session.send(answer);
				await see(prompt);
				session.send('\r');
			}
			if (answer?.includes(' ')) last = answer;
			// A refused location stays in its field until Escape closes it.
			if (way === 'arrows' && line.startsWith('Invalid')) await session.press(KEY.escape, 'arrows aim');
		}
		expect(session.screen).toMatch(/[▀▄]/);
		await session.quit();
	},
);

import {readFileSync} from 'node:fs';
import {expect, test} from 'vitest';
import {downloadWith, folderWith, zip} from '../../support/archives.js';
import {run} from '../../support/program.js';

test("a download's bots play under their students' names, without those that fail", {timeout: 180_000}, () => {
	const [cpp, python] = ['cpp', 'python'].map(language => run(['bot', language]).stdout);
	const download = downloadWith({
		'doe_1_11_bot-1.cpp': `#include "own.h"\n${cpp}`,
		'doe_1_12_own-1.h': '',
		'doe_LATE_2_13_bot.zip': zip({'a/play $(x).py': `import helper\n${python}`, 'a/helper.py': ''}),
		'peña_3_14_bot.cpp': '#include "own.h"\nint main() {}',
		'roe_4_15_bot.py': `import helper\n${python}`,
		'wu_5_text.html': '<p>',
	});
	const cwd = folderWith({'kim.py': python});
	const {stdout} = run(['arena', download, 'kim.py', '--games', '2', '--json', '--record', 'last.json'], '', {cwd});
	const {matches, leftOut} = JSON.parse(stdout);
	expect(matches.map(({players, played, faults}) => [...players, played, faults.length])).toEqual([
		['doe_1', 'doe_2', 2, 0],
		['doe_1', 'kim', 2, 0],
		['doe_2', 'kim', 2, 0],
	]);
	expect(leftOut).toEqual([
		{player: 'peña', reason: expect.stringMatching(/does not compile.*own\.h/)},
		{player: 'roe', reason: expect.stringMatching(/cannot start.*helper/)},
		{player: 'wu', reason: expect.stringContaining('no Python')},
	]);
	expect(readFileSync(`${cwd}/last.json`, 'utf8')).toMatch(/bot:doe_\d/);
});

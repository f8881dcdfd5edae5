import {readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {run, scratch} from '../../support/program.js';
import {KEY, launch} from '../../support/terminal.js';
import {copyOf} from '../check/plant.js';

const PATIENCE = 120_000;

async function open(args, cwd) {
	const session = await launch(args, {first: 'GRADE', cwd});
	await session.see('Student', PATIENCE);
	return session;
}

test('a decision survives a kill, and is flagged once the files change', async () => {
	const [cwd, download] = [scratch(), scratch()];
	const handIn = text => writeFileSync(join(download, 'doejane_41000_7_hw.cpp'), text);
	handIn('int main() { return missing; }\n');
	run(['grade', download], '', {cwd});
	writeFileSync(join(cwd, 'grading/rubric.csv'), 'check,points\nbuild,6\nstyle,4\n');
	const first = await open(['grade', download], cwd);
	await first.press('s', '1 int main() { return missing; }');
	await first.press(KEY.escape, 'needs you');
	await first.press('\r\r5\r', 'Give a number from 0 to 4.');
	await first.press('\x7f2,5\tTidy, but quiet\r', 'You gave 2.5 of 4.');
	first.pty.kill('SIGKILL');
	await first.exited;

	const second = await open(['grade', download], cwd);
	expect(second.screen).toContain('1 final, 0 need you');
	expect(await second.quit()).toMatchObject({status: 0});
	expect(readFileSync(join(cwd, 'grading/grades.csv'), 'utf8')).toContain('doejane,41000,,2.5');
	expect(readFileSync(join(cwd, 'grading/feedback/doejane_41000.txt'), 'utf8')).toContain('style: Tidy, but quiet');

	handIn('int main() { return absent; }\n');
	const third = await open(['grade', download], cwd);
	expect(third.screen).toMatch(/doejane +needs you +flagged/);
	await third.quit();
}, 300_000);

test('answering a question while playing checks the student again', async () => {
	const ask = 'std::string word; std::cout << "Password: "; std::cin >> word; if (word != "swordfish") return 0;';
	const path = copyOf('paintball/one-long-main-cin.cpp', null, text => text.replace(/int main\(\)\s*\{/, `$& ${ask}`));
	const [cwd, download] = [scratch(), scratch()];
	writeFileSync(join(download, 'doejane_41000_7_abc0123HW2.cpp'), readFileSync(path));
	const session = await open(['grade', download], cwd);
	expect(session.screen).toContain('could not be judged');
	session.send('p');
	await session.see('0 of 10 seen', PATIENCE);
	session.send('\tswordfish\r\tq');
	await session.see('1 final, 0 need you', PATIENCE);
	await session.quit();
	expect(JSON.parse(run(['grade', download, '--json'], '', {cwd}).stdout).students[0].isFinal).toBe(true);
}, 400_000);

test('bad input is named: in the shell for the command, and before going back to the form for the menu', async () => {
	const command = await launch('grade . --roster absent.csv', {
		first: 'blindshot: absent.csv: Cannot read',
		cwd: scratch(),
	});
	expect(await command.exited).toMatchObject({status: 1});
	const menu = await launch('', {cwd: scratch()});
	await menu.select('Grade a class');
	await menu.press('\rabsent.zip\r', 'Cannot read absent.zip');
	await menu.press(KEY.escape, /Submissions +absent.zip/);
	await menu.press(KEY.escape, 'Checkoff');
	expect(await menu.quit()).toMatchObject({status: 0});
});

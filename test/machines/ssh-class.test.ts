// A class of three real accounts. It must run as root, to make them, and it removes them afterwards.
import {execFileSync, spawnSync} from 'node:child_process';
import {mkdtempSync, readdirSync, readFileSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {afterAll, beforeAll, expect, test} from 'vitest';
import {cellsOf} from '../../source/games/battleboats/rules/placement.js';
import {useSshd} from '../support/sshd.js';
import {KEY, Session} from '../support/terminal.js';

const {at, blindshot, ssh} = useSshd(mkdtempSync(join(tmpdir(), 'blindshot-class-')));
const LOGINS = ['ann', 'ben', 'cat'].map(name => `${name}${process.pid}`);
const [ann, ben, cat] = LOGINS;
const CLASS = at('cs101');

const shell = (login, command) => spawnSync('ssh', ssh('-T', `${login}@lab`, command), {encoding: 'utf8'});
// What a member publishes must be readable whatever their umask.
const command = (login, args) => `umask 077; ${blindshot(args, at(login))}`;
const run = (login, args) => shell(login, command(login, args));
const logIn = (login, args) => new Session('ssh', ssh('-t', `${login}@lab`, command(login, args)), {columns: 120});

function fleetOf(login) {
	const folder = at(`${login}/.local/state/blindshot/unfinished`);
	const name = readdirSync(folder).find(name => name.endsWith('.json'));
	return JSON.parse(readFileSync(join(folder, name), 'utf8')).moves.find(move => move.boats).boats;
}

beforeAll(() => {
	if (process.getuid() !== 0) throw new Error('Run this as root: it makes three accounts.');
	// sshd refuses a locked account. The password "*" matches nothing, without locking it.
	for (const login of LOGINS) execFileSync('useradd', ['-m', '-d', at(login), '-s', '/bin/sh', '-p', '*', login]);
	const {stdout} = spawnSync('sh', ['-c', blindshot(`class create ${CLASS}`)], {encoding: 'utf8'});
	const [line] = /class join .*/.exec(stdout);
	for (const login of LOGINS) expect(run(login, line).stdout).toContain(`You have joined as ${login}`);
});

afterAll(() => {
	for (const login of LOGINS) spawnSync('userdel', ['-f', login]);
	rmSync(at('.'), {recursive: true, force: true});
});

test('two meet in the room and play through a kill of each, a third watches, and all see one ladder', async () => {
	const sides = [logIn(ann, 'class'), logIn(ben, 'paintball')];
	await sides[0].see(new RegExp(`HERE.*\\n +${ben}`));
	await sides[0].press(KEY.down, 'challenge');
	await sides[0].press(KEY.enter, `Waiting for ${ben}`);
	await sides[1].see(`${ann} challenges you`);
	await sides[1].quit();
	sides[1] = logIn(ben, 'class');
	await sides[1].see(new RegExp(`▸ ${ann} challenges you`));
	sides[1].send(KEY.enter);
	for (const side of sides) await side.see('PLACE YOUR FLEET');
	for (const side of sides) await side.press('a\r', 'Target');
	const [watcher, printer] = [logIn(cat, 'watch'), logIn(cat, `watch ${ann} --plain`)];
	await printer.see(`${ann} vs ${ben}`);
	const targets = [ben, ann].map(login => fleetOf(login).flatMap(cellsOf));

	// Every shot hits, so the host's seventeenth ends the game.
	for (let shot = 0; shot < 33; shot++) {
		const [seat, other] = [shot % 2, 1 - (shot % 2)];
		const {x, y} = targets[seat][shot >> 1];
		const isKilled = shot === 10 || shot === 21;
		await sides[seat].see('Your turn');
		if (isKilled) {
			execFileSync('pkill', ['-KILL', '-u', LOGINS[other]]);
			await sides[seat].see(`${LOGINS[other]} has dropped`, 25_000);
		}
		await sides[seat].press(`${x} ${y}\r`, screen => !screen.includes('Your turn'));
		if (isKilled) sides[other] = logIn(LOGINS[other], 'resume');
		await watcher.see(`at ${x} ${y}`);
	}
	await sides[0].see('You won');
	await sides[1].see('You lost');
	await watcher.see(`${ann} won`);
	expect(await printer.exited).toMatchObject({status: 0});
	expect(printer.screen).toContain(`${ann} won.`);
	for (const session of [...sides, watcher]) expect(await session.quit()).toMatchObject({status: 0});

	const ladder = `login,rating,wins,losses\r\n${ann},1516,1,0\r\n${ben},1484,0,1\r\n${cat},1500,0,0\r\n`;
	for (const login of LOGINS) expect(run(login, 'class --csv').stdout.replace(/\r?\n/g, '\r\n')).toBe(ladder);
}, 180_000);

test('one member can neither write as another nor borrow their name', () => {
	const before = run(cat, 'class --csv').stdout;
	const theirs = join(CLASS, ann);
	for (const attempt of [
		`touch ${theirs}/x`,
		`echo > ${theirs}/here.json`,
		`rm -rf ${theirs}`,
		`mv ${theirs} ${theirs}2`,
	]) {
		expect(shell(ben, attempt).stderr, attempt).toMatch(/denied|not permitted/);
	}
	// A copy is the copier's, whatever it is called.
	expect(shell(ben, `cp -r ${theirs} ${CLASS}/dan`).status).toBe(0);
	expect(run(cat, 'class --csv').stdout).toBe(before);
});

test('a member who leaves takes their files away, and their game is no longer rated', () => {
	expect(run(ben, 'class leave').status).toBe(0);
	// Blindshot did not make the copied folder, so it only empties it.
	expect(readdirSync(CLASS).sort()).toEqual([ann, cat, 'class.json', 'dan']);
	expect(readdirSync(join(CLASS, 'dan'))).toEqual([]);
	expect(run(cat, 'class').stdout).toContain(`${ann} vs ${ben}: a file is missing`);
});

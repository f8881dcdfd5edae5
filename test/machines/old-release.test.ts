import {execFile, spawnSync} from 'node:child_process';
import {join} from 'node:path';
import {promisify} from 'node:util';
import {beforeAll, describe, expect, test} from 'vitest';
import {GAMES, LinkedPlayer, leave, placeFleets, resign, shoot, startGame} from '../release/link.js';
import {PROGRAM, ROOT, run, scratch} from '../support/program.js';

/** The first release that plays over a link. */
const COMMIT = 'cb53cfb';

const programs = {current: PROGRAM};

beforeAll(async () => {
	const found = spawnSync('git', ['cat-file', '-e', `${COMMIT}^{commit}`], {cwd: ROOT});
	if (found.status !== 0) {
		throw new Error(`Commit ${COMMIT} is not in this clone. If the clone is shallow, run git fetch --unshallow.`);
	}
	const folder = scratch();
	const exec = (file, args, cwd = folder) => promisify(execFile)(file, args, {cwd});
	await exec('git', ['archive', '--output', join(folder, 'release.tar'), COMMIT], ROOT);
	await exec('tar', ['-xf', 'release.tar']);
	// Its build patches its own versions of the packages, so it cannot borrow this checkout's.
	await exec('npm', ['ci', '--include=dev', '--ignore-scripts', '--prefer-offline', '--no-audit']);
	await exec('npm', ['run', 'build']);
	programs[COMMIT] = join(folder, 'dist/blindshot.cjs');
}, 300_000);

/** A player's wins and losses over a link, from their own program's scores. */
function tally({program, home}) {
	const {battleboats} = JSON.parse(run('scores --json', '', {program, env: {HOME: home}}).stdout);
	const total = key => battleboats.reduce((sum, mode) => sum + mode[key], 0);
	return {wins: total('wins'), losses: total('losses')};
}

describe.each([
	[COMMIT, 'current'],
	['current', COMMIT],
])('a %s host and a %s guest', (hostBuild, guestBuild) => {
	async function start(rules) {
		const host = new LinkedPlayer('Ann', programs[hostBuild], scratch());
		const guest = new LinkedPlayer('Ben', programs[guestBuild], scratch());
		await startGame(host, guest, rules);
		return [host, guest];
	}

	test.each(Object.keys(GAMES))('play a whole game with the house rules %j', async rules => {
		const [host, guest] = await start(rules);
		await GAMES[rules](host, guest);
		expect(await leave(host, guest)).toEqual([0, 0]);
		const [hosts, guests] = [host, guest].map(tally);
		expect(hosts.wins + hosts.losses).toBe(1);
		expect(guests).toEqual({wins: hosts.losses, losses: hosts.wins});
	});

	test('resign once each, with a rematch between that the guest starts', async () => {
		const [host, guest] = await start();
		await shoot(host, guest, '7 6: hit');
		await resign(guest, host);
		await guest.answer(/Do you want a rematch/, 'y');
		await host.answer(/Ben wants a rematch.*\(Y\/N\)/s, 'y');
		await placeFleets(host, guest);
		await shoot(guest, host, '5 5: sunk');
		await resign(host, guest);
		expect(await leave(guest, host)).toEqual([0, 0]);
		for (const player of [host, guest]) expect(tally(player)).toEqual({wins: 1, losses: 1});
	});

	test('are each killed and resumed, and get the shot that was fired meanwhile', async () => {
		const [host, guest] = await start();
		async function shootWhileAway(shooter, target, cell, result) {
			await shooter.read(/\(x y\): /);
			await target.kill();
			await shooter.answer(/has dropped.*\(x y\): /s, cell);
			await shooter.read(/has dropped/);
			target.start('resume');
			await shooter.read(new RegExp(`You shoot at ${cell}: ${result}`));
			await target.read(new RegExp(`${shooter.name} shoots at ${cell}: ${result}`));
		}
		await shoot(host, guest, '7 6: hit');
		await shootWhileAway(guest, host, '5 5', 'sunk');
		await shootWhileAway(host, guest, '7 7', 'sunk');
		await shoot(guest, host, '9 9: miss');
		await shoot(host, guest, '2 2: sunk');
		expect(await leave(host, guest)).toEqual([0, 0]);
		expect([host, guest].map(tally)).toEqual([
			{wins: 1, losses: 0},
			{wins: 0, losses: 1},
		]);
	});
});

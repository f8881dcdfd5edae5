import {cpSync} from 'node:fs';
import {join} from 'node:path';
import {run, scratch} from '../support/program.js';
import {KEY, launch} from '../support/terminal.js';
import {GAMES, LinkedPlayer, leave, resign, shoot, startGame} from './link.js';
import {clockAt} from './observe.js';

const IDENTITY = '--name Player --euid abc0123 --email player@example.edu --department Computing --course CS-101';
const DAY_MS = 86_400_000;
const OVER = /replay/;
const STRAY_SHOT = '-1 0\r';

const cellsOf = ({x, y, length, vertical}) =>
	Array.from({length}, (_, step) => (vertical ? `${x} ${y + step}\r` : `${x + step} ${y}\r`));
const move = ({x, y}, intent) => `${x} ${y} ${intent}\r`;

/** Plays linked games as host and as guest, and gives a folder of the friend's saves of the unfinished ones. */
async function playLinked(program, home) {
	const [me, friend] = [new LinkedPlayer('Player', program, home), new LinkedPlayer('Friend', program, scratch())];
	for (const [host, guest] of [
		[me, friend],
		[friend, me],
	]) {
		for (const [rules, playOut] of Object.entries(GAMES)) {
			await startGame(host, guest, rules);
			await playOut(host, guest);
			await leave(host, guest);
		}
		await startGame(host, guest);
		await shoot(host, guest, '7 6: hit');
		await resign(guest, host);
		await leave(host, guest);

		await startGame(host, guest);
		await shoot(host, guest, '7 6: hit');
		await shoot(guest, host, '5 5: sunk');
		await Promise.all([host.kill(), guest.kill()]);
	}
	const saves = scratch();
	cpSync(join(friend.home, '.local/state/blindshot/unfinished'), saves, {recursive: true});
	return saves;
}

/** Plays every mode of a release to every kind of end, and gives the home that it leaves, and a friend's saves. */
export async function playHome(program, {battleboats, createRandom, DEFAULT_FLEET, paintball}) {
	const home = scratch();
	const sink = (seed, fleet = DEFAULT_FLEET, rules = {}) =>
		battleboats
			.deal({fleet, ...rules}, createRandom(seed))
			.boats.flatMap(cellsOf)
			.join('');

	/** Each step is some keys, and what the screen shows once they have been taken. */
	async function play(args, steps, env = {}) {
		const session = await launch(args, {program, env: {HOME: home, TZ: 'UTC', ...env}});
		for (const [keys, wanted] of steps) await session.press(keys, wanted ?? '');
		const {screen} = session;
		await session.quit();
		return screen;
	}

	run(`profile ${IDENTITY}`, '', {program, env: {HOME: home}});

	const endings = {
		won: ({opponent, partner}) => [[move(partner, 'p') + move(partner, 'p') + move(opponent, 'o'), OVER]],
		shot: ({partner}) => [[move(partner, 'o'), OVER]],
		alerted: ({opponent}) => [[move(opponent, 'p'), OVER]],
		spent: () => [['0 0 o\r0 1 o\r0 2 o\r', OVER]],
		debug: ({opponent}) => [[`dy${move(opponent, 'o')}`, OVER]],
		unfinished: ({partner}) => [[move(partner, 'p')]],
	};
	for (const [mode, flag] of Object.entries({classic: '', scout: '--scout'})) {
		for (const [name, steps] of Object.entries(endings)) {
			const seed = `${mode}-${name}`;
			await play(`paintball ${flag} --seed ${seed}`, steps(paintball.deal({}, createRandom(seed))));
		}
	}
	await play('paintball --scout --seed hinted --opponent 7,3', [
		['t', /hint/i],
		['7 3 o\r', OVER],
	]);

	await play('battleboats --seed solo-1', [[`0 0\r0 0\r${STRAY_SHOT}${sink('solo-1')}`, OVER]]);
	await play('battleboats --seed solo-2', [[STRAY_SHOT.repeat(25) + sink('solo-2'), OVER]]);
	await play('battleboats --seed solo-2', [[sink('solo-2'), OVER]]);
	await play('battleboats --seed custom --fleet 6,2,1', [[STRAY_SHOT + sink('custom', [6, 2, 1]), OVER]]);
	await play('battleboats --seed hinted-solo', [
		['t', /hint/i],
		[sink('hinted-solo'), OVER],
	]);
	await play('battleboats --seed débogage --debug', [[sink('débogage'), OVER]]);
	await play('battleboats --seed fixed --boat 0,0,3,v --boat 4,4,1,h', [['0 0\r0 1\r0 2\r4 4\r', OVER]]);
	for (const days of [11, 10]) {
		const then = new Date(Date.now() - days * DAY_MS).toISOString();
		await play('battleboats --daily', [[STRAY_SHOT + sink(then.slice(0, 10)), OVER]], clockAt(then));
		if (days === 10) await play('paintball --daily', [['0 0 p\r']], clockAt(then));
	}
	await play('battleboats --seed discarded', [['5 5\r']]);
	await play('', [['j\r', 'UNFINISHED GAMES'], ['x', 'Discard this game?'], ['y']]);
	await play('battleboats --seed unfinished --fleet 4,4', [[`3 3\r${STRAY_SHOT}m`]]);

	const placed = ['a\r', 'You shoot first'];
	const versus = (level, seed, fleet = '3,2') => `battleboats --versus ${level} --seed ${seed} --fleet ${fleet}`;
	for (const level of ['easy', 'normal', 'hard']) {
		await play(versus(level, `${level}-won`, '5,4,3,3,2'), [placed, [sink(`${level}-won`), OVER]]);
		await play(versus(level, `${level}-lost`), [placed, [STRAY_SHOT.repeat(100), /You lose/]]);
		await play(versus(level, `${level}-unfinished`), [placed, ['4 4\r5 5\r']]);
	}
	await play(versus('easy', 'placed-only'), [placed]);
	await play(versus('hard', 'aided'), [placed, ['dyt', /hint/i], [sink('aided', [3, 2]), OVER]]);

	// A rehearsal finds the computer's winning turn, so that the player can win with the shot just before it.
	const close = versus('normal', 'last-shot', '2');
	const [, turns] = /in (\d+) turns/.exec(run(close, `r n ${'-1 0\n'.repeat(100)}`, {program}).stdout);
	await play(close, [placed, [STRAY_SHOT.repeat(turns - 2) + sink('last-shot', [2]), /You won/]]);

	await play('battleboats --seed small --size 8', [[`9 9\r${sink('small', DEFAULT_FLEET, {size: 8})}`, OVER]]);
	await play('battleboats --seed apart --apart', [[sink('apart', DEFAULT_FLEET, {apart: true}), OVER]]);
	await play('battleboats --seed large --size 15 --apart', [['14 14\r']]);
	const ready = ['a\r', /Target/];
	const twoBoats = '--boat 0,0,2,h --boat 5,5,1,h';
	const again = `battleboats --again ${twoBoats}`;
	await play(`${again} --versus hard --seed again-won`, [ready, ['7 7\r0 0\r1 0\r5 5\r', OVER]]);
	await play(`${again} --versus easy --seed again-unfinished --size 9`, [ready, ['7 7\r0 0\r']]);
	const salvo = `battleboats --salvo ${twoBoats}`;
	await play(`${salvo} --versus normal --seed salvo-won`, [ready, ['0 0\r7 7\rf1 0\r5 5\rf', OVER]]);
	await play(`${salvo} --versus hard --seed salvo-unfinished --apart`, [ready, ['0 0\r7 7\rf']]);

	// Each of the two puts a boat at 0 0, across.
	const friends = 'battleboats --versus friend --fleet 2';
	const bothPlaced = ['y\r\ry\r\r', /Target/];
	await play(friends, [bothPlaced, ['0 0\r7 7\r1 0\r', OVER]]);
	await play(`${friends} --again`, [bothPlaced, ['7 7\r0 0\rxy', /resigned/]]);
	await play(`${friends} --salvo`, [bothPlaced, ['0 0\rf']]);
	await play(friends, [['y\r\r', /Player 2/]]);

	const friendsSaves = await playLinked(program, home);
	await play('battleboats --seed latest', [['0 0\r9 9\r']]);
	await play('', [
		[`${KEY.up.repeat(3)}\r`, '[picture]'],
		[`${Array(3).fill(KEY.right).join(KEY.down)}\r`, 'Daily'],
	]);
	return {home, friendsSaves};
}

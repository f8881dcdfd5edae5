import {join} from 'node:path';
import {run, scratch} from '../support/program.js';
import {launch} from '../support/terminal.js';
import {filesIn} from './observe.js';

const IDENTITY = '--name Player --euid abc0123 --email player@example.edu --department Computing --course CS-101';
const OVER = /replay/;
const STRAY_SHOT = '-1 0\r';

const cellsOf = ({x, y, length, vertical}) =>
	Array.from({length}, (_, step) => (vertical ? `${x} ${y + step}\r` : `${x + step} ${y}\r`));
const move = ({x, y}, intent) => `${x} ${y} ${intent}\r`;

/** Plays every mode of a release on the full screen, to every kind of end, and gives the home that it leaves. */
export async function playHome(program, {battleboats, createRandom, DEFAULT_FLEET, paintball}) {
	const home = scratch();
	const sink = (seed, fleet = DEFAULT_FLEET) =>
		battleboats.deal({fleet}, createRandom(seed)).boats.flatMap(cellsOf).join('');

	/** Each step is some keys, and what the screen shows once they have been taken. */
	async function play(args, steps, HOME = home) {
		const session = await launch(args, {program, env: {HOME, TZ: 'UTC'}});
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
		debug: ({opponent}) => [[`d${move(opponent, 'o')}`, OVER]],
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
	await play('battleboats --daily', [[STRAY_SHOT + sink(new Date().toISOString().slice(0, 10)), OVER]]);
	await play('paintball --daily', [['0 0 p\r']]);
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
	await play(versus('hard', 'aided'), [placed, ['dt', /hint/i], [sink('aided', [3, 2]), OVER]]);

	// A rehearsal finds the computer's winning turn. Winning on that turn stores a reply that must never be fired.
	const rehearsal = scratch();
	const close = versus('normal', 'last-shot', '2');
	await play(close, [placed, [STRAY_SHOT.repeat(100), /You lose/]], rehearsal);
	const [{moves}] = Object.values(filesIn(join(rehearsal, '.local/state/blindshot/finished'))).map(text =>
		JSON.parse(text),
	);
	await play(close, [placed, [STRAY_SHOT.repeat(moves.length - 2) + sink('last-shot', [2]), /You won/]]);

	await play('battleboats --seed latest', [['0 0\r9 9\r']]);
	return home;
}

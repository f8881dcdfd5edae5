// Two programs that play each other over a loopback link in plain mode. Each can be any build.
import {words} from '../support/program.js';
import {Session} from '../support/terminal.js';

/** Where each side puts its boats of length 2 and 1. */
const BOATS = {host: ['0 0 h', '5 5 h'], guest: ['7 6 v', '2 2 h']};

/** One player. It reads its program's output in order, so an old line never passes for a new one. */
export class LinkedPlayer {
	constructor(name, program, home) {
		Object.assign(this, {name, program, home});
	}

	start(args) {
		const line = [this.program, ...words(args), '--plain', '--name', this.name];
		this.session = new Session(process.execPath, line, {env: {HOME: this.home, TZ: 'UTC'}, columns: 120, rows: 40});
		this.offset = 0;
	}

	/** Waits for new output that matches, and gives the match. */
	async read(pattern) {
		const unread = () => this.session.raw.slice(this.offset);
		const isThere = () => pattern.test(unread());
		await this.session.see(Object.assign(isThere, {toString: () => `${pattern} from ${this.name}`}));
		const match = pattern.exec(unread());
		this.offset += match.index + match[0].length;
		return match;
	}

	type(line) {
		this.session.send(`${line}\r`);
	}

	async answer(question, line) {
		await this.read(question);
		this.type(line);
	}

	kill() {
		this.session.pty.kill('SIGKILL');
		return this.session.exited;
	}
}

export async function placeFleets(host, guest) {
	for (const [role, player] of Object.entries({host, guest})) {
		for (const boat of BOATS[role]) await player.answer(/Place your boat/, boat);
	}
}

/** Starts a game with these house rules, and places both fleets. */
export async function startGame(host, guest, rules = '') {
	host.start(`host --fleet 2,1 ${rules}`);
	const [, code] = await host.read(/join (\S+)\s/);
	guest.start(`join ${code}`);
	await placeFleets(host, guest);
}

/** Waits until both players have been told of each shot, given as `X Y: RESULT`. */
async function expectTold(shooter, target, shots) {
	for (const shot of shots) {
		await shooter.read(new RegExp(`You shoot at ${shot}`));
		await target.read(new RegExp(`${shooter.name} shoots at ${shot}`));
	}
}

export async function shoot(shooter, target, shot) {
	await shooter.answer(/\(x y\): /, shot.split(':')[0]);
	await expectTold(shooter, target, [shot]);
}

export async function shootSalvo(shooter, target, shots) {
	for (const shot of shots) await shooter.answer(/Aim shot/, shot.split(':')[0]);
	await shooter.answer(/Fire the salvo/, 'y');
	await expectTold(shooter, target, shots);
}

async function expectWinner(winner, loser) {
	await winner.read(/You won\./);
	await loser.read(/sank your fleet in \d turns. You lost\./);
}

/** Whole games, from the first shot to the end, by the house rules that each needs. */
export const GAMES = {
	async ''(host, guest) {
		await shoot(host, guest, '7 6: hit');
		await shoot(guest, host, '-1 0: miss');
		await shoot(host, guest, '7 7: sunk');
		await shoot(guest, host, '5 5: sunk');
		await shoot(host, guest, '2 2: sunk');
		await expectWinner(host, guest);
	},
	async '--salvo --size 12'(host, guest) {
		await shootSalvo(host, guest, ['11 11: miss', '7 6: hit']);
		await shootSalvo(guest, host, ['5 5: sunk', '0 0: hit']);
		await shootSalvo(host, guest, ['7 7: sunk']);
		await shootSalvo(guest, host, ['1 0: sunk']);
		await expectWinner(guest, host);
	},
	async '--again --apart'(host, guest) {
		await shoot(host, guest, '7 6: hit');
		await shoot(host, guest, '8 6: miss');
		for (const shot of ['0 0: hit', '1 0: sunk', '5 5: sunk']) await shoot(guest, host, shot);
		await expectWinner(guest, host);
	},
};

export async function resign(loser, winner) {
	loser.type('resign');
	await loser.read(/You resigned\. You lost\./);
	await winner.read(new RegExp(`${loser.name} resigned\\. You won\\.`));
}

/** The first player declines a rematch, which ends both programs. Gives their exit statuses. */
export async function leave(first, second) {
	await first.answer(/Do you want a rematch/, 'n');
	return (await Promise.all([first.session.exited, second.session.exited])).map(({status}) => status);
}

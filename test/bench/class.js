// A class's shots, first visit, ladder and idle cost. It needs root, to play as several users. Each ratio is against
// the menu's first frame for someone in a class of one. A later visit is timed until the ladder is drawn.

import {chmodSync, chownSync, copyFileSync, mkdirSync, readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {setTimeout as sleep} from 'node:timers/promises';
import {PROGRAM, ROOT, run, scratch} from '../support/program.js';
import {KEY} from '../support/terminal.js';
import {median, report, reportRatio} from './report.js';
import {Subject} from './subject.js';

/** These user ids need no accounts: a member without one is shown by number. */
const FIRST_UID = 61_000;

const [MEMBERS, GAMES, SHOTS, IDLE_SECONDS] = [300, 20_000, 40, 60];

/** A new class, and a way to start the program in it as the member with some number. */
function newClass() {
	const at = scratch();
	const [folder, program] = [join(at, 'class'), join(at, 'blindshot.cjs')];
	chmodSync(at, 0o755);
	copyFileSync(PROGRAM, program);
	run(['class', 'create', folder]);
	const start = (member, ...args) => {
		const [uid, HOME] = [FIRST_UID + member, join(at, `home${member}`)];
		mkdirSync(HOME, {recursive: true});
		chownSync(HOME, uid, uid);
		const env = {HOME, XDG_CACHE_HOME: HOME, BLINDSHOT_CLASS: folder};
		return new Subject([program, ...args, '--no-motion'], env, {cols: 80, rows: 24, uid, gid: uid, cwd: HOME});
	};
	return {folder, start};
}

/** Copies of one whole game, between every two members in turn. */
function fill(folder) {
	const {host, guest} = JSON.parse(readFileSync(join(ROOT, 'test/fixtures/class-1.json'), 'utf8'));
	for (let uid = FIRST_UID; uid < FIRST_UID + MEMBERS; uid++) {
		mkdirSync(join(folder, `${uid}`));
		chownSync(join(folder, `${uid}`), uid, uid);
	}
	for (let game = 0; game < GAMES; game++) {
		const uids = [game, game + 1 + Math.floor(game / MEMBERS)].map(index => FIRST_UID + (index % MEMBERS));
		for (const [seat, side] of [host, guest].entries()) {
			const path = join(folder, `${uids[seat]}`, `game-${game.toString(16).padStart(16, '0')}.json`);
			writeFileSync(path, JSON.stringify({...side, opponent: uids[1 - seat]}));
			chownSync(path, uids[seat], uids[seat]);
		}
	}
}

async function benchShots() {
	const {start} = newClass();
	const host = start(0, 'host', '--class');
	await host.timeTo('to join');
	const sides = [host, start(1, 'join', `${FIRST_UID}`)];
	for (const side of sides) {
		await side.timeTo('rotate');
		for (const key of ['a', KEY.enter]) await side.press(key, 200);
	}
	const watcher = start(2, 'watch');
	await watcher.timeTo('Sunk');
	const times = {friend: [], watcher: []};
	for (let shot = 0; shot < SHOTS; shot++) {
		const [shooter, friend] = shot % 2 ? sides.toReversed() : sides;
		// The pause varies, so that the shots do not fall into step with the polls.
		await shooter.press(shot % 20 >= 18 ? KEY.down : shot < 20 ? KEY.right : KEY.left, 100 + Math.random() * 100);
		const pressedAt = performance.now();
		await Promise.all([friend.nextOutput(), watcher.nextOutput(), shooter.tap(KEY.enter)]);
		await Promise.all([friend.quiet(300), watcher.quiet(300)]);
		times.friend.push(friend.lastOutputAt - pressedAt);
		times.watcher.push(watcher.lastOutputAt - pressedAt);
	}
	for (const [whose, ms] of Object.entries(times)) {
		const [middle, worst] = [median(ms), Math.max(...ms)];
		const result = `${middle.toFixed(0)} ms; the slowest of ${SHOTS}, ${worst.toFixed(0)} ms`;
		report(`A shot, drawn for the ${whose}`, result, 'at most 300 ms', worst <= 300);
	}
	await Promise.all([...sides, watcher].map(subject => subject.stop()));
}

async function timeTo(subject, text) {
	const ms = await subject.timeTo(text, 300_000);
	// The code cache is written just after the first frame.
	await sleep(500);
	await subject.stop();
	return ms;
}

/** Processor time in hundredths of a second. */
function ticksOf({pty}) {
	const fields = readFileSync(`/proc/${pty.pid}/stat`, 'utf8').split(') ')[1].split(' ');
	return Number(fields[11]) + Number(fields[12]);
}

async function reportIdle(name, room) {
	await room.timeTo('Rating');
	await sleep(20_000);
	const [ticks, bytes] = [ticksOf(room), room.bytes];
	await sleep(IDLE_SECONDS * 1000);
	const [percent, sent] = [(ticksOf(room) - ticks) / IDLE_SECONDS, room.bytes - bytes];
	report(name, `${percent.toFixed(2)}% of a core, ${sent} bytes`, 'under 1%, none', percent < 1 && sent === 0);
	await room.stop();
}

/** Milliseconds from the start until `?`, sent at the first frame, has opened the help. */
async function timeToHelp(subject) {
	await subject.timeTo('quit');
	await subject.tap('?');
	return timeTo(subject, 'redraw, suspend');
}

/** Each round is another member's first visit. They have opened the menu before, so both runs have the code cache. */
async function benchFirstVisit(small, large) {
	const [rooms, menus] = [[], []];
	for (let member = 1; member <= 11; member++) {
		await timeTo(large.start(member), 'quit');
		rooms.push(await timeToHelp(large.start(member, 'class')));
		menus.push(await timeTo(small.start(0), 'quit'));
	}
	const figure = 'The room of 300 members and 20,000 games answers a key, on a first visit';
	reportRatio(figure, rooms, menus, {unit: 'ms', baseline: 'the menu', atMost: 3});
}

export async function benchClass() {
	if (process.getuid() !== 0) return report('A class', 'not measured: run as root, to play as several users');
	await benchShots();
	const [small, large] = [newClass(), newClass()];
	fill(large.folder);
	// Files written in the last 18 seconds would count as games in play.
	await sleep(20_000);
	await timeTo(small.start(0), 'quit');
	await benchFirstVisit(small, large);
	const checked = await timeTo(large.start(0, 'class'), 'Rating');
	report('Checking all its games', `${(checked / 1000).toFixed(1)} s`);
	const [rooms, menus] = [[], []];
	for (let round = 0; round < 11; round++) {
		rooms.push(await timeTo(large.start(0, 'class'), 'Rating'));
		menus.push(await timeTo(small.start(0), 'quit'));
	}
	reportRatio('Its ladder, on later visits', rooms, menus, {unit: 'ms', baseline: 'the menu', atMost: 3});
	await Promise.all([
		reportIdle('That room, idle', large.start(0, 'class')),
		reportIdle('A room of one, idle', small.start(0, 'class')),
	]);
}

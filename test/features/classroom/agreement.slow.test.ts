import crypto from 'node:crypto';
import {syncBuiltinESMExports} from 'node:module';
import {afterEach, beforeEach, expect, test, vi} from 'vitest';
import {finish} from '../../../source/engine/coroutine.js';
import {createRandom, pick} from '../../../source/engine/random.js';
import {ClassFolder} from '../../../source/features/classroom/folder.js';
import {Room} from '../../../source/features/classroom/room.js';
import {Standings} from '../../../source/features/classroom/standings.js';
import {BATTLEBOATS} from '../../../source/games/battleboats/definition.js';
import {gridFor} from '../../../source/games/battleboats/rules/board-options.js';
import {cellsOf} from '../../../source/games/battleboats/rules/placement.js';
import {randomLayout} from '../../../source/games/battleboats/rules/random-layout.js';
import {attempt} from '../../../source/system/files.js';
import {Member, pass} from './member.js';
import {StandInNfs} from './nfs.js';

beforeEach(() => {
	vi.useFakeTimers({now: new Date('2026-01-01')});
	// The ids in file names decide the order of reading, so they are seeded too.
	const random = createRandom('ids');
	vi.spyOn(Math, 'random').mockImplementation(random);
	vi.spyOn(crypto, 'randomBytes').mockImplementation(length => Buffer.from(Array.from({length}, () => random() * 256)));
	syncBuiltinESMExports();
});

afterEach(() => {
	vi.useRealTimers();
	vi.restoreAllMocks();
	syncBuiltinESMExports();
});

const PATH = '/class';
const RULES = [{fleet: '2'}, {fleet: '3 2', again: true}, {fleet: '2 1', size: '8', apart: true}];

async function until(isReached, act = () => {}) {
	for (let step = 0; !isReached(); step++) {
		if (step > 3000) throw new Error(`Never reached: ${isReached}`);
		await act();
		await pass(100);
	}
}

/** Peeking at the other fleet keeps the games short. */
function moveFor(side, other, random) {
	const {view, stage, isMyMove} = side.game.snapshot;
	if (view.isPlacing) return {kind: 'place', boats: randomLayout(view.enemy.fleet, random, view.enemy)};
	if (stage !== 'playing' || !isMyMove) return undefined;
	if (random() < 0.02) return {kind: 'resign'};
	const fleet = other.saved.moves.find(({kind}) => kind === 'place').boats.flatMap(cellsOf);
	const targets = fleet.filter(cell => !view.enemy.shots.some(({x, y}) => x === cell.x && y === cell.y));
	const {x, y} = pick(random() < 0.7 ? targets : gridFor(view.enemy).cells, random);
	return {kind: 'shot', x, y};
}

async function play(sides, random, seen) {
	await until(
		() => sides.every(({game}) => game.isOver),
		async () => {
			for (const [seat, side] of sides.entries()) {
				const move = moveFor(side, sides[1 - seat], random);
				if (move) side.game.play(move);
				if (side.game.isOver || random() > 0.01) continue;
				seen.kills++;
				side.kill();
				await pass(random() < 0.1 ? 25_000 : 1000);
				side.resume();
			}
		},
	);
}

/** A room that stays open, and so learns of each game through the same delays and errors. */
function roomOf(disk) {
	const room = new Room(new ClassFolder(PATH, disk), [BATTLEBOATS]);
	const standings = new Standings(room.folder, room.games);
	return () => {
		room.look(true);
		return attempt(() => finish(standings.refresh(room.live, '2026-01-01')));
	};
}

test('through the delays and errors of NFS, and kills, all sides agree on 200 games and on the ladder', async () => {
	const random = createRandom('a busy file server');
	const nfs = new StandInNfs(random, PATH);
	const members = [1, 2, 3, 4].map(uid => new Member(PATH, nfs.mount(uid)));
	const rooms = [1, 2, 3, 4].map(uid => roomOf(nfs.mount(uid)));
	const tally = Object.fromEntries(members.map(({login}) => [login, {login, wins: 0, losses: 0}]));
	const seen = {kills: 0, rematches: 0, races: 0};
	let sides = [];
	for (let game = 0; game < 200; game++) {
		if (game > 0 && random() < 0.3) {
			seen.rematches++;
			for (const {session} of sides) session.askForRematch();
			await until(() => sides.every(side => !side.game.isOver));
		} else {
			for (const {session} of sides) session.close();
			const host = pick(members, random);
			const guests = members.filter(member => member !== host).slice(random() < 0.3 ? 0 : 2);
			host.host(pick(RULES, random));
			await pass(2000);
			for (const guest of guests) guest.join(host);
			await until(() => guests.every(guest => guest.game || guest.session.status === 'failed'));
			sides = [host, ...guests.filter(guest => guest.game)];
			expect(sides).toHaveLength(2);
			for (const {session} of guests.filter(guest => !guest.game)) expect(session.problem).toMatch(/seat .* is taken/);
			if (guests.length > 1) seen.races++;
		}
		await play(sides, random, seen);
		const [first, second] = sides.map(side => side.game.snapshot.view);
		expect(second.enemy).toEqual(first.home);
		expect([first.outcome, second.outcome].sort()).toEqual(['lost', 'won']);
		for (const side of sides) tally[side.login][side.game.snapshot.view.outcome === 'won' ? 'wins' : 'losses']++;
		pick(rooms, random)();
	}
	for (const {session} of sides) session.close();

	nfs.failureRate = 0;
	await pass(5000);
	const [tables, ...others] = [...rooms, roomOf(nfs.mount(1))].map(look => look());
	for (const other of others) expect(other).toEqual(tables);
	expect(tables.unrated).toEqual([]);
	expect(Object.fromEntries(tables.ladder.map(({rating: _, ...row}) => [row.login, row]))).toEqual(tally);
	const {failures, staleReads} = nfs;
	for (const [name, count] of Object.entries({...seen, failures, staleReads})) expect(count, name).toBeGreaterThan(20);
}, 120_000);

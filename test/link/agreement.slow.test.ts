import {afterEach, beforeEach, expect, test, vi} from 'vitest';
import {createRandom, pick} from '../../source/engine/random.js';
import {isClosing} from '../../source/engine/remote.js';
import {gridFor} from '../../source/games/battleboats/rules/board-options.js';
import {cellsOf} from '../../source/games/battleboats/rules/placement.js';
import {randomLayout} from '../../source/games/battleboats/rules/random-layout.js';
import {isPeerExpected} from '../../source/link/remote-player.js';
import {StandInNetwork} from './network.js';
import {Program, pass} from './program.js';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const RULES = [
	{},
	{fleet: '2'},
	{fleet: '1 1', size: '8'},
	{fleet: '3 2 1', size: '9', apart: true},
	{fleet: '3 2', again: true},
	{fleet: '3 2 2 1', size: '12', salvo: true},
];

const OPPOSITE = {won: 'lost', lost: 'won', drawn: 'drawn'};

const ownMoves = ({saved}) => saved.moves.filter(move => !move.seat && move.kind !== 'stop');
const theirMoves = ({saved}) => saved.moves.filter(move => move.seat).map(({seat: _seat, ...move}) => move);
const butDone = moves => moves.filter(move => move.kind !== 'done');

/** Two programs on a bad line. `seen` counts what befalls them. */
class Table {
	readonly network: StandInNetwork;
	readonly sides: Program[];
	/** The moves that each player has made in this game. */
	made = [[], []];
	code;
	/** Whether both sides have the current game, and not the one before its rematch. */
	hasBegun = false;

	constructor(
		readonly random,
		readonly seen,
	) {
		this.network = new StandInNetwork(random);
		this.sides = [new Program(this.network, 'Ann'), this.newGuest()];
	}

	/** A name of several bytes a letter can be split inside one. */
	newGuest() {
		return new Program(this.network, 'Бен 🚢');
	}

	async open() {
		this.code = await this.sides[0].host(pick(RULES, this.random));
		this.sides[1].join(this.code);
	}

	/** Kills a side at once, so that nothing more of its own arrives, and later resumes it if `resume` would. */
	async restart(side) {
		const {network, random, seen} = this;
		if (!side.game?.remote.outbox.length || side.session.isClosed || (side.game.isOver && !this.hasBegun)) return;
		const {stage} = side.game.snapshot;
		seen[stage]++;
		network.cut(() => random() < 0.9);
		side.session.close();
		pass(random() < 0.05 ? 60_000 : random() * 1500);
		if (!isPeerExpected(side.game)) return;
		const isHost = side === this.sides[0];
		seen[isHost ? 'hostRestarts' : 'guestRestarts']++;
		if (isHost && random() < 0.2) await network.listen(undefined, this.code.port, socket => socket.destroy());
		const code = await side.resume(this.code);
		if (!isHost || code.port === this.code.port) return;
		this.code = code;
		seen.newCodes++;
		const guest = this.sides[1];
		if (!isPeerExpected(guest.game)) return;
		guest.session.close();
		await guest.resume(code);
	}

	async misbehave() {
		// The last few messages are where a kill does most harm, so it is likelier there.
		const isEnding = this.sides.some(({game}) => isClosing(game?.snapshot.stage));
		const roll = this.random() / (isEnding ? 5 : 1);
		if (roll < 0.03) {
			this.seen.cuts++;
			this.network.cut(() => this.random() < 0.9);
		} else if (roll < 0.06) await this.restart(pick(this.sides, this.random));
		else if (roll < 0.07) for (const side of this.sides) await this.restart(side);
		pass(this.random() * 300);
	}

	chooseMove(seat) {
		const {random} = this;
		const {view, stage, isMyMove} = this.sides[seat].game.snapshot;
		if (view.isPlacing) return {kind: 'place', boats: randomLayout(view.enemy.fleet, random, view.enemy)};
		if (stage !== 'playing') return undefined;
		const hasOtherResigned = this.made[1 - seat].at(-1)?.kind === 'resign';
		if (random() < (hasOtherResigned ? 0.1 : 0.006)) return {kind: 'resign'};
		if (!isMyMove) return undefined;
		// Peeking at the other fleet keeps the games short.
		const isFresh = cell => !view.enemy.shots.some(({x, y}) => x === cell.x && y === cell.y);
		const targets = this.made[1 - seat][0].boats.flatMap(cellsOf).filter(isFresh);
		const count = view.salvo ?? 1;
		const cells = new Map();
		while (cells.size < count) {
			const {x, y} = pick(random() < 0.7 ? targets : gridFor(view.enemy).cells, random);
			if (!view.salvo || isFresh({x, y})) cells.set(`${x} ${y}`, {x, y});
		}
		return view.salvo ? {kind: 'salvo', shots: [...cells.values()]} : {kind: 'shot', ...cells.values().next().value};
	}

	async until(isReached, act = () => {}) {
		for (let step = 0; !isReached(); step++) {
			if (step > 5000) throw new Error(`Stuck: ${this.sides.map(side => side.words).join(' / ')}`);
			act();
			await this.misbehave();
		}
	}

	async play() {
		const {sides} = this;
		this.made = [[], []];
		this.hasBegun = false;
		await this.until(
			() => sides.every(({game}) => game?.remote.outbox.length > 0 && !game.isOver),
			() => {
				// A first call that gets no answer is given up, so the guest runs the command again.
				if (!sides[1].game && sides[1].session.status === 'failed') sides[1] = this.newGuest().join(this.code);
			},
		);
		this.hasBegun = true;
		await this.until(
			() => sides.every(side => side.game.isOver),
			() => {
				for (const [seat, side] of sides.entries()) {
					const move = this.chooseMove(seat);
					if (!move) continue;
					this.made[seat].push(move);
					side.game.play(move);
				}
			},
		);
	}
}

/** A record only grows, so two that agree at the end have agreed all along. */
function expectAgreement({sides, made}) {
	for (const [seat, side] of sides.entries()) {
		const other = sides[1 - seat];
		expect(ownMoves(side).slice(1)).toEqual(made[seat]);
		// The last word of any exchange can be lost, and says nothing about the game.
		expect(butDone(theirMoves(other))).toEqual(butDone(side.game.remote.outbox));
		expect(other.view.enemy).toEqual(side.view.home);
		expect(other.view.outcome).toBe(OPPOSITE[side.view.outcome]);
		expect([undefined, 'resigned']).toContain(side.view.cause);
	}
}

/** Whether a shot was on its way to a side that had already resigned. */
function hasCrossing({saved: {moves}}) {
	const resigned = moves.findIndex(move => move.kind === 'resign' && !move.seat);
	return resigned !== -1 && moves.slice(resigned).some(move => move.seat && ['shot', 'salvo'].includes(move.kind));
}

test('through delays, splits, cuts and restarts, both ends of 2,000 games reach the same end by themselves', async () => {
	const random = createRandom('a bad line');
	const counted = ['cuts', 'hostRestarts', 'guestRestarts', 'newCodes', 'rematches', 'crossings', 'draws', 'sinkings'];
	const killedWhile = ['preparing', 'playing', 'revealing', 'confirming', 'over'];
	const seen = Object.fromEntries(
		[...counted, ...killedWhile, 'size', 'apart', 'again', 'salvo'].map(name => [name, 0]),
	);
	let table: Table | undefined;
	for (let game = 0; game < 2000; game++) {
		const before = table?.sides[0].saved;
		const isRematch =
			table?.sides.every(({session}) => session.status === 'connected' && !session.isClosed) && random() < 0.6;
		if (isRematch) for (const side of table.sides) side.session.askForRematch();
		else {
			vi.clearAllTimers();
			table = new Table(random, seen);
			await table.open();
		}
		await table.play();
		expectAgreement(table);

		const [host, guest] = table.sides.map(side => side.saved.options);
		expect(host.first).toBe(isRematch && !before.options.first ? 1 : undefined);
		expect(guest).toEqual({...host, first: host.first ? undefined : 1});
		const {outcome, cause} = table.sides[0].view;
		const crossings = table.sides.some(hasCrossing);
		const facts = {...host, rematches: isRematch, crossings, draws: outcome === 'drawn', sinkings: !cause};
		for (const name of Object.keys(seen)) if (facts[name]) seen[name]++;
	}
	for (const [name, count] of Object.entries(seen)) expect(count, name).toBeGreaterThanOrEqual(20);
}, 400_000);

// The level that learns its opponent.
import type {Finished, PlayerContext} from '../../../engine/definition.js';
import type {Point} from '../../../engine/grid.js';
import {KEYBOARD, type Player} from '../../../engine/player.js';
import {createRandom} from '../../../engine/random.js';
import {type BoardOptions, gridFor} from '../rules/board-options.js';
import {cellsOf} from '../rules/placement.js';
import type {BoardView} from '../rules/shot-log.js';
import {type Layout, type Move, type Options, type SeatView, shotAt} from '../rules/types.js';
import {symmetryOf} from './computer.js';
import {contactWith} from './contact.js';
import {type Footprint, footprintsOf, type Prior} from './footprints.js';
import {Habits} from './habits.js';
import {Hiding} from './hiding.js';
import {idOf} from './models.js';
import {remarkOn} from './remark.js';
import {weightedSalvo} from './suggest.js';
import {transformView, untransformCell} from './symmetry.js';

/** The most of a person's finished games to learn from, and the most to look through for them. */
const HISTORY = {learned: 20, read: 200};

/** One contestant, on boards of one size. It learns from each finished game that it leaves. */
class Expert {
	private readonly habits: Habits;
	private readonly hiding = new Hiding();

	constructor(options: BoardOptions) {
		this.habits = new Habits(gridFor(options));
	}

	learn({enemy, home}: Pick<SeatView, 'enemy' | 'home'>): void {
		if (enemy.boats) this.habits.learn(enemy);
		if (home) this.hiding.learn(home);
	}

	play({options, layout, seed, aids}: PlayerContext<Options, Layout>): Player<Move, SeatView> {
		const aim = this.aimer(options, seed);
		const hide = () => this.hiding.place(layout.boats, options, createRandom(`${seed}\nhiding`));
		return {
			move({isPlacing, enemy, salvo}) {
				if (isPlacing) return {kind: 'place', boats: aids.includes('fixed') ? layout.boats : hide()};
				const shots = aim(enemy, salvo ?? 1);
				return salvo || !shots[0] ? {kind: 'salvo', shots} : shotAt(shots[0]);
			},
			leave: view => void (view && this.learn(view)),
		};
	}

	/** Aims as hard does, on a rotated or mirrored board, but with each footprint weighted by the opponent's habits. */
	private aimer(options: Options, seed: string): (enemy: BoardView, count: number) => Point[] {
		const {habits} = this;
		const [grid, symmetry] = [gridFor(options), symmetryOf(seed)];
		const realCells = grid.cells.map(cell => grid.indexOf(untransformCell(cell, symmetry, options)));
		const weights = new Map<Footprint, number | undefined>();
		for (const length of new Set(options.fleet)) {
			const [footprints, real] = [footprintsOf(length, options), habits.weightsOf(length)];
			const byId = new Map(footprints.map((footprint, index) => [idOf(footprint), real[index]]));
			for (const footprint of footprints)
				weights.set(footprint, byId.get(idOf(footprint.map(cell => realCells[cell] ?? 0))));
		}
		const factors = [0, 1, 2].map(contact => habits.contactWeight(contact));
		return (enemy, count) => {
			const view = transformView(enemy, symmetry);
			const wrecks = view.sunk.flatMap(cellsOf).map(grid.indexOf);
			const prior: Prior = taken => {
				const contactOf = contactWith([...wrecks, ...taken], grid);
				return footprint => (weights.get(footprint) ?? 1) * (factors[contactOf(footprint)] ?? 1);
			};
			return weightedSalvo(view, count, prior).map(cell => untransformCell(cell, symmetry, options));
		};
	}
}

/** Expert for a whole match, whose games are all on one size of board. */
export function startExpert(): (game: PlayerContext<Options, Layout>) => Player<Move, SeatView> {
	let expert: Expert | undefined;
	return game => {
		expert ??= new Expert(game.options);
		return expert.play(game);
	};
}

/** A person's latest games for two on this size of board, oldest first, as their opponent saw them at the end. */
function recentGames(
	finished: Iterable<Finished<SeatView>>,
	options: BoardOptions,
): Pick<SeatView, 'enemy' | 'home'>[] {
	const games: Pick<SeatView, 'enemy' | 'home'>[] = [];
	let read = 0;
	for (const {players, revealedTo} of finished) {
		const view = players.length === 2 && players[0] === KEYBOARD ? revealedTo(0) : undefined;
		if (view?.home?.boats && gridFor(view.home) === gridFor(options))
			games.unshift({enemy: view.home, home: view.enemy});
		if (games.length === HISTORY.learned || ++read === HISTORY.read) break;
	}
	return games;
}

/** Expert in one game against a person. It first learns from their finished games, and leaves with a remark. */
export function expertAgainst(
	game: PlayerContext<Options, Layout>,
	finished: Iterable<Finished<SeatView>>,
): Player<Move, SeatView> {
	const expert = new Expert(game.options);
	const games = recentGames(finished, game.options);
	for (const past of games) expert.learn(past);
	return {
		move: expert.play(game).move,
		leave: view => view && remarkOn([...games, view].map(({enemy}) => enemy)),
	};
}

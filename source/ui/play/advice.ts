import {formatPoint, type Point, samePoint} from '../../engine/grid.js';
import {percent} from '../../engine/text.js';
import {type Chances, workOutChances} from '../../games/battleboats/solver/chances.js';
import {suggestShot} from '../../games/battleboats/solver/suggest.js';
import {seaOf} from '../../games/catalog.js';
import {planScout, untriedCells} from '../../games/paintball/hint.js';
import {Intent, type PaintballView} from '../../games/paintball/rules.js';
import {Task} from '../task.js';
import {tones} from '../theme.js';
import {formatChance} from './heat.js';
import {type Hint, type Play, usingAid} from './play.js';

function paintballHint(view: PaintballView, cursor: Point): Hint {
	if (!view.scout) {
		const cells = untriedCells(view);
		const cell = cells.find(untried => samePoint(untried, cursor)) ?? cells[0] ?? cursor;
		return {cell, text: `All ${cells.length} untried cells are alike under these rules. Attack any of them.`};
	}
	const {move, wins, layouts} = planScout(view);
	const action = move.intent === Intent.OPPONENT ? 'attack' : 'search';
	const text = `Press ${move.intent.toLowerCase()} to ${action} ${formatPoint(move)}. The best play wins ${percent(wins / layouts)} of games from here.`;
	return {cell: {x: move.x, y: move.y}, text};
}

function hintFor({position, cursor}: Play): Hint {
	if (position.game === 'paintball') return paintballHint(position.view, cursor);
	const cell = suggestShot(seaOf(position));
	return {cell, text: `Shoot at ${formatPoint(cell)}.`};
}

/** The game after `t` or `m`; undefined for any other command, or where they do not apply. */
export function pressAdvice(play: Play, command: string): Play | undefined {
	if (play.position.isOver || play.prompt) return undefined;
	if (command === 't') {
		const hint = play.hint ?? hintFor(play);
		return {...usingAid(play, 'hints'), hint, cursor: hint.cell};
	}
	return command === 'm' && play.position.game !== 'paintball'
		? {...usingAid(play, 'hints'), heat: !play.heat}
		: undefined;
}

/** Works out a game's chances between keys: only while they are on show, and once for each move. */
export class Advisor {
	/** The work for the current move, if it is wanted. */
	task: Task<Chances> | undefined;
	private known: {moves: number; task: Task<Chances>} | undefined;
	private stale: Chances | undefined;

	/** Takes the game as it now stands. */
	follow({position, heat, hint}: Play): void {
		const moves = position.record.moves.length;
		this.stale = heat ? (this.task?.result ?? this.stale) : undefined;
		this.task = undefined;
		if (position.game === 'paintball' || position.isOver || !(heat || hint)) return;
		if (this.known?.moves !== moves) this.known = {moves, task: new Task(workOutChances(seaOf(position)))};
		this.task = this.known.task;
	}

	/** The chances to draw. Until a move's are ready, the last move's stay, so that the map does not blink. */
	heatFor({heat}: Play): Chances | undefined {
		return heat && this.task ? (this.task.result ?? this.stale) : undefined;
	}

	/** A line about the hint, or else about the aimed cell's chance. */
	captionFor({hint, heat, cursor}: Play): string {
		const shown = hint && (!heat || samePoint(hint.cell, cursor)) ? hint : undefined;
		const {x, y} = shown?.cell ?? cursor;
		const chance = this.task?.result?.[y]?.[x];
		const odds = chance === undefined ? [] : [`Chance of a hit ${tones.strong(formatChance(chance))}`];
		return [...(shown ? [tones.accent('Hint'), shown.text] : []), ...odds].join(' ');
	}
}

import {CELLS, formatPoint, type Point, samePoint} from '../../engine/grid.js';
import {type Chances, workOutChances} from '../../games/battleboats/solver/chances.js';
import {suggestShot} from '../../games/battleboats/solver/suggest.js';
import {seaOf} from '../../games/catalog.js';
import {movesAt} from '../../games/paintball/clues.js';
import {type Plan, planScout} from '../../games/paintball/hint.js';
import {Intent, type PaintballView} from '../../games/paintball/rules.js';
import {Task} from '../task.js';
import {tones} from '../theme.js';
import {formatChance} from './heat.js';
import {type Hint, type Play, usingAid} from './play.js';

function classicHint(view: PaintballView, cursor: Point): Hint {
	const untried = CELLS.filter(cell => movesAt(view, cell).length === 0);
	const cell = untried.find(other => samePoint(other, cursor)) ?? untried[0] ?? cursor;
	return {cell, text: `All ${untried.length} untried cells are alike under these rules. Attack any of them.`};
}

function scoutHint({move: {x, y, intent}, wins, layouts}: Plan): Hint {
	const action = intent === Intent.OPPONENT ? 'o to attack' : 'p to search';
	const outlook = `The best play wins ${formatChance(wins / layouts)} of games from here.`;
	return {cell: {x, y}, text: `Press ${action} ${formatPoint({x, y})}. ${outlook}`};
}

/** A game's hints and heat map. What is slow is worked out between keys, and once for each move. */
export class Advisor {
	private moves = -1;
	private chances: Task<Chances> | undefined;
	private plan: Task<Plan> | undefined;
	private isShown = false;
	/** The chances as they were before the last move. */
	private stale: Chances | undefined;

	/** Takes the game as it now stands. */
	follow({position, heat, hint}: Play): void {
		this.isShown = heat === true || hint !== undefined;
		if (position.record.moves.length === this.moves) return;
		this.moves = position.record.moves.length;
		this.stale = heat ? (this.chances?.result ?? this.stale) : undefined;
		[this.chances, this.plan] = [undefined, undefined];
		if (position.isOver) return;
		if (position.game !== 'paintball') this.chances = new Task(workOutChances(seaOf(position)));
		else if (position.view.scout) this.plan = new Task(planScout(position.view));
	}

	/** The work to do between keys: the chances while they are on show, and Scout's plan before it is asked for. */
	get tasks(): (Task<unknown> | undefined)[] {
		return [this.isShown ? this.chances : undefined, this.plan];
	}

	/** The game after `t` or `m`; undefined for any other command, or where they do not apply. */
	press(play: Play, command: string): Play | undefined {
		if (play.position.isOver || play.prompt) return undefined;
		if (command === 'm' && this.chances) return {...usingAid(play, 'hints'), heat: !play.heat};
		if (command !== 't') return undefined;
		// The cursor moves before this returns, so that the key after it acts on the suggested cell.
		const hint = play.hint ?? this.hintFor(play);
		return {...usingAid(play, 'hints'), hint, cursor: hint.cell};
	}

	/** The chances to draw. Until a move's are ready, the last move's stay, so that the map does not blink. */
	heatFor({heat}: Play): Chances | undefined {
		return heat && this.chances ? (this.chances.result ?? this.stale) : undefined;
	}

	/** A line about the hint, or else about the aimed cell's chance. */
	captionFor({hint, heat, cursor}: Play): string {
		const shown = hint && (!heat || samePoint(hint.cell, cursor)) ? hint : undefined;
		const {x, y} = shown?.cell ?? cursor;
		const chance = this.chances?.result?.[y]?.[x];
		const figure = chance === undefined ? '...' : tones.strong(formatChance(chance));
		const odds = this.isShown && this.chances ? [`Chance of a hit ${figure}`] : [];
		return [...(shown ? [tones.accent('Hint'), shown.text] : []), ...odds].join(' ');
	}

	private hintFor({position, cursor}: Play): Hint {
		if (this.plan) return scoutHint(this.plan.complete());
		if (position.game === 'paintball') return classicHint(position.view, cursor);
		const cell = suggestShot(seaOf(position));
		return {cell, text: `Shoot at ${formatPoint(cell)}.`};
	}
}

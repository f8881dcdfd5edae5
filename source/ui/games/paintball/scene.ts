import {formatPoint, type Point, samePoint} from '../../../engine/grid.js';
import {movesAt, type Suspects, suspectsOf} from '../../../games/paintball/clues.js';
import {FIELD} from '../../../games/paintball/field.js';
import {
	Intent,
	type PaintballLayout,
	type PaintballOutcome,
	type PaintballResult,
	type PaintballView,
} from '../../../games/paintball/rules.js';
import {describeOutcome, summarizePaintball} from '../../../games/paintball/wording.js';
import {drawTiles, type Tile} from '../../components/grid.js';
import {figure, logOf, type Note, type Scene} from '../../scene.js';
import {type Tone, tones} from '../../theme.js';

const TILES = {
	splat: {art: '░▓░', tone: tones.paint},
	searched: {art: '(-)', tone: tones.strong},
	opponent: {art: '(O)', tone: tones.bad},
	partner: {art: '(P)', tone: tones.strong},
	maybeOpponent: {art: ' o ', tone: tones.bad},
	maybePartner: {art: ' p ', tone: tones.friend},
	maybeEither: {art: ' ? ', tone: tones.warning},
	grass: {art: ' · ', tone: tones.grass},
} satisfies Record<string, Tile>;

const GOAL = [
	'Attack the opponent to win. Find your partner to double your tries.',
	'Shoot your partner, or walk into the opponent, and you lose.',
];

/** How each result reads in the list of moves, and the tile that it leaves if it found someone. */
const RESULTS: Record<PaintballResult, {text: string; tone: Tone; tile?: Tile}> = {
	missed: {text: 'missed', tone: tones.plain},
	cheated: {text: 'cheated', tone: tones.bad},
	'found-partner': {text: 'found partner', tone: tones.good, tile: {art: '\\P/', tone: tones.friend}},
	'shot-opponent': {text: 'shot opponent', tone: tones.good, tile: {art: '*O*', tone: tones.splat}},
	'shot-partner': {text: 'shot partner', tone: tones.bad, tile: {art: '*P*', tone: tones.splat}},
	'alerted-opponent': {text: 'alerted opponent', tone: tones.bad, tile: {art: '!O!', tone: tones.hit}},
};

function suspectTile(cell: Point, suspects: Suspects | undefined): Tile {
	const [opponent, partner] = [suspects?.opponent, suspects?.partner].map(cells =>
		cells?.some(other => samePoint(other, cell)),
	);
	if (opponent) return partner ? TILES.maybeEither : TILES.maybeOpponent;
	return partner ? TILES.maybePartner : TILES.grass;
}

function tileAt(cell: Point, view: PaintballView, people?: PaintballLayout, suspects?: Suspects): Tile {
	const moves = movesAt(view, cell);
	const last = moves.at(-1);
	const found = last && RESULTS[last.result].tile;
	if (found) return found;
	if (people && samePoint(cell, people.opponent)) return TILES.opponent;
	if (people && samePoint(cell, people.partner)) return TILES.partner;
	if (last) return moves.some(move => move.intent === Intent.OPPONENT) ? TILES.splat : TILES.searched;
	return suspectTile(cell, suspects);
}

function describeMove(move: PaintballOutcome): string {
	const {text, tone} = RESULTS[move.result];
	const clue = move.distances ? `  o ${move.distances.opponent}  p ${move.distances.partner}` : '';
	return `${formatPoint(move)}   ${move.intent}   ${tone(text)}${clue}`;
}

function statesOf({ending, partner}: PaintballView): Record<keyof PaintballLayout, string> {
	const opponent = ending === 'shot-opponent' ? 'shot' : ending === 'alerted-opponent' ? 'alerted' : 'hidden';
	return {opponent, partner: ending === 'shot-partner' ? 'shot' : partner ? 'found' : 'hidden'};
}

function describeSuspects([first, ...others]: readonly Point[]): string {
	return first && others.length === 0 ? `must be at ${formatPoint(first)}` : `in one of ${others.length + 1} cells`;
}

function guideFor(view: PaintballView, people: PaintballLayout | undefined): Note {
	if (view.ending && people) {
		const places = [
			figure('Opponent at', formatPoint(people.opponent)),
			figure('Partner at', formatPoint(people.partner)),
			figure('Tries left', view.tries),
		];
		const title = view.ending === 'shot-opponent' ? tones.good(' YOU WON ') : tones.hit(' GAME OVER ');
		return {title, lines: [`You ${summarizePaintball(view)}.`, places.join('     ')]};
	}
	if (view.scout) {
		const marks = [
			`${drawTiles([TILES.maybeOpponent])} opponent may be here`,
			`${drawTiles([TILES.maybePartner])} partner may be here`,
			`${drawTiles([TILES.maybeEither])} either may`,
		];
		const clues = "Each move tells how many king's moves away each of them is.";
		return {title: 'How to play', lines: [...GOAL, clues, marks.join('    ')]};
	}
	const key = [
		`${drawTiles([TILES.splat])} paint`,
		`${drawTiles([TILES.searched])} searched`,
		`${tones.friend('\\P/')} partner found`,
	];
	return {title: 'How to play', lines: [...GOAL, '', key.join('      ')]};
}

/** Paintball as the view knows it. `people` is given only when the hidden positions may be shown. */
export function paintballScene(view: PaintballView, people?: PaintballLayout): Scene {
	const last = view.moves.at(-1);
	const result = RESULTS[last?.result ?? 'missed'];
	const states = statesOf(view);
	// Before the first clue anyone could be anywhere, which is not worth marking.
	const suspects = view.scout && last && !view.ending ? suspectsOf(view) : undefined;
	const standing = (person: keyof Suspects): string =>
		suspects && states[person] === 'hidden' ? describeSuspects(suspects[person]) : states[person];
	return {
		board: {title: 'Territory', tiles: FIELD.map(cell => tileAt(cell, view, people, suspects))},
		figures: [`${figure('Tries', view.tries)} ${tones.paint('*'.repeat(view.tries))}`],
		roster: [figure('Opponent', standing('opponent')), figure('Partner', standing('partner'))],
		hasBanner: true,
		log: logOf(view.moves, describeMove),
		said: {lines: last ? describeOutcome(last) : [], tone: view.ending === 'out-of-tries' ? tones.bad : result.tone},
		guide: guideFor(view, people),
		secrets: people
			? [
					`${figure('Opponent at', formatPoint(people.opponent))} ${states.opponent}`,
					`${figure('Partner at', formatPoint(people.partner))} ${states.partner}`,
				]
			: [],
		hasStruck: result.tile !== undefined,
		wasTried: cell => movesAt(view, cell).length > 0,
	};
}

import {Match} from '../../../engine/match.js';
import {type GameRecord, rewind} from '../../../engine/record.js';
import {BATTLEBOATS} from '../../../games/battleboats/definition.js';
import {attempt} from '../../../system/files.js';
import type {App} from '../../../ui/app.js';
import {pressCommon} from '../../../ui/common-keys.js';
import type {Help} from '../../../ui/help.js';
import {commandOf, moveInList, type Screen} from '../../../ui/screen.js';
import {textScreen} from '../../../ui/screens/text-screen.js';
import {tones} from '../../../ui/theme.js';
import {GameLog} from '../game-log.js';
import {faultLines, standingsOf} from '../standings.js';
import type {Entrant, Tournament} from '../tournament.js';
import {CrossTablePage} from './cross-table-page.js';
import {gamesScreen} from './games-screen.js';
import {ArenaPage} from './page.js';

const HELP: Help = {
	keys: [
		['up, down', 'choose a player'],
		['right', 'the other board'],
		['t', 'cross-table or boards'],
		['enter', 'list the games'],
		['f', "the player's faults"],
	],
	rules: [
		{
			title: 'The arena',
			lines: ['Every pair meets many times.', 'Brackets give 95% intervals.', 'A fault loses that game.'],
		},
	],
};

/** The time between frames while games are being played, in milliseconds. */
const FRAME_MS = 150;

/** A game on show, and how many of its moves have been shown. */
type Showing = {readonly record: GameRecord; readonly moves: number};

/** The next frame of the game on show. Games finish too fast to watch, so it starts the latest one when it is done. */
function advance({latest}: Tournament, showing?: Showing): Showing | undefined {
	if (showing && showing.moves < showing.record.moves.length) return {...showing, moves: showing.moves + 2};
	return latest && {record: latest, moves: 0};
}

/** Runs a tournament, and shows its standings as they change. */
export function arenaScreen(app: App, tournament: Tournament): Screen {
	const log = new GameLog(BATTLEBOATS);
	let firstBoard = 0;
	// With more players, the cross-table does not fit above the boards.
	let isCrossTable = !tournament.isSolo && tournament.entrants.length > 3;
	let failure: string | undefined;
	tournament.onGame = (record, {entrants, played}, {winner, turns, fault}) => {
		const result = fault
			? `${fault.kind} by ${entrants[fault.seat]?.label}`
			: `${entrants[winner ?? 0]?.label} won in ${turns}`;
		const loser = entrants[1 - (winner ?? 0)];
		// On a full disk the standings go on, without the games.
		attempt(() =>
			log.add({
				record,
				summary: `${String(played).padStart(3)}  ${result}${loser && !fault ? ` against ${loser.label}` : ''}`,
			}),
		);
	};
	tournament.run().catch(error => {
		failure = String(error);
	});
	const show = (chosen: Entrant | undefined, showing?: Showing): Screen => {
		const standings = standingsOf(tournament);
		const selected = Math.max(
			0,
			standings.findIndex(({entrant}) => entrant === chosen),
		);
		const isRunning = !tournament.isOver && !failure;
		const record = isRunning ? showing && rewind(showing.record, showing.moves) : tournament.latest;
		const match = record && new Match(record);
		const scene = match && app.presenters(record.game).drawScene(match.view(0, true));
		const here = (): Screen => show(chosen, showing);
		const Shown = isCrossTable ? CrossTablePage : ArenaPage;
		return {
			element: <Shown {...{tournament, standings, selected, scene, firstBoard}} notice={failure} />,
			tickIn: isRunning ? FRAME_MS : undefined,
			update(event) {
				const command = commandOf(event);
				if (command === 'tick') return show(chosen, advance(tournament, showing));
				if (command === 'right') firstBoard++;
				if (command === 't') isCrossTable = !isCrossTable && !tournament.isSolo;
				if (command === 'right' || command === 't') return here();
				const moved = event.name === 'pick' ? event.index : moveInList(command, selected, standings.length);
				if (moved !== undefined) return show(standings[moved]?.entrant, showing);
				if (command === 'enter' && log.length > 0) return gamesScreen(app, log, here);
				const faults = command === 'f' ? faultLines(tournament, chosen) : [];
				if (faults.length > 0)
					return textScreen(
						app,
						'Faults',
						faults.map(line => (/^\S/.test(line) ? tones.strong(line) : line.trim())),
						here,
					);
				return pressCommon(app, event, here, undefined, HELP);
			},
		};
	};
	return show(tournament.entrants[0]);
}

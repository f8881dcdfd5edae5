import {originOf} from '../../../engine/snapshot.js';
import type {PastGame} from '../../../saves/history.js';
import {formatTime} from '../../../saves/scores/time.js';
import {type App, skippedNotice} from '../../app.js';
import {pressCommon} from '../../common-keys.js';
import {GameList} from '../../components/game-list.js';
import {EXIT_KEYS, type KeyHint} from '../../components/keys.js';
import {fitted} from '../../components/lines.js';
import {commandOf, moveInList, type Screen} from '../../screen.js';
import {tones} from '../../theme.js';
import {replayScreen} from '../replay/screen.js';

const KEYS: readonly KeyHint[] = [['arrows', 'choose', 2], ['enter', 'replay', 1], ['tab', 'best games'], ...EXIT_KEYS];

/** The columns of a row that are not its mode or its gaps, and the width from which the gaps are doubled. */
const [FIXED_COLUMNS, WIDE_COLUMNS] = [19, 42];

function rowOf([date, mode, result, turns]: readonly [string, string, string, string], columns: number): string {
	const gap = columns < WIDE_COLUMNS ? ' ' : '  ';
	const room = columns - FIXED_COLUMNS - 3 * gap.length;
	return [date.padEnd(5), fitted(mode, room), result.padEnd(6), turns.padStart(5)].join(gap);
}

/** The tab of Scores that lists every finished game. Tab returns to the `tables`. */
export function historyScreen(
	app: App,
	games: readonly PastGame[],
	tables: () => Screen,
	back: () => Screen,
	selected = 0,
): Screen {
	const at = (index: number): Screen => historyScreen(app, games, tables, back, index);
	const here = (): Screen => at(selected);
	const replay = games[selected]?.replay();
	const end = replay?.at(replay.length);
	const itemAt = (index: number, columns: number): string => {
		const {playedAt, mode = '', result = '', turns} = games[index] ?? {};
		return rowOf([formatTime(playedAt).slice(5, 10), mode, result, String(turns)], columns);
	};
	return {
		element: (
			<GameList
				title="Scores: every game"
				notice={skippedNotice(app)}
				keys={KEYS}
				count={games.length}
				selected={selected}
				itemAt={itemAt}
				headerAt={columns => rowOf(['Date', 'Mode', 'Result', 'Turns'], columns)}
				scene={end && {...app.presenters(end.game).drawScene(end.view), figures: []}}
				detail={end ? tones.quiet(end.isBetweenFriends ? '' : originOf(end)) : "This game's file has gone."}
			/>
		),
		update(event) {
			const command = commandOf(event);
			if (command === 'tab') return tables();
			const picked = event.name === 'pick' ? event.index : undefined;
			if (picked === selected || command === 'enter') return replay && replayScreen(app, replay, false, here);
			const moved = picked ?? moveInList(command, selected, games.length);
			return moved === undefined ? pressCommon(app, event, here, back, {keys: KEYS}) : at(moved);
		},
	};
}

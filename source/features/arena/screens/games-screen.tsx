import {existsSync} from 'node:fs';
import {Problem} from '../../../engine/problem.js';
import type {GameRecord} from '../../../engine/record.js';
import {Replay} from '../../../engine/replay.js';
import {encodeRecord} from '../../../saves/record-format.js';
import {writeUserFile} from '../../../system/files.js';
import type {App} from '../../../ui/app.js';
import {pressCommon} from '../../../ui/common-keys.js';
import {GameList} from '../../../ui/components/game-list.js';
import {EXIT_KEYS, type KeyHint} from '../../../ui/components/keys.js';
import {commandOf, moveInList, type Screen} from '../../../ui/screen.js';
import {replayScreen} from '../../../ui/screens/replay/screen.js';
import type {GameLog} from '../game-log.js';

const KEYS: readonly KeyHint[] = [['arrows', 'choose', 3], ['enter', 'replay', 1], ['s', 'save', 2], ...EXIT_KEYS];

/** Writes the record to a new file in the current folder, and says how that went. */
function save(record: GameRecord): string {
	let number = 1;
	while (existsSync(`arena-${number}.json`)) number++;
	const [path, text] = [`arena-${number}.json`, encodeRecord(record)];
	const problem = text instanceof Problem ? text : writeUserFile(path, text);
	return problem ? `Not saved: ${problem.message}` : `Saved as ${path}`;
}

/** Every game of a tournament so far, to replay or to save as a record. */
export function gamesScreen(app: App, log: GameLog, back: () => Screen, selected = 0, notice?: string): Screen {
	const here = (): Screen => gamesScreen(app, log, back, selected);
	const {record} = log.at(selected);
	const replay = new Replay(record);
	const end = replay.at(replay.length, true);
	return {
		element: (
			<GameList
				title="Arena games"
				notice={notice}
				keys={KEYS}
				count={log.length}
				selected={selected}
				itemAt={index => log.at(index).summary}
				scene={{...app.presenters(end.game).drawScene(end.view), figures: []}}
				detail={`seed ${end.seed}`}
			/>
		),
		update(event) {
			const command = commandOf(event);
			const picked = event.name === 'pick' ? event.index : undefined;
			if (picked === selected || command === 'enter') return replayScreen(app, replay, false, here);
			if (command === 's') return gamesScreen(app, log, back, selected, save(record));
			const moved = picked ?? moveInList(command, selected, log.length);
			return moved === undefined
				? pressCommon(app, event, here, back, {keys: KEYS})
				: gamesScreen(app, log, back, moved);
		},
	};
}

import {type App, skippedNotice} from '../../app.js';
import {pressCommon} from '../../common-keys.js';
import {commandOf, moveInList, type Screen} from '../../screen.js';
import {Task, working} from '../../task.js';
import {ScoresPage} from './page.js';

/** The best scores and statistics, a table at a time. */
export function scoresScreen(app: App, back: () => Screen): Screen {
	const task = new Task(app.games.scoreTables());
	function at(selected: number): Screen {
		const here = (): Screen => at(selected);
		const screen: Screen = {
			element: <ScoresPage tables={task.result} selected={selected} notice={skippedNotice(app)} />,
			update(key) {
				const moved = key.name === 'pick' ? key.index : moveInList(commandOf(key), selected, task.result?.length || 1);
				return moved === undefined ? pressCommon(app, key, here, back) : at(moved);
			},
		};
		return working(screen, [task], here);
	}
	return at(0);
}

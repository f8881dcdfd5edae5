import type {Snapshot} from '../../../engine/snapshot.js';
import type {App} from '../../app.js';
import type {KeyHint} from '../../components/keys.js';
import type {Help, Section} from '../../help.js';
import {tones} from '../../theme.js';
import {adviceFor} from '../play/advice.js';
import {startAim} from '../play/aim.js';

const COMMON_KEYS: readonly KeyHint[] = [
	['ctrl-l, ctrl-z', 'redraw, suspend'],
	['esc, ?, q', 'back, help, quit'],
];

const AIMING_KEYS: readonly KeyHint[] = [
	['arrows, hjkl', 'aim'],
	['home, end', 'left or right edge'],
	['pgup, pgdn', 'top or bottom edge'],
	['0-9, -, :', 'type x y'],
	['click', 'aim; again for enter'],
];

function listKeys(title: string, keys: readonly (KeyHint | false | undefined)[]): Section {
	return {title, lines: keys.flatMap(hint => (hint ? tones.strong(hint[0].padEnd(15)) + hint[1] : []))};
}

/** The rules in force in one game, and the keys that it has. */
function describeGame(app: App, snapshot: Snapshot): Section[] {
	const {game, view} = snapshot;
	const presenter = app.presenters(game);
	const {adviser, heat} = adviceFor(startAim(presenter, snapshot));
	return [
		listKeys('Keys that aim', [...AIMING_KEYS, ...presenter.controls.help]),
		{title: game.title, lines: presenter.help.listRules(view)},
		...(presenter.help.keys ? [listKeys(`${game.title} keys`, presenter.help.keys)] : []),
		listKeys('Other keys', [
			adviser && ['t', 'hint'],
			heat && ['m', 'heat map'],
			snapshot.canDebug && ['d, s', 'debug overlay, page'],
			presenter.drawScene(view).home && ['tab', 'the board not shown'],
			snapshot.isBetweenFriends && ['x', 'resign'],
			['n', 'new game'],
			['a, c (at end)', 'play again, copy'],
			['r, v (at end)', 'replay, review'],
			...COMMON_KEYS,
		]),
	];
}

export function listSections(app: App, topic: Help | Snapshot): Section[] {
	if ('game' in topic) return describeGame(app, topic);
	const keys = topic.keys.filter(([key]) => key !== 'esc' && key !== 'q');
	return [listKeys('Keys', [...keys, ...COMMON_KEYS]), ...(topic.rules ?? [])];
}

import type {Coroutine} from '../../../engine/coroutine.js';
import {Problem} from '../../../engine/problem.js';
import type {App} from '../../../ui/app.js';
import {pressCommon} from '../../../ui/common-keys.js';
import type {Help} from '../../../ui/help.js';
import {commandOf, moveInList, type Next, type Screen} from '../../../ui/screen.js';
import {lobbyScreen} from '../../../ui/screens/lobby/screen.js';
import {textScreen} from '../../../ui/screens/text-screen.js';
import {Task, withTasks} from '../../../ui/task.js';
import {hostGame, joinGame} from '../games.js';
import type {Room} from '../room.js';
import type {Tables} from '../standings.js';
import {RoomPage, type Row} from './page.js';
import {watchScreen} from './watch-screen.js';

const HELP: Help = {
	keys: [
		['arrows', 'choose a row'],
		['enter', 'play, join or watch'],
		['tab', 'the next table'],
	],
	rules: [
		{
			title: 'Your class',
			lines: [
				'The ladder rates games in the class.',
				"Both players' files must agree.",
				'Dailies are ranked without any cells.',
			],
		},
	],
};

const HOW_TO_JOIN = [
	'A class is a folder that everyone can reach. In it you find a game, watch one, and climb a ladder.',
	'Students run: blindshot class join FOLDER',
	'An instructor makes one with: blindshot class create FOLDER',
];

export const howToJoinScreen = (app: App, back: () => Screen): Screen =>
	textScreen(app, 'Your class', HOW_TO_JOIN, back);

/** A row that can be chosen. Its key keeps the cursor on it while other rows come and go. */
type Choice = Row & {readonly key: string; open(back: () => Screen): Next};

function choicesIn(app: App, room: Room): Choice[] {
	const {folder, live, offers} = room;
	const me = folder.disk.uid;
	const wait = (invited: number | undefined, back: () => Screen): Next => {
		const session = hostGame(app.games, room, {}, invited);
		return session instanceof Problem ? undefined : lobbyScreen(app, session, back);
	};
	const busy = new Set([me, ...offers.map(({uid}) => uid), ...live.playing.flatMap(({host, guest}) => [host, guest])]);
	return [
		...offers.map(({uid, invited}): Choice => {
			const login = folder.loginOf(uid);
			return {
				key: `join ${uid}`,
				group: 'Waiting',
				text: invited === me ? `${login} challenges you` : login,
				action: 'play',
				open: back => lobbyScreen(app, joinGame(app.games, room, login), back),
			};
		}),
		{
			key: 'wait',
			group: 'Waiting',
			text: 'Wait for a game yourself',
			action: 'wait',
			open: back => wait(undefined, back),
		},
		...live.playing.map((pairing): Choice => {
			const logins = folder.loginsOf(pairing);
			const opponent = pairing.host === me ? logins[1] : pairing.guest === me ? logins[0] : undefined;
			const open = (back: () => Screen): Screen =>
				opponent
					? lobbyScreen(app, joinGame(app.games, room, opponent), back)
					: watchScreen(app, room, back, logins[0]);
			return {
				key: pairing.id,
				group: 'Playing',
				text: logins.join(' vs '),
				action: opponent ? 'resume' : 'watch',
				open,
			};
		}),
		...live.here
			.filter(({uid}) => !busy.has(uid))
			.map(
				({uid, login}): Choice => ({
					key: `challenge ${uid}`,
					group: 'Here',
					text: login,
					action: 'challenge',
					open: back => wait(uid, back),
				}),
			),
	];
}

type RoomState = {
	readonly key?: string;
	readonly tables?: Tables;
	readonly task?: Task<Partial<RoomState>>;
	readonly panel: number;
};

/** Who is here, waiting and playing, beside the ladder and today's tables. It follows each look at the folder. */
export function roomScreen(app: App, room: Room, back: () => Screen): Screen {
	function* refresh(): Coroutine<Partial<RoomState>> {
		try {
			return {tables: yield* room.standings.refresh(room.live, app.launch.dailySeed())};
		} catch {
			// On NFS a read can fail for a moment. The old tables stay until the next look.
			return {};
		}
	}
	/** Starts a refresh unless one is under way. One that takes a single slice is finished at once. */
	const refreshed = (state: RoomState): RoomState => {
		const task = state.task ?? new Task(refresh());
		if (task.advance()) return {...state, ...task.result, task: undefined};
		const hasLadder = state.tables && state.tables.unchecked === undefined;
		return {...state, task, tables: hasLadder ? state.tables : room.standings.partial};
	};
	const show = (state: RoomState): Screen => {
		const choices = choicesIn(app, room);
		const selected = Math.max(
			0,
			choices.findIndex(({key}) => key === state.key),
		);
		const here = (): Screen => show({...state, key: choices[selected]?.key});
		const drawn = JSON.stringify([choices, room.problem]);
		const screen: Screen = {
			element: (
				<RoomPage
					rows={choices}
					selected={selected}
					tables={state.tables}
					panel={state.panel}
					login={room.folder.loginOf(room.folder.disk.uid)}
					problem={room.problem}
				/>
			),
			isListening: true,
			update(event) {
				if (event.name === 'change') {
					const next = refreshed({...state, key: choices[selected]?.key});
					// Drawing costs more than looking, so an idle room is not drawn again.
					const isSame =
						!next.task &&
						JSON.stringify([choicesIn(app, room), room.problem]) === drawn &&
						JSON.stringify(next.tables) === JSON.stringify(state.tables);
					return isSame && !state.task ? undefined : show(next);
				}
				const command = commandOf(event);
				if (event.name === 'pick' && event.index === selected) return choices[selected]?.open(here);
				const moved =
					event.name === 'pick'
						? event.index
						: command === 'tab'
							? undefined
							: moveInList(command, selected, choices.length);
				if (moved !== undefined) return show({...state, key: choices[moved]?.key});
				if (command === 'tab') return show({...state, panel: state.panel + 1});
				return command === 'enter' ? choices[selected]?.open(here) : pressCommon(app, event, here, back, HELP);
			},
		};
		return withTasks(screen, [state.task], () => show(refreshed(state)));
	};
	return show({panel: 0, task: new Task(refresh())});
}

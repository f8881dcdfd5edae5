import {BATTLEBOATS} from '../../games/battleboats/definition.js';
import {usageError, warn} from '../../system/failure.js';
import {JSON_FLAG} from '../../system/flags.js';
import type {Feature} from '../feature.js';
import type {Room} from './room.js';

/** One word that does not start as a join code does, with a number and a hyphen. */
const LOGIN = /^(?!\W*\d+-)[\w.@-]+$/;

/** The user's class while the full screen is open, if they are in one. */
let room: Room | undefined;

export const CLASSROOM: Feature = {
	commands: [
		{
			name: 'class',
			operands: '[ACTION] [FOLDER]',
			summary: "Your class's room and ladder; create, join or leave",
			flags: [JSON_FLAG, {name: 'csv', help: 'Print the ladder as CSV'}],
		},
		{name: 'watch', operands: '[LOGIN]', summary: "Watch a classmate's game"},
		{
			name: 'host',
			summary: 'With --class, play a classmate',
			flags: [{name: 'class', help: "Wait for a classmate, in your class's room"}, ...BATTLEBOATS.options],
			accepts({flags}) {
				const isInClass = 'class' in flags && flags.class === true;
				if (isInClass && flags.listen !== undefined)
					throw usageError('A game in the class needs no port, so leave --listen out.');
				return isInClass;
			},
		},
		{
			name: 'join',
			operands: 'LOGIN',
			summary: "Join a classmate's game",
			help: "LOGIN is a classmate who is waiting in your class's room.",
			accepts: ({operands}) => LOGIN.test(operands.join(' ')),
		},
	],
	menu: [
		{
			group: 'Play',
			label: 'Your class',
			detail: () => room?.summary ?? 'not joined',
			async open(app, back) {
				const {howToJoinScreen, roomScreen} = await import('./screens/screen.js');
				return room ? roomScreen(app, room, back) : howToJoinScreen(app, back);
			},
		},
	],
	load: () => import('./command.js'),
	async start(app) {
		const path = (await import('./membership.js')).loadClassPath();
		if (typeof path === 'string') room = (await import('./games.js')).enterRoom(app, path);
		else if (path) warn(path.message);
	},
	async afterPlainDaily() {
		if (typeof (await import('./membership.js')).loadClassPath() === 'string')
			warn('A daily in plain mode is not published to your class. Play it on the full screen.');
	},
	reconnect: async (session, deps) => (await import('./games.js')).reconnect(session, deps),
};

// Ties the class to the player's games: their dailies, and hosting, joining and resuming a game against a classmate.
import type {GameDefinition} from '../../engine/definition.js';
import type {Choices} from '../../engine/options.js';
import {Problem} from '../../engine/problem.js';
import {BATTLEBOATS} from '../../games/battleboats/definition.js';
import {REMOTE_PLAY} from '../../games/battleboats/remote.js';
import type {LinkDeps, LinkSession} from '../../link/session.js';
import type {GameManager} from '../../saves/game-manager.js';
import {dailySeed} from '../../system/seed.js';
import type {App} from '../../ui/app.js';
import {ClassFolder} from './folder.js';
import {readPlace} from './formats.js';
import {Room} from './room.js';
import {hostInClass, joinInClass, playInClass} from './seats.js';

let opened: Room | undefined;

/** Opens the class in this folder, once. It publishes the player's finished dailies, now and as each one ends. */
export function openRoom(path: string, games: GameManager, definitions: readonly GameDefinition[]): Room {
	if (opened) return opened;
	const room = new Room(new ClassFolder(path), definitions);
	games.onDailyOver = day => room.publishDailies(day, dealt => games.history.firstGameOnBoard(dealt)?.position.record);
	games.onDailyOver(dailySeed());
	opened = room;
	return room;
}

/** Shows the user as here while the full screen is open, and alerts them on any screen when they are challenged. */
export function enterRoom(app: App, path: string): Room {
	const room = openRoom(path, app.games, app.definitions);
	room.onPoll = () => {
		const challenger = room.offers.find(({invited}) => invited !== undefined);
		app.alert = challenger && `${room.folder.loginOf(challenger.uid)} challenges you in Your class`;
		app.refresh();
	};
	// The first frame does not wait for a slow file server.
	setImmediate(() => room.enter());
	return room;
}

/** Waits in the room for anyone, or only for the member who is `invited`. */
export function hostGame(
	{links}: GameManager,
	{folder}: Room,
	choices: Choices,
	invited?: number,
): LinkSession | Problem {
	const terms = REMOTE_PLAY.termsFor(choices);
	if (terms instanceof Problem) return terms;
	return links.start(async (session, deps) => hostInClass(session, deps, folder, BATTLEBOATS, terms, invited));
}

/** Takes the seat in a member's game, or returns to an unfinished game against them if they are not hosting another. */
export function joinGame(games: GameManager, {folder, offers}: Room, login: string): LinkSession {
	const isHosting = offers.some(({uid}) => folder.loginOf(uid) === login);
	const saved = (isHosting ? [] : games.unfinished().all).find(({link}) => {
		const place = readPlace(link);
		return place?.folder === folder.path && folder.loginOf(place.opponent) === login;
	});
	const resumed = saved && games.links.sessionFor(saved.resume());
	return resumed ?? games.links.start(async (session, deps) => joinInClass(session, deps, folder, login));
}

/** Goes on with a saved game, in the folder that its record names. */
export function reconnect(session: LinkSession, deps: LinkDeps): void {
	const place = readPlace(session.match?.record.link);
	const folder = new ClassFolder(place?.folder ?? '');
	const unusable = place
		? folder.check()?.message
		: 'This game cannot be reconnected: its link is damaged, or from a newer Blindshot.';
	if (unusable) session.fail(`${unusable} Your game is saved at home.`);
	else playInClass(session, deps, folder);
}

// The player's games in their class: hosting one, joining one, and going on with one that was saved.
import type {GameDefinition} from '../../engine/definition.js';
import type {Choices} from '../../engine/options.js';
import {Problem} from '../../engine/problem.js';
import type {LinkDeps, LinkSession} from '../../link/session.js';
import type {PlayerGames} from '../../saves/player-games.js';
import {ClassFolder} from './folder.js';
import {readPlace} from './formats.js';
import {Room} from './room.js';
import {hostInClass, joinInClass, playInClass} from './seats.js';

/** Opens the class in this folder. It publishes the player's finished dailies, now and as each one ends. */
export function openRoom(
	path: string,
	games: PlayerGames,
	definitions: readonly GameDefinition[],
	today: string,
): Room {
	const room = new Room(new ClassFolder(path), definitions);
	games.onDailyOver = day => room.publishDailies(day, dealt => games.history.firstGameOnBoard(dealt)?.position.record);
	games.onDailyOver(today);
	return room;
}

/** Waits in the room for anyone, or only for the member who is `invited`. */
export function host(
	{links}: PlayerGames,
	{folder, games}: Room,
	choices: Choices,
	invited?: number,
): LinkSession | Problem {
	const game = games.find(({remote}) => remote);
	if (!game?.remote) return new Problem('No game here is for two players.');
	const terms = game.remote.termsFor(choices);
	if (terms instanceof Problem) return terms;
	return links.start(async (session, deps) => hostInClass(session, deps, folder, game, terms, invited));
}

/** Takes the seat in a member's game, or returns to an unfinished game against them if they are not hosting another. */
export function join(games: PlayerGames, {folder, offers}: Room, login: string): LinkSession {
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
		: 'This game cannot be reconnected: its record names no class folder.';
	if (unusable) session.fail(`${unusable} Your game is saved at home.`);
	else playInClass(session, deps, folder);
}

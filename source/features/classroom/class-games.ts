import type {GameDefinition} from '../../engine/definition.js';
import type {Choices} from '../../engine/options.js';
import {Problem} from '../../engine/problem.js';
import type {GameRecord} from '../../engine/record.js';
import type {LinkManager} from '../../link/manager.js';
import type {LinkDeps, LinkSession} from '../../link/session.js';
import type {AutosavedGame} from '../../saves/autosaved-game.js';
import type {History} from '../../saves/history.js';
import type {SaveFolder, Stored} from '../../saves/save-folder.js';
import {loadClassPath} from './membership.js';
import type {Room} from './room.js';

/** Goes on with a saved class game, in the folder that its record names. */
export async function resumeInClass(session: LinkSession, deps: LinkDeps): Promise<void> {
	const {ClassFolder} = await import('./folder.js');
	const folder = new ClassFolder(session.match?.record.link?.classroom?.folder ?? '');
	const unusable = folder.check();
	if (unusable) session.fail(`${unusable.message} Your game is saved at home.`);
	else (await import('./seats.js')).playInClass(session, deps, folder);
}

/** The player's games in their class. The class's code is loaded only for someone who is in one. */
export class ClassGames {
	/** The user's class, once it has been opened. */
	room: Room | undefined;

	constructor(
		private readonly player: {
			history: History;
			links: LinkManager<AutosavedGame>;
			resume(stored: Stored): AutosavedGame;
		},
		private readonly saved: SaveFolder,
	) {}

	/** Opens the user's class, if they are in one, and publishes the dailies that they have finished on that day. */
	async open(today: string): Promise<Room | Problem | undefined> {
		const path = loadClassPath();
		if (typeof path !== 'string') return path;
		const [{Room}, {ClassFolder}] = await Promise.all([import('./room.js'), import('./folder.js')]);
		this.room ??= new Room(new ClassFolder(path), this.saved.games);
		this.publishDailies(today);
		return this.room;
	}

	host({folder}: Room, game: GameDefinition, choices: Choices, invited?: number): LinkSession | Problem {
		const terms = game.remote?.termsFor(choices) ?? {};
		if (terms instanceof Problem) return terms;
		return this.player.links.start(async (session, deps) =>
			(await import('./seats.js')).hostInClass(session, deps, folder, game, terms, invited),
		);
	}

	/** Takes the seat in a member's game, or returns to an unfinished game against them if they are not hosting another. */
	join({folder, offers}: Room, login: string): LinkSession {
		const {player, saved} = this;
		const isAgainst = ({link}: GameRecord): boolean =>
			link?.classroom?.folder === folder.path && folder.loginOf(link.classroom.opponent) === login;
		const isHosting = offers.some(({uid}) => folder.loginOf(uid) === login);
		const stored = isHosting ? undefined : saved.unfinished().find(({position}) => isAgainst(position.record));
		const resumed = stored && player.links.sessionFor(player.resume(stored));
		return (
			resumed ??
			player.links.start(async (session, deps) =>
				(await import('./seats.js')).joinInClass(session, deps, folder, login),
			)
		);
	}

	publishDailies(today: string): void {
		this.room?.publishDailies(today, dealt => this.player.history.firstGameOnBoard(dealt)?.position.record);
	}
}

// Hosting and joining a game through the class folder. A guest asks for the seat with a file, and the host picks one.
import {createHash} from 'node:crypto';
import type {GameDefinition} from '../../engine/definition.js';
import type {Match} from '../../engine/match.js';
import {Problem} from '../../engine/problem.js';
import {remoteRecord} from '../../link/remote-player.js';
import {drawSecret, drawWords} from '../../link/secrets.js';
import type {LinkDeps, LinkSession} from '../../link/session.js';
import {attempt} from '../../system/files.js';
import {FolderChannel, POLL_MS, type Seating} from './channel.js';
import {ALIVE_MS, type ClassFolder, drawId, HEARTBEAT_MS} from './folder.js';
import {GAME, gameName, readPlace} from './formats.js';
import {liveSides} from './live.js';

type Deps = Pick<LinkDeps, 'games' | 'open'>;

/** How often a waiting host looks for a guest, in milliseconds. It has every member's folder to look at. */
const WAITING_POLL_MS = 400;

/** How long a guest looks for the host's offer, in milliseconds. */
const LOOK_MS = 1500;

/** How long a folder may keep failing before a game has begun, in milliseconds. Once it has, it is tried for ever. */
const MAX_FAILING_MS = 4000;

/** Calls `step` now and at each interval, until it returns true or the session closes. */
function pollUntil(session: LinkSession, intervalMs: number, step: () => boolean, cancel = (): void => {}): void {
	let failures = 0;
	const stop = (): void => {
		clearInterval(timer);
		process.off('exit', close);
	};
	const close = (): void => {
		stop();
		attempt(cancel);
	};
	const tick = (): void => {
		const isDone = attempt(step);
		failures = isDone instanceof Problem ? failures + 1 : 0;
		if (isDone === true) stop();
		else if (isDone instanceof Problem && failures * intervalMs >= MAX_FAILING_MS && !session.match)
			session.fail(`Cannot use the class folder: ${isDone.message}.`);
	};
	const timer = setInterval(tick, intervalMs);
	process.once('exit', close);
	session.role = {dropped() {}, rematch() {}, close};
	tick();
}

function openGame(deps: Deps, folder: ClassFolder, id: string, seating: Seating, words = drawWords()): Match | Problem {
	const {role, game, terms, hostStarts, opponent} = seating;
	const side = {isFirst: hostStarts === (role === 'host'), salt: drawSecret()};
	const link = {role, id, words, port: 0, via: {classroom: {folder: folder.path, opponent}}};
	const record = remoteRecord(
		deps.games.find(({name}) => name === game),
		terms,
		side,
		link,
	);
	return record instanceof Problem ? record : deps.open(record);
}

/** Plays the session's game, new or resumed, through the folder. */
export function playInClass(session: LinkSession, deps: Deps, folder: ClassFolder): void {
	const {match} = session;
	const {game, options, link} = match?.record ?? {};
	const offer = options && game?.remote?.offerOf(options);
	const place = readPlace(link);
	if (!match || !game || !offer || !link || !place || session.isClosed) return;
	const hostStarts = offer.hostStarts === (link.role === 'host');
	const seating = {role: link.role, game: game.name, terms: offer.terms, hostStarts, opponent: place.opponent};
	const rematch = (): void => {
		// Both sides work out the same id, so a rematch needs no handshake.
		const id = createHash('sha256').update(link.id).digest('hex').slice(0, link.id.length);
		const next = openGame(deps, folder, id, {...seating, hostStarts: !hostStarts}, link.words);
		if (next instanceof Problem) return;
		session.begin(next);
		playInClass(session, deps, folder);
	};
	session.introduce(folder.loginOf(folder.disk.uid));
	pollUntil(session, POLL_MS, () => {
		const channel = new FolderChannel(folder, session, match, seating);
		session.role = {dropped() {}, rematch, close() {}};
		session.attach(channel, channel.published);
		return true;
	});
}

function begin(session: LinkSession, deps: Deps, folder: ClassFolder, id: string, seating: Seating): true {
	const match = openGame(deps, folder, id, seating);
	if (match instanceof Problem) session.fail(match.message);
	else session.begin(match);
	playInClass(session, deps, folder);
	return true;
}

/** Waits in the room for a guest: anyone, or only the member who is `invited`. */
export function hostInClass(
	session: LinkSession,
	deps: Deps,
	folder: ClassFolder,
	game: GameDefinition,
	terms: object,
	invited?: number,
): void {
	const id = drawId();
	const offer = {role: 'host', game: game.name, terms, hostStarts: true} as const;
	let writtenAt = 0;
	const step = (): boolean => {
		if (Math.abs(Date.now() - writtenAt) >= HEARTBEAT_MS) {
			folder.write(gameName(id), {...offer, invited, moves: [], generation: 0});
			writtenAt = Date.now();
			session.invitation = folder.loginOf(folder.disk.uid);
			session.setStatus('inviting');
		}
		const [guest] = liveSides(folder, folder.members(), id)
			.filter(({role, opponent, uid}) => role === 'guest' && opponent === folder.disk.uid && uid === (invited ?? uid))
			.sort((a, b) => a.changedAt - b.changedAt);
		return guest !== undefined && begin(session, deps, folder, id, {...offer, opponent: guest.uid});
	};
	session.prompt = `Waiting for ${invited === undefined ? 'anyone' : folder.loginOf(invited)} to join, from the room or with:`;
	pollUntil(session, WAITING_POLL_MS, step, () => folder.remove(gameName(id)));
}

/** Asks for the seat in the game that this member is hosting. */
export function joinInClass(session: LinkSession, deps: Deps, folder: ClassFolder, login: string): void {
	const me = folder.disk.uid;
	let asked: {id: string; host: number; request: object} | undefined;
	let writtenAt = 0;
	let looks = 0;
	const fail = (message: string): true => {
		session.fail(message);
		return true;
	};
	const ask = (): boolean => {
		// The first write also sets the clock by which a host is known to be there.
		if (looks === 0) folder.announce(true);
		const host = folder.members().find(member => member.login === login);
		if (host?.uid === me) return fail('That is your own login. Ask a classmate to join you.');
		const offers = liveSides(folder, host ? [host] : []).filter(({role}) => role === 'host');
		// A file of this user's with moves in it is an earlier game, which must not be overwritten.
		const isNew = (id: string): boolean => !folder.read(folder.member(me), gameName(id), GAME)?.moves.length;
		const offer = offers.find(({opponent, invited, id}) => (opponent ?? invited ?? me) === me && isNew(id));
		if (offer) {
			const {game, terms, hostStarts, id, uid} = offer;
			asked = {
				id,
				host: uid,
				request: {role: 'guest', game, terms, hostStarts, opponent: uid, moves: [], generation: 0},
			};
		}
		// NFS may take a moment to show a host who has only just begun to wait.
		if (offer || ++looks * POLL_MS < LOOK_MS) return false;
		if (!host) return fail(`Nobody called ${login} is in your class. blindshot class lists who is.`);
		return fail(
			offers.length > 0
				? `The seat in ${login}'s game is taken. Try blindshot watch ${login}.`
				: `${login} is not waiting for a game.`,
		);
	};
	const step = (): boolean => {
		if (!asked && ask()) return true;
		if (!asked) return false;
		const host = folder.read(folder.member(asked.host), gameName(asked.id), GAME);
		if (host?.opponent === me)
			return begin(session, deps, folder, asked.id, {...host, role: 'guest', opponent: asked.host});
		if (host?.opponent !== undefined)
			return fail(`The seat in ${login}'s game is taken: ${folder.loginOf(host.opponent)} was first.`);
		if (!host || folder.ageOf(host) > ALIVE_MS) return fail(`${login} has stopped waiting for a game.`);
		// The host heeds only a recent request, and may be slow to see this one.
		if (Math.abs(Date.now() - writtenAt) >= HEARTBEAT_MS) {
			folder.write(gameName(asked.id), asked.request);
			writtenAt = Date.now();
		}
		return false;
	};
	pollUntil(session, POLL_MS, step, () => asked && folder.remove(gameName(asked.id)));
}

import {randomBytes} from 'node:crypto';
import {join} from 'node:path';
import * as v from 'valibot';
import {Problem} from '../engine/problem.js';
import {attempt} from '../storage/files.js';
import {type Disk, MAX_BYTES, REAL_DISK, type Stat} from './disk.js';
import {MARKER, MARKER_NAME, PRESENCE_NAME, VERSION} from './formats.js';

/** Someone with a folder of their own in the class's. They are whoever the system says owns it. */
export type Member = Stat & {readonly login: string; readonly path: string};

/** How often a running program rewrites its files, and the age at which one shows that it has gone, in milliseconds. */
export const [HEARTBEAT_MS, ALIVE_MS] = [5000, 18_000];

/** A folder's time is coarse, so one that changed this recently may change again and look the same. */
const UNSETTLED_MS = 2000;

/** The most entries of one folder that are looked at. */
const MAX_FILES = 5000;

export const drawId = (): string => randomBytes(8).toString('hex');

/** A class's shared folder. Its methods throw the system's errors, which on NFS may pass. */
export class ClassFolder {
	private readonly logins = new Map<number, string>();
	/** The owner of each entry, so that a flood of entries is looked at only once. */
	private owners = new Map<string, number | undefined>();
	private listedAt: number | undefined;
	private known = new Map<number, Member>();
	/** How far the file server's clock is ahead of this machine's. */
	private clockOffset = 0;

	constructor(
		readonly path: string,
		readonly disk: Disk = REAL_DISK,
	) {}

	/** Why this is not a class folder that this release can use, if it is not. */
	check(): Problem | undefined {
		const problem = attempt(() => {
			if (!this.disk.statFolder(`${this.path}/.`)) return new Problem('it is missing, or you may not read it');
			const marker = parse(this.disk.read(join(this.path, MARKER_NAME))?.text, MARKER);
			if (!marker) return new Problem('it was not made by blindshot class create');
			return marker.version > VERSION
				? new Problem(`it is from a newer Blindshot (format ${marker.version})`)
				: undefined;
		});
		return problem && new Problem(`Cannot use the class folder ${this.path}: ${problem.message}.`);
	}

	/** Looks for members, and for changes to their folders. One with several folders is known by the first. */
	members(): Member[] {
		const {disk} = this;
		const root = disk.statFolder(`${this.path}/.`);
		if (!root || root.changedAt !== this.listedAt) {
			const ownerOf = (name: string): number | undefined =>
				this.owners.get(name) ?? disk.statFolder(join(this.path, name))?.uid;
			this.owners = new Map(
				disk
					.list(this.path)
					.sort()
					.map(name => [name, ownerOf(name)]),
			);
			this.listedAt = root && this.isSettled(root) ? root.changedAt : undefined;
		}
		const found = new Map<number, Stat & {path: string}>();
		for (const [name, uid] of this.owners) {
			if (uid === undefined || found.has(uid)) continue;
			const path = join(this.path, name);
			const stat = retried(() => disk.statFolder(path));
			if (stat?.uid === uid) found.set(uid, {...stat, path});
			else this.owners.set(name, stat?.uid);
		}
		this.lookUp([...found.keys()]);
		this.known = new Map([...found].map(([uid, stat]) => [uid, {...stat, login: this.loginOf(uid)}]));
		return [...this.known.values()];
	}

	/** A member as last seen, or else after a fresh look. */
	member(uid: number): Member | undefined {
		if (!this.known.has(uid)) this.members();
		return this.known.get(uid);
	}

	loginOf(uid: number): string {
		this.lookUp([uid]);
		return this.logins.get(uid) ?? '';
	}

	loginsOf({host, guest}: {host: number; guest: number}): string[] {
		return [this.loginOf(host), this.loginOf(guest)];
	}

	/** A member's files whose names pass the test. */
	filesOf(member: Member, isWanted: (name: string) => unknown): Map<string, Stat> {
		const names = this.disk.list(member.path).filter(isWanted).sort().slice(0, MAX_FILES);
		return new Map(
			names.flatMap(name => {
				const stat = retried(() => this.disk.statFile(join(member.path, name)));
				return stat?.uid === member.uid ? [[name, stat]] : [];
			}),
		);
	}

	/** A member's file. Undefined if it is missing, is someone else's, or does not fit the schema, as a newer one does not. */
	read<Data>(
		member: Member | undefined,
		name: string,
		schema: v.GenericSchema<unknown, Data>,
	): (Data & Stat) | undefined {
		const file = member && retried(() => this.disk.read(join(member.path, name)));
		const data = file?.uid === member?.uid ? parse(file?.text, schema) : undefined;
		return data && file ? {...data, uid: file.uid, changedAt: file.changedAt} : undefined;
	}

	/** Replaces one of this user's own files. One that a newer release wrote is left alone. */
	write(name: string, data: object): void {
		const [path, text] = [join(this.ownFolder(), name), JSON.stringify({version: VERSION, ...data})];
		if (text.length > MAX_BYTES) throw new Error('the game is too long to publish');
		if ((parse(this.disk.read(path)?.text, MARKER)?.version ?? 0) > VERSION)
			throw new Error(`your ${name} is from a newer Blindshot`);
		this.disk.write(path, text);
		this.clockOffset = (this.disk.statFile(path)?.changedAt ?? Date.now() + this.clockOffset) - Date.now();
	}

	/** Says whether this user is here. */
	announce(isHere: boolean): undefined {
		this.write(PRESENCE_NAME, {isHere});
	}

	remove(name: string): void {
		this.disk.remove(join(this.ownFolder(), name));
	}

	/** Removes everything that this user has published. */
	leave(): undefined {
		this.members();
		for (const [name, uid] of this.owners) if (uid === this.disk.uid) this.disk.remove(join(this.path, name));
	}

	/** The time since a change, in milliseconds, by the file server's clock alone. */
	ageOf({changedAt}: Stat): number {
		return Date.now() + this.clockOffset - changedAt;
	}

	isSettled(stat: Stat): boolean {
		return this.ageOf(stat) > UNSETTLED_MS;
	}

	/** This user's folder. It is named after their login, unless someone else has taken that name. */
	private ownFolder(): string {
		const {disk} = this;
		const isMine = (path: string | undefined): path is string =>
			path !== undefined && disk.statFolder(path)?.uid === disk.uid;
		const known = this.member(disk.uid)?.path;
		if (isMine(known)) return known;
		const wanted = join(this.path, this.loginOf(disk.uid).replace(/[^\w-]/g, '_'));
		attempt(() => disk.makeFolder(wanted));
		const path = isMine(wanted) ? wanted : `${wanted}-${drawId()}`;
		if (path !== wanted) disk.makeFolder(path);
		this.known.set(disk.uid, {uid: disk.uid, changedAt: 0, login: this.loginOf(disk.uid), path});
		return path;
	}

	private lookUp(uids: readonly number[]): void {
		const unknown = uids.filter(uid => !this.logins.has(uid));
		const logins = unknown.length > 0 ? this.disk.loginsOf(unknown) : undefined;
		for (const uid of unknown) this.logins.set(uid, logins?.get(uid) ?? String(uid));
	}
}

/** NFS reports a stale handle for a file that has just been replaced. Trying again looks the name up afresh. */
function retried<Result>(action: () => Result, tries = 3): Result {
	const result = tries > 1 ? attempt(action) : action();
	return result instanceof Problem ? retried(action, tries - 1) : result;
}

function parse<Data>(text: string | undefined, schema: v.GenericSchema<unknown, Data>): Data | undefined {
	const result = v.safeParse(schema, text === undefined ? undefined : attempt(() => JSON.parse(text)), {
		abortEarly: true,
	});
	return result.success ? result.output : undefined;
}

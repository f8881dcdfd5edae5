import {randomBytes} from 'node:crypto';
import {basename, join} from 'node:path';
import type * as v from 'valibot';
import {Problem} from '../../engine/problem.js';
import {attempt} from '../../system/files.js';
import {type Disk, MAX_BYTES, parse, REAL_DISK, retried, type Stat} from './disk.js';
import {findSchema, MARKER, MARKER_NAME, NEWER, PRESENCE_NAME, VERSION} from './formats.js';

/** Someone with a folder of their own in the class's. They are whoever the system says owns it. */
export type Member = Stat & {readonly login: string; readonly path: string};

/** How often a running program rewrites its files, and the age at which one shows that it has gone, in milliseconds. */
export const [HEARTBEAT_MS, ALIVE_MS] = [5000, 18_000];

/** A folder's time is coarse, so one that changed this recently may change again and look the same. */
const UNSETTLED_MS = 2000;

/** The most entries of one folder that are looked at. */
const MAX_FILES = 5000;

export const drawId = (): string => randomBytes(8).toString('hex');

const SQUASHED = 'the file server gives your files to another user, as NFS does with all_squash or root_squash';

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
			if (!this.disk.statFolder(`${this.path}/`)) return new Problem('it is missing, or you may not read it');
			const text = this.disk.read(join(this.path, MARKER_NAME))?.text;
			const newer = parse(text, NEWER);
			if (newer) return new Problem(`it is from a newer Blindshot (format ${newer.version})`);
			return parse(text, MARKER) ? undefined : new Problem('it was not made by blindshot class create');
		});
		return problem && new Problem(`Cannot use the class folder ${this.path}: ${problem.message}.`);
	}

	/** Looks for members, and for changes to their folders. Of several that hold one member's files, the first counts. */
	members(): Member[] {
		const {disk} = this;
		// The slash follows a link to the class. `PATH/.` would too, but NFS would answer that from its cache.
		const root = disk.statFolder(`${this.path}/`);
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
			if (stat?.uid !== uid) this.owners.set(name, stat?.uid);
			else if (this.hasPublished({...stat, path})) found.set(uid, {...stat, path});
			// A new member's folder is empty for a moment, so only an old one is passed over from now on.
			else if (this.ageOf(stat) > ALIVE_MS) this.owners.set(name, undefined);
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
		member: Pick<Member, 'uid' | 'path'> | undefined,
		name: string,
		schema: v.GenericSchema<unknown, Data>,
	): (Data & Stat) | undefined {
		const file = member && retried(() => this.disk.read(join(member.path, name)));
		// NFS remembers that a name is missing until its folder is opened again.
		if (member && !file) attempt(() => this.disk.statFolder(member.path));
		const data = file?.uid === member?.uid ? parse(file?.text, schema) : undefined;
		return data && file ? {...data, uid: file.uid, changedAt: file.changedAt} : undefined;
	}

	/** Replaces one of this user's own files. One that a newer release wrote is left alone. */
	write(name: string, data: object): void {
		const text = JSON.stringify({version: VERSION, ...data});
		if (text.length > MAX_BYTES) throw new Error('the game is too long to publish');
		const own = this.findOwnFolder();
		const folder = own ?? this.makeOwnFolder();
		const path = join(folder, name);
		try {
			if (parse(this.disk.read(path)?.text, NEWER)) throw new Error(`your ${name} is from a newer Blindshot`);
			this.disk.write(path, text);
		} catch (error) {
			if (!own) attempt(() => this.disk.remove(folder));
			throw error;
		}
		this.clockOffset = (this.disk.statFile(path)?.changedAt ?? Date.now() + this.clockOffset) - Date.now();
	}

	/** Says whether this user is here. */
	announce(isHere: boolean): undefined {
		this.write(PRESENCE_NAME, {isHere});
	}

	remove(name: string): void {
		const own = this.findOwnFolder();
		if (own) this.disk.remove(join(own, name));
	}

	/** The time since a change, in milliseconds, by the file server's clock alone. */
	ageOf({changedAt}: Stat): number {
		return Date.now() + this.clockOffset - changedAt;
	}

	isSettled(stat: Stat): boolean {
		return this.ageOf(stat) > UNSETTLED_MS;
	}

	/** Whether `makeOwnFolder` could have given this name to the user's folder. */
	isNamedFor(uid: number, name: string): boolean {
		return name.replace(/-[0-9a-f]{16}$/, '') === this.nameFolder(uid);
	}

	/** Makes a new folder for this user. It is named after their login, unless that name is taken. */
	makeOwnFolder(): string {
		const {disk} = this;
		const wanted = join(this.path, this.nameFolder(disk.uid));
		const path = attempt(() => disk.makeFolder(wanted)) instanceof Problem ? `${wanted}-${drawId()}` : wanted;
		if (path !== wanted) disk.makeFolder(path);
		this.listedAt = undefined;
		if (retried(() => disk.statFolder(path))?.uid === disk.uid) return path;
		disk.remove(path);
		throw new Error(SQUASHED);
	}

	private nameFolder(uid: number): string {
		return this.loginOf(uid).replace(/[^\w-]/g, '_');
	}

	private findOwnFolder(): string | undefined {
		const {disk} = this;
		const known = this.known.get(disk.uid)?.path;
		if (known && disk.statFolder(known)?.uid === disk.uid) return known;
		return this.members().find(({uid}) => uid === disk.uid)?.path;
	}

	/** Whether a folder holds a file that Blindshot wrote for its owner. Any other folder is no member's. */
	private hasPublished(folder: Stat & {path: string}): boolean {
		const known = this.known.get(folder.uid);
		if (known?.path === folder.path && known.changedAt === folder.changedAt) return true;
		const isPublished = (name: string): unknown => {
			const schema = findSchema(name);
			if (!schema) return false;
			return (
				this.read(folder, name, schema) ??
				(this.read(folder, name, NEWER) && this.isNamedFor(folder.uid, basename(folder.path)))
			);
		};
		return Boolean(isPublished(PRESENCE_NAME)) || this.disk.list(folder.path).slice(0, MAX_FILES).some(isPublished);
	}

	private lookUp(uids: readonly number[]): void {
		const unknown = uids.filter(uid => !this.logins.has(uid));
		const logins = unknown.length > 0 ? this.disk.loginsOf(unknown) : undefined;
		for (const uid of unknown) this.logins.set(uid, logins?.get(uid) ?? String(uid));
	}
}

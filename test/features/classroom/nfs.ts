// A file server in memory, whose clients cache as Linux does (see "Data and metadata coherence" in nfs(5)).
// Opening a file or folder by name asks the server. Any other look, and the fact that a name is missing, comes from
// the cache, until the folder that holds the name is seen to have changed. Any call can fail.
import {basename, dirname} from 'node:path';
import type {Disk} from '../../../source/features/classroom/disk.js';

/** The server's clock is an hour from its clients', so a program that trusted its own would see nobody. */
const SKEW_MS = 3_600_000;

/** How long a folder's attributes are trusted, in milliseconds: the defaults of `acdirmin` and `acdirmax`. */
const [MIN_CACHE_MS, MAX_CACHE_MS] = [30_000, 60_000];

/** The longest that a replaced file can still be opened by its old handle, while the server holds it, in milliseconds. */
const LINGER_MS = 400;

const fail = code => {
	throw Object.assign(new Error(code), {code});
};

export class StandInNfs {
	failures = 0;
	staleReads = 0;
	/** The chance that a call fails. */
	failureRate = 0.03;
	/** A file has `text`, and a folder has `names`. */
	private readonly entries = new Map<string, {uid: number; changedAt: number; text?: string; names?: string[]}>();

	constructor(
		private readonly random,
		root,
	) {
		this.entries.set(root, {uid: 0, changedAt: 0, names: []});
		this.put(`${root}/class.json`, {uid: 0, text: '{"version":1}'});
	}

	/** The server as one user's machine sees it. */
	mount(uid): Disk {
		/** Each folder as last fetched, with what was found under each name that has been looked up in it. */
		const cache = new Map();
		const mayFail = () => {
			if (this.random() >= this.failureRate) return;
			this.failures++;
			fail(this.random() < 0.5 ? 'ESTALE' : 'EIO');
		};
		const revalidate = path => {
			const [cached, entry] = [cache.get(path), this.entries.get(path)];
			const until = Date.now() + MIN_CACHE_MS + this.random() * (MAX_CACHE_MS - MIN_CACHE_MS);
			cache.set(path, {entry, until, lookups: cached && cached.entry === entry ? cached.lookups : new Map()});
			return cache.get(path);
		};
		const recall = path => (cache.get(path)?.until > Date.now() ? cache.get(path) : revalidate(path));
		const lookUp = path => {
			const {lookups} = recall(dirname(path));
			if (!lookups.has(path)) lookups.set(path, this.entries.get(path));
			return lookups.get(path);
		};
		const open = given => {
			// The last step of this path looks up no name, so nothing is revalidated.
			if (given.endsWith('/.')) return recall(dirname(given)).entry;
			const path = given.replace(/\/$/, '');
			const [entry, current] = [lookUp(path), this.entries.get(path)];
			if (entry?.names) return revalidate(path).entry;
			if (entry === current) return entry;
			if (!entry || Date.now() - SKEW_MS - current?.changedAt < this.random() * LINGER_MS) {
				this.staleReads++;
				return entry;
			}
			recall(dirname(path)).lookups.set(path, current);
			return current;
		};
		/** A change can fail before it is made, or be made and still report a failure. */
		const change = (path, entry) => {
			mayFail();
			this.put(path, entry);
			cache.delete(dirname(path));
			mayFail();
		};
		const kind = (key, look) => path => {
			mayFail();
			const entry = look(path);
			return entry?.[key] === undefined ? undefined : entry;
		};
		return {
			uid,
			loginsOf: uids => new Map(uids.map(id => [id, `user${id}`])),
			statFolder: kind('names', open),
			statFile: kind('text', lookUp),
			read: kind('text', open),
			list: path => [...(kind('names', open)(path)?.names ?? [])],
			write: (path, text) => change(path, {uid, text}),
			makeFolder: path => (this.entries.has(path) ? fail('EEXIST') : change(path, {uid, names: []})),
			remove: path => (this.entries.get(path)?.names?.length ? fail('ENOTEMPTY') : change(path, undefined)),
		};
	}

	private put(path, entry) {
		const [parent, changedAt] = [this.entries.get(dirname(path)), Date.now() - SKEW_MS];
		const names = parent.names.filter(name => name !== basename(path));
		if (entry) this.entries.set(path, {...entry, changedAt});
		else this.entries.delete(path);
		this.entries.set(dirname(path), {...parent, changedAt, names: entry ? [...names, basename(path)] : names});
	}
}

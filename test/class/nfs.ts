// A file server in memory, with NFS's habits: each client sees the others' changes late, and any call can fail.
import {basename, dirname} from 'node:path';
import type {Disk} from '../../source/classroom/disk.js';

/** The server's clock is an hour from its clients', so a program that trusted its own would see nobody. */
const SKEW_MS = 3_600_000;

/** The longest that a client goes on seeing an old file, and an old listing, in milliseconds. */
const [FILE_LAG_MS, LISTING_LAG_MS] = [400, 1200];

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
		const cache = new Map();
		const mayFail = () => {
			if (this.random() >= this.failureRate) return;
			this.failures++;
			throw Object.assign(new Error('Stale file handle'), {code: this.random() < 0.5 ? 'ESTALE' : 'EIO'});
		};
		const look = given => {
			mayFail();
			const path = given.replace(/\/\.$/, '');
			const [cached, current] = [cache.get(path), this.entries.get(path)];
			if (cached?.until > Date.now()) {
				if (cached.entry !== current) this.staleReads++;
				return cached.entry;
			}
			cache.set(path, {
				entry: current,
				until: Date.now() + this.random() * (current?.names ? LISTING_LAG_MS : FILE_LAG_MS),
			});
			return current;
		};
		/** A change can fail before it is made, or be made and still report a failure. */
		const change = (path, entry) => {
			mayFail();
			this.put(path, entry);
			for (const changed of [path, dirname(path)]) cache.delete(changed);
			mayFail();
		};
		const kind = key => path => {
			const entry = look(path);
			return entry?.[key] === undefined ? undefined : entry;
		};
		return {
			uid,
			loginsOf: uids => new Map(uids.map(id => [id, `user${id}`])),
			statFolder: kind('names'),
			statFile: kind('text'),
			read: kind('text'),
			list: path => [...(look(path)?.names ?? [])],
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

// This runs in the built program, ahead of the parts that it speeds up.
import {
	closeSync,
	constants,
	fstatSync,
	openSync,
	readFileSync,
	rmSync,
	type Stats,
	statSync,
	writeFileSync,
} from 'node:fs';
import {join} from 'node:path';
import type {Script} from 'node:vm';
import {gunzipSync, gzipSync} from 'node:zlib';
import {CACHE_PATH} from '../storage/paths.js';

type Code = Map<string, Buffer>;
type Header = {stamp: string; sizes: [name: string, size: number][]};

const LARGEST = 16 * 2 ** 20;
const WRITABLE_BY_OTHERS = 0o022;

function fileIn(folder: string): string {
	return join(folder, 'code.gz');
}

/** The cache is code, so it counts only if nobody else could have written it. Windows cannot say, and gets none. */
function isPrivate({uid, mode}: Stats): boolean {
	return uid === process.geteuid?.() && (mode & WRITABLE_BY_OTHERS) === 0;
}

/** V8 crashes on damaged code, so the file is a gzip for the sake of its checksum. Compressing would only cost time. */
function pack(stamp: string, code: Code): Buffer {
	const header: Header = {stamp, sizes: [...code].map(([name, bytes]) => [name, bytes.length])};
	return gzipSync(Buffer.concat([Buffer.from(`${JSON.stringify(header)}\n`), ...code.values()]), {level: 0});
}

function unpack(stamp: string, file: Buffer): Code {
	const bytes = gunzipSync(file, {chunkSize: file.length, maxOutputLength: LARGEST});
	let offset = bytes.indexOf('\n') + 1;
	const header: Header = JSON.parse(bytes.toString('utf8', 0, offset));
	const code: Code = new Map();
	if (header.stamp !== stamp) return code;
	for (const [name, size] of header.sizes) {
		code.set(name, bytes.subarray(offset, offset + size));
		offset += size;
	}
	return code;
}

function readPrivate(folder: string): Buffer | undefined {
	if (!isPrivate(statSync(folder))) return undefined;
	// Opening a FIFO would otherwise wait for a writer.
	const file = openSync(fileIn(folder), constants.O_RDONLY | constants.O_NONBLOCK | constants.O_NOFOLLOW);
	try {
		const stats = fstatSync(file);
		return stats.isFile() && isPrivate(stats) && stats.size <= LARGEST ? readFileSync(file) : undefined;
	} finally {
		closeSync(file);
	}
}

/** V8's compiled code for the program's parts, kept between runs. Whatever goes wrong with it costs only time. */
export class CodeCache {
	private readonly stamp: string;
	private readonly folder = process.geteuid && CACHE_PATH;
	private readonly stored: Code;
	private readonly scripts = new Map<string, Script>();

	/** Reads what was kept for this build of the program and this Node. V8 itself checks only a part's length. */
	constructor(build: string) {
		this.stamp = [build, process.version, process.versions.v8, process.arch].join(' ');
		this.stored = this.read() ?? new Map();
	}

	/** A part's kept code, if there is any. */
	find(name: string): Buffer | undefined {
		return this.stored.get(name);
	}

	/** Notes a part that has been compiled, for `keep`. */
	note(name: string, script: Script): void {
		this.scripts.set(name, script);
	}

	/** Stores all that has been compiled so far, unless every part came from the cache. */
	async keep(): Promise<void> {
		const {folder, scripts} = this;
		if (!folder || [...scripts.values()].every(script => script.cachedDataRejected === false)) return;
		try {
			(await import('../storage/files.js')).makePrivateFolder(folder);
			if (!isPrivate(statSync(folder))) return;
			for (const [name, script] of scripts) this.stored.set(name, script.createCachedData());
			// Each writer makes a file of its own, and a half-written one fails its checksum.
			rmSync(fileIn(folder), {force: true});
			writeFileSync(fileIn(folder), pack(this.stamp, this.stored), {flag: 'wx', mode: 0o600});
		} catch {
			// The next start compiles again.
		}
	}

	private read(): Code | undefined {
		try {
			const file = this.folder && readPrivate(this.folder);
			return file ? unpack(this.stamp, file) : undefined;
		} catch {
			// Missing or damaged, and `keep` will replace it.
			return undefined;
		}
	}
}

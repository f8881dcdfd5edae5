// Unlike the build scripts beside it, this file ships in the program. The launcher loads it before any other chunk.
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
import {CACHE_PATH} from '../system/paths.js';

type Code = Map<string, Buffer>;
type Header = {cacheKey: string; sizes: [name: string, size: number][]};

const MAX_BYTES = 16 * 2 ** 20;
const WRITABLE_BY_OTHERS = 0o022;

function cacheFileIn(folder: string): string {
	return join(folder, 'code.gz');
}

/** The cache gets executed, so it is trusted only if no other user can write it. Windows cannot tell, so has none. */
function isPrivate({uid, mode}: Stats): boolean {
	return uid === process.geteuid?.() && (mode & WRITABLE_BY_OTHERS) === 0;
}

/** V8 crashes on corrupt cached code, so the file is gzipped for the checksum. Compression is off, to save time. */
function pack(cacheKey: string, code: Code): Buffer {
	const header: Header = {cacheKey, sizes: [...code].map(([name, bytes]) => [name, bytes.length])};
	const json = JSON.stringify(header);
	// The header's line is padded to a multiple of 8 bytes, since V8 copies any code that is not aligned.
	const bytes = Buffer.concat([Buffer.from(`${json.padEnd(json.length | 7)}\n`), ...code.values()]);
	// The output is a little longer than the input. A buffer with room for all of it saves zlib joining several.
	return gzipSync(bytes, {level: 0, chunkSize: 2 * bytes.length});
}

function unpack(cacheKey: string, file: Buffer): Code {
	const bytes = gunzipSync(file, {chunkSize: file.length, maxOutputLength: MAX_BYTES});
	let offset = bytes.indexOf('\n') + 1;
	const header: Header = JSON.parse(bytes.toString('utf8', 0, offset));
	const code: Code = new Map();
	if (header.cacheKey !== cacheKey) return code;
	for (const [name, size] of header.sizes) {
		code.set(name, bytes.subarray(offset, offset + size));
		offset += size;
	}
	return code;
}

function readPrivate(folder: string): Buffer | undefined {
	if (!isPrivate(statSync(folder))) return undefined;
	// Opening a FIFO would otherwise wait for a writer.
	const file = openSync(cacheFileIn(folder), constants.O_RDONLY | constants.O_NONBLOCK | constants.O_NOFOLLOW);
	try {
		const stats = fstatSync(file);
		return stats.isFile() && isPrivate(stats) && stats.size <= MAX_BYTES ? readFileSync(file) : undefined;
	} finally {
		closeSync(file);
	}
}

/** Stores V8's compiled code between runs. Any failure is ignored, since it only slows the next start. */
export class CodeCache {
	private readonly cacheKey: string;
	private readonly folder = process.geteuid && CACHE_PATH;
	private readonly stored: Code;
	private readonly scripts = new Map<string, Script>();

	/** Loads the cache if it matches this build and this Node. V8's own check compares only the source's length. */
	constructor(build: string) {
		this.cacheKey = [build, process.version, process.versions.v8, process.arch].join(' ');
		this.stored = this.read() ?? new Map();
	}

	/** A chunk's cached code, if any. */
	find(name: string): Buffer | undefined {
		return this.stored.get(name);
	}

	/** Registers a compiled chunk, for `save` to store. */
	register(name: string, script: Script): void {
		this.scripts.set(name, script);
	}

	/** Writes the cache file, unless every chunk already came from it. */
	async save(): Promise<void> {
		const {folder, scripts} = this;
		if (!folder || [...scripts.values()].every(script => script.cachedDataRejected === false)) return;
		try {
			(await import('../system/files.js')).makePrivateFolder(folder);
			if (!isPrivate(statSync(folder))) return;
			for (const [name, script] of scripts) this.stored.set(name, script.createCachedData());
			// With `wx`, two processes never write to the same file. A half-written file fails its checksum.
			rmSync(cacheFileIn(folder), {force: true});
			writeFileSync(cacheFileIn(folder), pack(this.cacheKey, this.stored), {flag: 'wx', mode: 0o600});
		} catch {
			// The next start compiles again.
		}
	}

	private read(): Code | undefined {
		try {
			const file = this.folder && readPrivate(this.folder);
			return file ? unpack(this.cacheKey, file) : undefined;
		} catch {
			// The file is missing or corrupt. `save` will replace it.
			return undefined;
		}
	}
}

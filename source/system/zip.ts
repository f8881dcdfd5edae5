// Lists a zip's files without unpacking them. Nothing here writes to disk.
import {isUtf8} from 'node:buffer';
import {buffer} from 'node:stream/consumers';
import {gzipSync} from 'node:zlib';
import yauzl, {type Entry, type ZipFile} from 'yauzl';

/** A file that has not been read yet. Its path is relative, with `/` between folders. A zip states its checksum. */
export type Listed = {readonly path: string; readonly size: number; readonly crc?: number; read(): Promise<Buffer>};

export const [MAX_FILES, MAX_DEPTH] = [20_000, 20];
// `toLocaleString` would load the locale data, which takes a tenth of the command's start.
export const TOO_MANY = `it holds more than ${String(MAX_FILES).replace(/\d{3}$/, ',$&')} files`;
export const TOO_DEEP = `its folders are nested more than ${MAX_DEPTH} deep`;

const [UTF8_FLAG, DEFLATE64, LINK_MODE] = [0x800, 9, 0xa];

const OPTIONS = {autoClose: false, decodeStrings: false};

class Refusal extends Error {}

/** The system's errors and our own say what is wrong. The library's are about the format's bytes. */
function explain(error: NodeJS.ErrnoException): never {
	if (error instanceof Refusal || error.syscall) throw error;
	throw new Refusal(
		/encrypt/.test(error.message)
			? 'the zip is encrypted. Make it again without a password'
			: 'the zip is damaged, or is not a zip. Make it again',
	);
}

/** Node 18 has no `zlib.crc32`, but a gzip stream ends with the same checksum and then the length. */
export function checksum(bytes: Buffer): number {
	return gzipSync(bytes, {level: 0}).subarray(-8).readUInt32LE();
}

async function inflate(zip: ZipFile, entry: Entry): Promise<Buffer> {
	if (!entry.canDecodeFileData()) {
		const method = entry.compressionMethod === DEFLATE64 ? 'Deflate64' : `method ${entry.compressionMethod}`;
		throw new Refusal(`the zip is compressed with ${method}. Unpack it, and check the folder`);
	}
	// The library stops as soon as a file outgrows its stated size, but it verifies no checksum.
	const bytes = await buffer(await zip.openReadStreamPromise(entry));
	if (checksum(bytes) !== entry.crc32) throw new Error('wrong checksum');
	return bytes;
}

async function list(zip: ZipFile): Promise<Listed[]> {
	if (zip.entryCount > MAX_FILES) throw new Refusal(TOO_MANY);
	const files: Listed[] = [];
	for await (const entry of zip.eachEntry()) {
		// macOS writes UTF-8 names without the flag that says so. Other names are CP437.
		const flags = isUtf8(entry.fileNameRaw) ? UTF8_FLAG : 0;
		const name = yauzl.getFileNameLowLevel(flags, entry.fileNameRaw, entry.extraFields, false);
		const parts = name.split('/').filter(part => part && part !== '.');
		if (parts.length > 0 && yauzl.validateFileName(name))
			throw new Refusal(`the zip holds a path that leaves it, ${name}`);
		if (entry.externalFileAttributes >>> 28 === LINK_MODE) throw new Refusal(`the zip holds a link, ${name}`);
		if (entry.isEncrypted()) throw new Error('encrypted');
		if (parts.length > MAX_DEPTH + 1) throw new Refusal(TOO_DEEP);
		if (name.endsWith('/')) continue;
		files.push({
			path: parts.join('/'),
			size: entry.uncompressedSize,
			crc: entry.crc32,
			read: () => inflate(zip, entry).catch(explain),
		});
	}
	return files;
}

/** Opens a zip whose files can be read for as long as this process lasts. */
export function openZip(path: string): Promise<Listed[]> {
	return yauzl.openPromise(path, OPTIONS).then(list).catch(explain);
}

/** Opens a zip, given its path or its bytes. Its files can be read until `use` ends. */
export async function withZip<Result>(
	source: string | Buffer,
	use: (files: readonly Listed[]) => Promise<Result>,
): Promise<Result> {
	const opening =
		typeof source === 'string' ? yauzl.openPromise(source, OPTIONS) : yauzl.fromBufferPromise(source, OPTIONS);
	const zip = await opening.catch(explain);
	try {
		return await use(await list(zip).catch(explain));
	} finally {
		zip.close();
	}
}

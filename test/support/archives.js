import {mkdirSync, writeFileSync} from 'node:fs';
import {dirname, join} from 'node:path';
import {deflateRawSync, gzipSync} from 'node:zlib';
import {scratch} from './program.js';

export function folderWith(files) {
	const folder = scratch();
	for (const [name, text] of Object.entries(files)) {
		mkdirSync(dirname(join(folder, name)), {recursive: true});
		writeFileSync(join(folder, name), text);
	}
	return folder;
}

/** A zip as PKWARE's APPNOTE lays it out. Names are written a byte for each character. `fields` replaces the true ones. */
export function zip(files, fields = {}) {
	const pack = (...values) =>
		Buffer.concat(values.map(([size, value]) => Buffer.from(new Uint32Array([value]).buffer, 0, size)));
	const [bodies, index] = [[], []];
	let offset = 0;
	for (const [path, text] of Object.entries(files)) {
		const [name, data] = [Buffer.from(path, 'latin1'), deflateRawSync(text)];
		const real = {crc: gzipSync(text).subarray(-8).readUInt32LE(), size: Buffer.byteLength(text)};
		const {flags = 0, method = 8, mode = 0, crc, size} = {...real, ...fields};
		const common = pack(
			[2, 20],
			[2, flags],
			[2, method],
			[4, 0],
			[4, crc],
			[4, data.length],
			[4, size],
			[4, name.length],
		);
		index.push(pack([4, 0x02014b50], [2, 20]), common, pack([4, 0], [2, 0], [4, mode << 16], [4, offset]), name);
		bodies.push(pack([4, 0x04034b50]), common, name, data);
		offset += 30 + name.length + data.length;
	}
	const [count, directory] = [fields.count ?? Object.keys(files).length, Buffer.concat(index)];
	const end = pack([4, 0x06054b50], [4, 0], [2, count], [2, count], [4, directory.length], [4, offset], [2, 0]);
	return Buffer.concat([...bodies, directory, end]);
}

/** The path of a zip as Canvas makes it, with names in UTF-8. */
export function downloadWith(files) {
	const entries = Object.entries(files).map(([name, bytes]) => [Buffer.from(name).toString('latin1'), bytes]);
	return join(folderWith({'submissions.zip': zip(Object.fromEntries(entries))}), 'submissions.zip');
}

import {isUtf8} from 'node:buffer';
import {getBOMEncoding, legacyHookDecode} from '@exodus/bytes/encoding-lite.js';

/**
 * Decodes a file with the WHATWG decoder, which follows a byte-order mark and drops it. A file with no mark is UTF-8 if
 * it is valid as that, and otherwise Windows-1252, as Excel and Visual Studio save it. A statistical detector such as
 * chardet will not do: it often takes a list of Western names for ISO-8859-2, and so reads Peña as Peńa.
 */
export function decodeText(bytes: Uint8Array): string {
	return legacyHookDecode(bytes, isUtf8(bytes) ? 'utf-8' : 'windows-1252');
}

/** A decoder for a stream that starts with these bytes: UTF-8, unless a byte-order mark says UTF-16. */
export function createDecoder(start: Uint8Array): InstanceType<typeof TextDecoder> {
	return new TextDecoder(getBOMEncoding(start) ?? 'utf-8');
}

import {Problem} from '../engine/problem.js';
import {WORDS} from '../engine/seed.js';
import {quote} from '../engine/text.js';

/** All that a guest needs to join. With no address, the host is on this machine. */
export type Code = {readonly words: string; readonly port: number; readonly address?: string};

/** Where a host listens. With no address it is loopback, and port 0 means any free port. */
export type Listening = {readonly address?: string; readonly port: number};

/** Five of 64 words are 30 bits. */
export const WORD_COUNT = 5;

const MAX_PORT = 65_535;

const ADDRESS = /^[a-z\d.:%_-]{1,253}$/i;

/** A code as it is read out: `41873-fern-otter-reef-plum-wren`, then `@` and the host's name if it has one. */
export function formatCode({words, port, address}: Code): string {
	return `${port}-${words}${address ? `@${address}` : ''}`;
}

/** A pasted code without what mail and chat programs add to it, or put in place of a hyphen. */
function cleanPasted(text: string): string {
	const visible = text.normalize('NFKC').replace(/[\p{Default_Ignorable_Code_Point}\p{Cf}]/gu, '');
	// It may come with a prompt and the command before it, and with quotes or punctuation at either end.
	const surroundings = /^(?:.*\bblindshot\s+join\b)?[\s\p{P}`<]*|[\s.,;!?'"`*)>\p{Pi}\p{Pf}]+$/gisu;
	return visible.replace(/[\p{Dash}\u2043]/gu, '-').replace(surroundings, '');
}

/** An address without its brackets, in lower case except for an IPv6 zone, where case matters. */
function normalizeAddress(address: string): string {
	return address.replace(/^\[(.+)\]$/, '$1').replace(/^[^%]*/, host => host.toLowerCase());
}

/** A code as typed or pasted, in any case, with spaces, commas or hyphens between its parts. */
export function parseCode(text: string): Code | Problem {
	const [spoken = '', machine, ...extra] = cleanPasted(text).split('@');
	const address = machine && normalizeAddress(machine.trim());
	const [number = '', ...words] = spoken
		.toLowerCase()
		.split(/[\s,-]+/)
		.filter(Boolean);
	const mistyped = (why: string): Problem =>
		new Problem(`The code is mistyped: ${why}. Check it against the host's screen.`);
	const port = Number(number);
	if (!/^\d+$/.test(number) || port < 1 || port > MAX_PORT) return mistyped('it begins with a number, such as 41873');
	const stray = words.find(word => !WORDS.includes(word));
	if (stray) return mistyped(`${quote(stray)} is not one of its words`);
	if (words.length !== WORD_COUNT) return mistyped(`it has ${WORD_COUNT} words, not ${words.length}`);
	if (extra.length > 0 || (address !== undefined && !ADDRESS.test(address)))
		return mistyped("a machine's name follows the @");
	return {port, words: words.join('-'), ...(address && {address})};
}

/** `ADDRESS[:PORT]`, with an IPv6 address in brackets if a port follows it. Port 0 means any. */
export function parseListen(text: string): Listening | Problem {
	const [, bracketed, bare, port = '0'] = /^(?:\[(.+)\]|([^:]+))(?::(\d+))?$/.exec(text.trim()) ?? [];
	const address = bracketed ?? bare ?? (/:.*:/.test(text) ? text.trim() : '');
	// The system would read a port given alone as an address.
	if (ADDRESS.test(address) && !/^\d+$/.test(address) && Number(port) <= MAX_PORT) return {address, port: Number(port)};
	return new Problem(`${quote(text)} is not ADDRESS or ADDRESS:PORT, such as 0.0.0.0:4040.`);
}

import {setFlagsFromString} from 'node:v8';
import {runInNewContext} from 'node:vm';
import fc from 'fast-check';
import {expect, test} from 'vitest';
import {Decoder} from '../../source/terminal/decoder.js';

const bytesOf = text => Buffer.from(text, 'latin1');
const label = key =>
	'x' in key ? `${key.name} ${key.x} ${key.y}` : key.name === 'paste' ? `paste ${key.text}` : (key.text ?? key.name);

function decode(bytes, cuts = []) {
	const decoder = new Decoder();
	const edges = [0, ...cuts.map(cut => cut % (bytes.length + 1)).sort((a, b) => a - b), bytes.length];
	const keys = edges.slice(1).flatMap((end, index) => decoder.push(bytes.subarray(edges[index], end)));
	return [...keys, ...decoder.expire()].map(label);
}

const KEYS = [
	['\x1b[A', 'up'],
	['\x1bOB', 'down'],
	['\x9bC', 'right'],
	['\x1b[1~', 'home'],
	['\x1b[8~', 'end'],
	['\x1b[5~', 'page-up'],
	['\x1b[3~', 'delete'],
	['\r\n', 'enter'],
	['\r\0', 'enter'],
	['\n', 'enter'],
	['\x1bOM', 'enter'],
	['\x7f', 'backspace'],
	['\x08', 'backspace'],
	['\x03', 'ctrl-c'],
	['j', 'j'],
	['\x1bOp', '0'],
	['\x1bOs', '3'],
	['\x1bOy', '9'],
	['\x1bOm', '-'],
	['\x1bOl', ','],
	['\x1b[1;5C', 'right'],
	['\x1b[1;2A', 'up'],
	['\x1bO3D', 'left'],
	['\x1b[b', 'down'],
	['\x1b\r\n', 'enter'],
	['\x1b[27;5;13~', 'enter'],
	['\x1b[13;2u', 'enter'],
	['\x1b[57414u', 'enter'],
	['\x1b[<2;3;4M', 'right-click 2 3'],
	['\x1b[<16;3;4M', 'click 2 3'],
	['\x1b[<64;3;4M', 'wheel-up'],
	['\x1b[Ma\xff\xff', 'wheel-down'],
	['\xc3\xa9', 'é'],
	['\x1b[<0;12;5M', 'click 11 4'],
	['\x1b[M ,%', 'click 11 4'],
	['\x1b[200~q\x03\x1b[A\r\x1b[201~', 'paste q\x03\x1b[A\r'],
];

const between = (low, high) => fc.integer({min: low, max: high}).map(code => String.fromCharCode(code));
const runOf = (low, high) => fc.string({unit: between(low, high), maxLength: 60, size: 'max'});

/** What terminals send that is no key of ours. */
const noise = fc.oneof(
	fc.constantFrom(
		...[
			'\x1b[1;5P',
			'\x1bOP',
			'\x1bO2P',
			'\x1b[15~',
			'\x1b[[A',
			'\x1b[2$',
			'\x1b[3^',

			'\x1b[97;5u',
		],
		...['\x1b[I', '\x1b[O', '\x1b[?1;2c', '\x1b[12;40R', '\x1b[?2026;2$y', '\x1b[201~', '\x1bq', '\x1b\xc3\xa9'],
		...[
			'\x1b[<0;3;4m',
			'\x1b[<1;3;4M',
			'\x1b[<66;3;4M',
			'\x1b[M#qd',
			'\x1b[Mb\xff\xff',
			'\xff',
			'\x01',
			'\x1b]0;\xe2\x80\x9cq\x07',
		],
	),
	fc.tuple(runOf(0x30, 0x3f), runOf(0x20, 0x2f), between(0x40, 0x7e)).map(parts => `\x1b[?${parts.join('')}`),
	fc
		.tuple(fc.constantFrom(...']P_^X'), runOf(0x20, 0x7e), fc.constantFrom('\x1b\\', '\x07', '\x9c'))
		.map(parts => `\x1b${parts.join('')}`),
);

const cuts = fc.array(fc.nat(), {maxLength: 40});

test.each(KEYS)('%j is %j', (bytes, key) => expect(decode(bytesOf(bytes))).toEqual([key]));

test('keys survive any noise between them and any cuts, and noise is never a key', () => {
	const pieces = fc.array(
		fc.oneof(
			fc.constantFrom(...KEYS),
			noise.map(bytes => [bytes]),
		),
		{maxLength: 30},
	);
	fc.assert(
		fc.property(pieces, cuts, (pieces, cuts) => {
			const bytes = bytesOf(pieces.map(([bytes]) => bytes).join(''));
			expect(decode(bytes, cuts)).toEqual(pieces.flatMap(([, key]) => key ?? []));
		}),
		{numRuns: 2000},
	);
});

test('random bytes decode alike however they are cut, and leave the decoder usable', () => {
	const byte = fc.oneof(fc.nat(255), fc.constantFrom(...bytesOf('\x1b\x1b\x1b[[O]M<;0~\r')));
	fc.assert(
		fc.property(fc.array(byte, {maxLength: 200, size: 'max'}), cuts, (list, cuts) => {
			const bytes = Buffer.from(list);
			expect(decode(bytes, cuts)).toEqual(decode(bytes));
			const decoder = new Decoder();
			expect(decoder.push(bytes).length + decoder.expire().length).toBeLessThanOrEqual(bytes.length);
			expect(decoder.push(bytesOf('\x1b[A'))).toEqual([{name: 'up'}]);
			expect(decoder.timeoutMs).toBeUndefined();
		}),
		{numRuns: 2000},
	);
});

test.each([
	['a sequence', '\x1b[', '1', 'A', []],
	['a string', '\x1b]', 'q', '\x07', []],
	['a paste', '\x1b[200~', 'q', '\x1b[201~', [`paste ${'q'.repeat(1024)}`]],
])('%s of megabytes is not held in memory', (_name, start, filler, end, keys) => {
	setFlagsFromString('--expose-gc');
	const heap = () => {
		runInNewContext('gc')();
		return process.memoryUsage().heapUsed;
	};
	const decoder = new Decoder();
	const chunk = Buffer.alloc(2e6, filler);
	const before = heap();
	decoder.push(bytesOf(start));
	decoder.push(chunk);
	expect(heap() - before).toBeLessThan(1e6);
	expect(decoder.push(bytesOf(`${end}j`)).map(label)).toEqual([...keys, 'j']);
});

test('a lone ESC is held 100 ms and is then Escape; a begun sequence is held 1 s and is then dropped', () => {
	const decoder = new Decoder();
	expect([decoder.push(bytesOf('\x1b')), decoder.timeoutMs, decoder.expire()]).toEqual([[], 100, [{name: 'escape'}]]);
	expect([decoder.push(bytesOf('\x1b[1;')), decoder.timeoutMs, decoder.expire()]).toEqual([[], 1000, []]);
	expect(decode(bytesOf('\x1b\x1b\x1b'))).toEqual(['escape', 'escape', 'escape']);
});

test('an Escape just before a sequence is kept, and so is the sequence', () => {
	expect(decode(bytesOf('\x1b\x1b[C\x1b\x1b[0n'))).toEqual(['escape', 'right', 'escape', 'status']);
});

test('a string that was really Alt-Shift-P ends at an arrow or a return', () => {
	expect(decode(bytesOf('\x1bPj\x1b[A\x1bPj\rk'))).toEqual(['up', 'k']);
});

test('Ctrl-C and a new sequence both get through a broken one', () => {
	expect(decode(bytesOf('\x1b[1;\x03\x1b]title\x03\x1b[1\x1b[A\xe2j'))).toEqual(['ctrl-c', 'ctrl-c', 'up', 'j']);
});

test.each([
	['[99;5u', [{name: 'ctrl-c'}]],
	['[99;133u', [{name: 'ctrl-c'}]],
	['[27;5;99~', [{name: 'ctrl-c'}]],
	['[122;5:1u', [{name: 'ctrl-z'}]],
	['[27u', [{name: 'escape'}]],
	['[9;2u', [{name: 'back-tab'}]],
	['[127u', [{name: 'backspace'}]],
	['[1;1:1A', [{name: 'up'}]],
	['[113u', [{name: 'text', text: 'q'}]],
	['[47:63;2u', [{name: 'text', text: '?'}]],
	['[27;2;63~', [{name: 'text', text: '?'}]],
	['[13;1:3u', []],
	['[113;3u', []],
	['[57441;2u', []],
])('in a key mode left on by another program, ESC %s is %j', (sequence, keys) => {
	expect(new Decoder().push(Buffer.from(`\x1b${sequence}`))).toEqual(keys);
});

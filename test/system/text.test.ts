import {writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {Problem} from '../../source/engine/problem.js';
import {parseSeed} from '../../source/engine/seed.js';
import {quote} from '../../source/engine/text.js';
import {parseIdentityValue} from '../../source/saves/profile.js';
import {decodeText} from '../../source/system/encoding.js';
import {readRecord} from '../support/deal.js';
import {fixture} from '../support/home.js';
import {scratch} from '../support/program.js';

function seedRead(seed: string, encoding: BufferEncoding): string {
	const path = join(scratch(), 'game.json');
	writeFileSync(path, JSON.stringify({...fixture('record-1-unfinished'), seed}), encoding);
	return readRecord(path).record.seed;
}

test('Windows-1252 is read by its own table, not as Latin-1', () => {
	const high = Uint8Array.from({length: 34}, (_, index) => 0x7f + index);
	expect(decodeText(high)).toBe('\x7f€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ\xa0');
	expect(seedRead('Zo\xeb O\x92Neil', 'latin1')).toBe('Zoë O’Neil');
});

test.each(['name\r\nAna Peña\r\nNiccolò Rossi\r\nPiotr Nowak\r\n', 'Renée and the thing in the morning'])(
	'%j reads the same however it was saved',
	text => {
		const utf16 = () => Buffer.from(`\ufeff${text}`, 'utf16le');
		const forms = [
			Buffer.from(text),
			Buffer.from(`\ufeff${text}`),
			Buffer.from(text, 'latin1'),
			utf16(),
			utf16().swap16(),
		];
		for (const bytes of forms) expect(decodeText(bytes)).toBe(text);
	},
);

test.each(['a', '😀', 'e\u0301', '🇳🇴', '👨‍👩‍👧‍👦', 'रा'])('%s counts as one character', character => {
	for (const parse of [parseSeed, parseIdentityValue]) {
		expect(parse(character.repeat(64))).toBe(character.repeat(64));
		expect(parse(character.repeat(65))).toBeInstanceOf(Problem);
	}
	expect(seedRead(character.repeat(64), 'utf8')).toBe(character.repeat(64));
	expect(quote(character.repeat(24))).toBe(`"${character.repeat(24)}"`);
	expect(quote(character.repeat(25))).toBe(`"${character.repeat(24)}..."`);
});

test('a pile of accents is refused, unless the last release could have stored it', () => {
	const pile = (accents: number): string => `a${'\u0301'.repeat(accents)}`;
	expect(seedRead(pile(63), 'utf8')).toBe(pile(63));
	expect(parseIdentityValue(pile(63))).toBe(pile(63));
	expect(parseIdentityValue(pile(5000))).toBeInstanceOf(Problem);
	expect(quote(pile(5000)).length).toBeLessThan(1000);
});

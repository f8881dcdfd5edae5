import {expect, test} from 'vitest';
import {parseCode} from '../../source/link/code.js';
import {drive, testApp} from '../support/screens.js';

const CODE = '41873-fern-otter-reef-plum-wren@lab-3';
const PARSED = {port: 41873, words: 'fern-otter-reef-plum-wren', address: 'lab-3'};

test.each([...'\u200b\u200d\u200e\u2060\u2066\ufeff\u00ad\ufe0f'])(
	'an invisible %j is ignored anywhere in a code',
	mark => {
		expect(parseCode(mark + [...CODE].join(mark) + mark)).toEqual(PARSED);
		const form = drive(testApp().menu()).choose('A friend', 'Join');
		expect(form.press(`\x1b[200~${mark}41873-${mark}fern${mark}\x1b[201~\r`).words).toContain('it has 5 words, not 1');
	},
);

test.each([...'\u2010\u2011\u2013\u2014\u2043\u2212'])('%j stands for a hyphen, in the address too', dash => {
	expect(parseCode(`\u00a0${CODE.replaceAll('-', dash)}\u202f`)).toEqual(PARSED);
});

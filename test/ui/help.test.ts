import {expect, test} from 'vitest';
import {driveGame} from '../support/screens.js';
import {GALLERY} from './gallery.js';

const open = wanted => GALLERY.find(({name}) => name === wanted).open();

test.each([
	[
		'a solo game',
		() => driveGame({game: 'battleboats'}),
		/fire.*fog.*heat map/,
		/resign|rotate|partner|not shown|Puzzle/,
	],
	['Paintball', () => driveGame({game: 'paintball'}), /find partner/, /heat map|boat|resign/],
	['placing', () => driveGame({game: 'battleboats', versus: 'easy'}), /rotate.*first to sink/, /hint|partner/],
	['a check', () => open("a check's results"), /check again.*rule of the handout/, /aim|partner/],
	['the class', () => open('the room'), /join or watch.*ladder/, /aim|partner/],
	['a replay', () => open('a replay'), /step a turn/, /aim|partner/],
	['scores', () => open('scores'), /replay a best game.*Ranking/, /aim|partner/],
	['saved games', () => open('saved games').press('n'), /x discard/, /aim|partner/],
	['settings', () => open('settings'), /change its answer/, /aim|partner/],
])('? on %s shows its own keys and rules, and no others', (_name, start, own, others) => {
	const {words} = start().press('?');
	expect(words).toMatch(own);
	expect(words).not.toMatch(others);
});

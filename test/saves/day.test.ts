import {expect, test} from 'vitest';
import {dayOf, newRecord} from '../../source/engine/record.js';
import {BATTLEBOATS} from '../../source/games/battleboats/definition.js';

const dealt = (seed: string) => newRecord(BATTLEBOATS, {}, seed);

test('only a day of the calendar has a daily board', () => {
	const seeds = ['2026-02-28', '2028-02-29', '2026-02-29', '2026-02-31', '2026-04-31', '2026-13-01', '2026-01-00'];
	expect(seeds.flatMap(seed => dayOf(dealt(seed)) ?? [])).toEqual(['2026-02-28', '2028-02-29']);
});

test('a record whose boats were edited is not a daily', () => {
	expect(dayOf({...dealt('2026-02-28'), layout: dealt('other').layout})).toBeUndefined();
});

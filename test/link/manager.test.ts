import {expect, test, vi} from 'vitest';
import {Match} from '../../source/engine/match.js';
import {LinkManager} from '../../source/link/manager.js';
import {readRecord} from '../support/deal.js';
import {fixturePath} from '../support/home.js';

test('a game that a missing feature carried says that it cannot be reconnected', async () => {
	const links = new LinkManager([], record => ({match: new Match(record)}));
	links.reconnectIfNeeded({match: new Match(readRecord(fixturePath('record-3-class')).record)});
	await vi.waitFor(() => expect(links.current?.status).toBe('failed'));
	expect(links.current?.problem).toContain('cannot be reconnected');
});
